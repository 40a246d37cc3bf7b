/* The parts of the face that are drawn from the pose, not from seeds. Each moves the next `count` particles. */
#ifndef SWARM_FEATURES_H
#define SWARM_FEATURES_H

#include "writer.h"

void swarm_move_eye(swarm_context *context, int side, uint32_t count);
void swarm_move_teeth(swarm_context *context, uint32_t count);
void swarm_move_effect(swarm_context *context, int slot, uint32_t count);

#endif
