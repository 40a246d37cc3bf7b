/* Holds the particles of one group of seeds: a cell of skin, taken as flat, so that each costs two multiplications. */
#ifndef SWARM_PATCH_H
#define SWARM_PATCH_H

#include "context.h"

enum { SWARM_PLAIN_GAIN = 206, SWARM_MOST_GAIN = 270 }; /* light 255 times fade 15 times these is level 12, and 15 */

/* Its vectors are packed, as places are. */
typedef struct {
    const swarm_group *group;
    const uint8_t *seeds;
    uint32_t half_centre;  /* in pairs of grains, so that a patch off the stage does not wrap round onto it */
    uint32_t across, down; /* grains for a half pixel */
    uint32_t gain;
    bool is_inside; /* none of its particles can be off the stage */
} swarm_patch;

/* A seed is this many half pixels from its cell's edge when it is at the patch's centre. */
enum { SWARM_PATCH_MIDDLE = 8 };

/* The point `u` and `v` quarter pixels from the cell's first seed, in grains, wherever that is. */
swarm_vec swarm_patch_point(const swarm_patch *patch, int32_t u, int32_t v);

/* Holds or lands the next `count` particles. Past the last seed they start again from the first, a little aside. */
void swarm_patch_hold_soft(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip);

/* The same in the classic style, where they climb the density. */
void swarm_patch_hold_classic(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip);

#endif
