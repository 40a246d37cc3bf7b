/* Lays an effect's particles about the head, so that they turn and lean with it. */
#include "effects.h"
#include "features.h"

/* A plain shape has no eyes, cheeks or mouth for these to hang on. */
enum {
    NEED_FEATURES = 1 << SWARM_EFFECT_TEARS | 1 << SWARM_EFFECT_BLUSH | 1 << SWARM_EFFECT_KISS |
                    1 << SWARM_EFFECT_TONGUE | 1 << SWARM_EFFECT_SHADES | 1 << SWARM_EFFECT_SWEAT
};

static void mark_effect(swarm_writer *writer, const swarm_context *context, int slot, swarm_effect_shape *shape) {
    const swarm_shown_effect *shown = &context->scene.effects[slot];
    const swarm_warp *warp = &context->warp;
    /* The head's plane at the depth of the eyes, scaled so that the nominal face fits the real one. */
    int32_t scale = warp->size * SWARM_ONE / SWARM_NOMINAL_SIZE;
    swarm_plane plane = {swarm_warp_point(warp, warp->focus),
                         {swarm_mul(warp->head.x_axis_q8.x, scale), swarm_mul(warp->head.x_axis_q8.y, scale)},
                         {swarm_mul(warp->head.y_axis_q8.x, scale), swarm_mul(warp->head.y_axis_q8.y, scale)}};
    int32_t mouth_y = context->face.rig != NULL ? (warp->jaw.centre.y - warp->focus.y) * SWARM_ONE / scale : 0;
    swarm_effect_particle particle = {.effect = shown->effect,
                                      .age_ms = shown->age_ms,
                                      .mouth_y = swarm_clamp(mouth_y, 0, 2 * SWARM_NOMINAL_SIZE),
                                      .heard_q10 = context->scene.heard_q10};
    for (uint32_t count = writer->room; particle.index < count; particle.index++) {
        uint32_t point = swarm_even_point(particle.index);
        particle.along = (int32_t)(point >> 22);
        particle.across = (int32_t)(point >> 6) & 1023;
        int32_t level = (shape(&particle) * shown->strength_q10) >> 16;
        swarm_writer_mark(writer, &plane, particle.at, level, (uint32_t)(SWARM_FIRST_EFFECT_TINT + slot));
    }
}

void swarm_move_effect(swarm_context *context, int slot, uint32_t count) {
    const swarm_shown_effect *shown = &context->scene.effects[slot];
    bool is_shown =
        shown->strength_q10 > 0 && (context->face.rig != NULL || (NEED_FEATURES >> (shown->effect & 31U) & 1) == 0);
    swarm_effect_shape *shape = is_shown ? swarm_shape_of(shown->effect) : NULL;
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, count, context->warp.focus) && shape != NULL)
        mark_effect(&writer, context, slot, shape);
    swarm_writer_end(&writer);
}
