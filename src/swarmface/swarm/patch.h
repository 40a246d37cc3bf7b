/* Holds the particles of one group of seeds: a cell of skin, taken as flat, so that each costs two multiplications. */
#ifndef SWARM_PATCH_H
#define SWARM_PATCH_H

#include "mover.h"

enum { SWARM_PLAIN_GAIN = 206, SWARM_MOST_GAIN = 270 }; /* light 255 times fade 15 times these is level 12, and 15 */

typedef struct {
    const swarm_group *group;
    const uint8_t *seeds;
    swarm_vec origin;       /* grains: the cell's first half pixel */
    swarm_vec across, down; /* grains for a half pixel */
    uint32_t gain;
    bool is_inside; /* none of its particles can be off the stage */
} swarm_patch;

/* Holds or lands the next `count` particles. Past the last seed they start again from the first, a little aside. */
void swarm_patch_hold_soft(swarm_mover *mover, const swarm_patch *patch, uint32_t count, uint32_t grip);

/* The same in the classic style, where they climb the density. `share` is all that the group has, held or not. */
void swarm_patch_hold_classic(swarm_mover *mover, const swarm_patch *patch, uint32_t count, uint32_t share,
                              uint32_t grip);

#endif
