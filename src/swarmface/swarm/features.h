/* The parts of the face that are drawn from the pose, not from seeds. Each moves the next `count` particles. */
#ifndef SWARM_FEATURES_H
#define SWARM_FEATURES_H

#include "mover.h"

void swarm_move_eye(swarm_mover *mover, int side, uint32_t count);
void swarm_move_teeth(swarm_mover *mover, uint32_t count);
void swarm_move_flourish(swarm_mover *mover, int slot, uint32_t count);

/* The level, in Q16, of `count` particles that light an area to full density, for each rig unit of its height. */
SWARM_INLINE int32_t swarm_level_per_height(const swarm_mover *mover, int32_t width, uint32_t count) {
    uint32_t level = (uint32_t)mover->full_light_q8 * (uint32_t)width / (count > 0 ? count : 1);
    return level < 0x4000U ? (int32_t)level : 0x4000;
}

#endif
