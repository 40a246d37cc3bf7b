/* Holds the particles of one group of seeds: a cell of skin, taken as flat, so that each costs two multiplications. */
#ifndef SWARM_FLAT_CELL_H
#define SWARM_FLAT_CELL_H

#include "context.h"

enum { SWARM_PLAIN_GAIN = 206, SWARM_MOST_GAIN = 270 }; /* light 255 times fade 15 times these is level 12, and 15 */

/* Its vectors are packed, as positions are. */
typedef struct {
    const swarm_group *group;
    const uint8_t *seeds;
    uint32_t half_centre;  /* in pairs of subpixels, so that a cell off the stage does not wrap round onto it */
    uint32_t across, down; /* subpixels for a half pixel */
    uint32_t gain;
    bool is_inside; /* none of its particles can be off the stage */
} swarm_flat_cell;

enum { SWARM_PASS_SPREAD = 2 * SWARM_PX }; /* rig units: the square in which later passes step aside */

/* A seed is this many half pixels from its cell's edge when it is at the cell's centre. */
enum { SWARM_CELL_MIDDLE = 8 };

/* The point `u` and `v` quarter pixels from the cell's first seed, in subpixels, wherever that is. */
swarm_vec swarm_cell_point(const swarm_flat_cell *cell, int32_t u, int32_t v);

/* A way to hold or land the next `count` particles. */
typedef void swarm_cell_hold(swarm_context *context, const swarm_flat_cell *cell, uint32_t count, uint32_t grip);

/* From the face's seeds. Past the last they start again from the first, a little aside. */
swarm_cell_hold swarm_cell_hold_soft;

/* For a face that stays held, with no more particles than seeds, on a frame of the usual subpixels. The first also
 * leaves a copy of its seed in each particle. The second then reads no flash, whose misses cost more than the work. */
swarm_cell_hold swarm_cell_hold_and_copy, swarm_cell_hold_copied;

/* In the classic style, where they climb the density. */
swarm_cell_hold swarm_cell_hold_classic;

#endif
