/* What every part of the face needs in order to move its share of the particles for one frame. */
#ifndef SWARM_MOVER_H
#define SWARM_MOVER_H

#include "../warp/warp.h"
#include "fate.h"
#include "flow.h"

enum { SWARM_BATCH = 32 }; /* marks on the stack at a time */

typedef struct {
    swarm_stage stage;
    swarm_face_view face;
    swarm_scene scene;
    swarm_style style;
    int32_t full_light_q8; /* levels on a face pixel of full density, with the particles that we have */
    swarm_warp warp;
    swarm_flight flight;
    swarm_cursor cursor;
    swarm_flow flow;
} swarm_mover;

void swarm_move_loose(swarm_mover *mover, uint32_t count, uint32_t tint);
void swarm_move_pulled(swarm_mover *mover, uint32_t count, uint32_t tint, swarm_vec home);

/* How far a glitch has torn the row of cells at `y`, in rig units, to the right. */
int32_t swarm_glitch_at(const swarm_scene *scene, int32_t y);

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
