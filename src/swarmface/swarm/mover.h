/* What every part of the face needs in order to move its share of the particles for one frame. */
#ifndef SWARM_MOVER_H
#define SWARM_MOVER_H

#include "../warp/warp.h"
#include "fate.h"
#include "flow.h"

enum { SWARM_BATCH = 32 }; /* marks on the stack at a time */

typedef struct {
    swarm_cursor cursor; /* what every cell needs comes first, within reach of one instruction */
    swarm_style style;
    swarm_stage stage;
    swarm_flow flow;
    swarm_face_view face;
    swarm_scene scene;

    int32_t full_light_q8; /* levels on a face pixel of full density, with the particles that we have */
    swarm_warp warp;
    swarm_flight flight;
} swarm_mover;

SWARM_INLINE void swarm_move_loose(swarm_mover *mover, uint32_t count, uint32_t tint) {
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&mover->cursor, count, tint);
        swarm_fly(&mover->flight, &run);
        count -= run.count;
    }
}

SWARM_INLINE void swarm_move_pulled(swarm_mover *mover, uint32_t count, uint32_t tint, uint32_t home_place) {
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&mover->cursor, count, tint);
        swarm_pull(&mover->flight, &run, home_place);
        count -= run.count;
    }
}

/* The place that a point of the canvas has with no pose at all: near enough to steer for. */
SWARM_INLINE uint32_t swarm_mover_home(const swarm_mover *mover, swarm_vec at) {
    swarm_vec point = swarm_plane_point(&mover->warp.rest, at.x, at.y);
    return swarm_stage_place(&mover->stage, point.x, point.y, 0);
}

SWARM_INLINE swarm_fate swarm_mover_fate(const swarm_mover *mover, swarm_vec at) {
    return swarm_fate_at(&mover->scene, (swarm_vec){at.x - mover->warp.focus.x, at.y - mover->warp.focus.y});
}

/* A mark at a point of a plane. A level beyond the brightest is cut down to it. */
SWARM_INLINE swarm_mark swarm_mark_on(const swarm_stage *stage, const swarm_plane *plane, swarm_vec at, int32_t level,
                                      uint32_t tint) {
    swarm_vec point = swarm_plane_point(plane, at.x, at.y);
    return (swarm_mark){swarm_stage_place(stage, point.x, point.y, (uint32_t)swarm_min(level, SWARM_LEVEL_MASK)), tint};
}

/* An even scatter of any number of points over a square: Q16 x in the high half, y in the low. */
SWARM_INLINE uint32_t swarm_even_point(uint32_t index) {
    return index * 0xC13F91E1U;
}

#endif
