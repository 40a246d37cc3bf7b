/* The picture that every face is baked on, whatever the size of the screen. */
#ifndef SWARM_CANVAS_H
#define SWARM_CANVAS_H

enum { SWARM_CANVAS_WIDTH = 320, SWARM_CANVAS_HEIGHT = 240 };

#endif
