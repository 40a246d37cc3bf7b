/* The ways of splatting. Each fills the splatter's table for its exposure, and sets `add_list`. */
#ifndef SWARM_SPLAT_KINDS_H
#define SWARM_SPLAT_KINDS_H

#include "splat.h"

void swarm_prepare_small_splats(swarm_splatter *splatter); /* 2x2, the quickest */
void swarm_prepare_wide_splats(swarm_splatter *splatter);  /* 3x3 and 4x4 */
void swarm_prepare_large_splats(swarm_splatter *splatter); /* up to the largest, and the classic's discs */

/* Levels were rounded down, so each stands for half a level more. */
SWARM_INLINE int32_t swarm_light_of_level_q8(const swarm_splatter *splatter, uint32_t level) {
    return (splatter->exposure_q8 * (2 * (int32_t)level + 1)) >> 1;
}

/* The weights along one axis of a soft splat that is `sixteenths` past a pixel's edge. They add up to `total`. */
void swarm_splat_profile(int32_t splat_px, int32_t sixteenths, int32_t total, int32_t *weights);

#endif
