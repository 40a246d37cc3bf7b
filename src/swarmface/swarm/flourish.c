/* Lays an effect's particles about the head, so that they turn and lean with it. */
#include "effects.h"
#include "features.h"

/* A plain shape has no eyes, cheeks or mouth for these to hang on. */
enum {
    NEED_FEATURES = 1 << SWARM_EFFECT_TEARS | 1 << SWARM_EFFECT_BLUSH | 1 << SWARM_EFFECT_KISS |
                    1 << SWARM_EFFECT_TONGUE | 1 << SWARM_EFFECT_SHADES | 1 << SWARM_EFFECT_SWEAT
};

static void mark_motes(swarm_pen *pen, const swarm_mover *mover, int slot, swarm_effect_shape *shape) {
    const swarm_flourish *flourish = &mover->scene.flourishes[slot];
    const swarm_warp *warp = &mover->warp;
    /* The head's plane at the depth of the eyes, scaled so that the nominal face fits the real one. */
    int32_t scale = warp->size * SWARM_ONE / SWARM_NOMINAL_SIZE;
    swarm_plane plane = {swarm_warp_point(warp, warp->focus),
                         {swarm_mul(warp->head.x_axis_q8.x, scale), swarm_mul(warp->head.x_axis_q8.y, scale)},
                         {swarm_mul(warp->head.y_axis_q8.x, scale), swarm_mul(warp->head.y_axis_q8.y, scale)}};
    int32_t mouth_y = mover->face.rig != NULL ? (warp->jaw.centre.y - warp->focus.y) * SWARM_ONE / scale : 0;
    swarm_mote mote = {.effect = flourish->effect,
                       .age_ms = flourish->age_ms,
                       .mouth_y = swarm_clamp(mouth_y, 0, 2 * SWARM_NOMINAL_SIZE),
                       .heard_q10 = mover->scene.heard_q10};
    for (uint32_t count = pen->room; mote.index < count; mote.index++) {
        uint32_t point = swarm_even_point(mote.index);
        mote.along = (int32_t)(point >> 22);
        mote.across = (int32_t)(point >> 6) & 1023;
        int32_t level = (shape(&mote) * flourish->strength_q10) >> 16;
        swarm_pen_mark(pen, &plane, mote.at, level, (uint32_t)(SWARM_FIRST_FLOURISH_TINT + slot));
    }
}

void swarm_move_flourish(swarm_mover *mover, int slot, uint32_t count) {
    const swarm_flourish *flourish = &mover->scene.flourishes[slot];
    bool is_shown =
        flourish->strength_q10 > 0 && (mover->face.rig != NULL || (NEED_FEATURES >> (flourish->effect & 31U) & 1) == 0);
    swarm_effect_shape *shape = is_shown ? swarm_shape_of(flourish->effect) : NULL;
    swarm_pen pen;
    if (swarm_pen_begin(&pen, mover, count, mover->warp.focus) && shape != NULL)
        mark_motes(&pen, mover, slot, shape);
    swarm_pen_end(&pen);
}
