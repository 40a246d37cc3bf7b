/* The parts of the face that are drawn from the pose, not from seeds. Each moves the next `count` particles. */
#ifndef SWARM_FEATURES_H
#define SWARM_FEATURES_H

#include "pen.h"

void swarm_move_eye(swarm_mover *mover, int side, uint32_t count);
void swarm_move_teeth(swarm_mover *mover, uint32_t count);
void swarm_move_flourish(swarm_mover *mover, int slot, uint32_t count);

#endif
