/* What the drawing needs of a frame besides its particles. */
#ifndef SWARM_FINISHING_H
#define SWARM_FINISHING_H

#include "../draw/matte.h"
#include "context.h"

/* Over a background, a human face needs the dark behind it: its pupils, brows and open mouth are gaps in its light. */
void swarm_find_matte(swarm_matte *matte, const swarm_context *context);

/* Gives the scene the colours that parts choose for themselves. */
void swarm_colour_parts(swarm_context *context);

/* From 0 to 255 at a point of the canvas: what is not made of particles goes as they leave, and comes as they land. */
uint8_t swarm_strength_at(const swarm_context *context, swarm_vec at);

#endif
