/* The loose parts: an effect, laid about the head so that it turns and leans with it, and the stray particle. */
#include "effects.h"
#include "parts.h"
#include "writer.h"

enum { EFFECT_REACH = 136 * SWARM_PX, FIGURE_REACH = 22 * SWARM_PX, STRAY_REACH = 3 * SWARM_PX };

/* The head's plane at the depth of the eyes, scaled so that the nominal face fits the real one. */
static swarm_plane nominal_plane(const swarm_warp *warp, const swarm_effect_row *effect) {
    int32_t scale = warp->size * SWARM_ONE / SWARM_NOMINAL_SIZE;
    swarm_vec middle = warp->focus;
    if (warp->face->oval != NULL && !effect->is_on_face) { /* a painted head is large, and its eyes are low */
        scale += scale / 3;
        middle.y -= warp->size / 4;
    }
    return (swarm_plane){swarm_warp_point(warp, middle),
                         {swarm_mul(warp->head.x_axis_q8.x, scale), swarm_mul(warp->head.x_axis_q8.y, scale)},
                         {swarm_mul(warp->head.y_axis_q8.x, scale), swarm_mul(warp->head.y_axis_q8.y, scale)}};
}

static int32_t nominal_to_subpixels(const swarm_context *context, int32_t length) {
    return (length * context->warp.size / SWARM_NOMINAL_SIZE * context->stage.face.scale_q4) >> 8;
}

/* Whether the screen is too narrow or too round, or the eyes too high, for effects to stay where they would be. */
static bool is_cramped(const swarm_context *context) {
    const swarm_stage *stage = &context->stage;
    bool is_upright = stage->quarter_turns % 2 == 0;
    int32_t centre = is_upright ? stage->face.centre.x : stage->face.centre.y;
    int32_t room = swarm_min(centre, (int32_t)(is_upright ? stage->limit_x : stage->limit_y) - centre);
    return stage->glass_radius != 0 || context->warp.focus.y < context->warp.size * 9 / 8 ||
           room < nominal_to_subpixels(context, EFFECT_REACH);
}

static void mark_effect(swarm_writer *writer, const swarm_context *context, int slot, const swarm_effect_row *effect) {
    const swarm_shown_effect *shown = &context->scene.effects[slot];
    const swarm_warp *warp = &context->warp;
    const swarm_plane head = nominal_plane(warp, effect);
    const bool may_move = is_cramped(context) && (!effect->is_on_face || effect->figure.drift_x_px != 0);
    const int32_t margin = nominal_to_subpixels(context, effect->points != NULL ? FIGURE_REACH : STRAY_REACH);
    const int32_t strength_q10 = swarm_mul(shown->strength_q10, swarm_min(2 * context->gain_q10, SWARM_ONE));
    /* Painted skin is fully lit already, so more light would only bleach the effect's colour. */
    const int32_t brightest = context->face.oval != NULL && effect->is_on_face ? 2 : SWARM_LEVEL_MASK;
    swarm_effect_particle particle = {
        .effect = effect,
        .age_ms = shown->age_ms,
        .mouth_y = swarm_clamp(warp->mouth_drop * SWARM_NOMINAL_SIZE / warp->size, 0, 2 * SWARM_NOMINAL_SIZE),
        .heard_q10 = context->scene.heard_q10};
    for (uint32_t count = writer->room; particle.index < count; particle.index++) {
        uint32_t point = swarm_even_point(particle.index);
        particle.along = (int32_t)(point >> 22);
        particle.across = (int32_t)(point >> 6) & 1023;
        particle.offset = (swarm_vec){0, 0};
        int32_t level = swarm_min((effect->shape(&particle) * strength_q10) >> 16, brightest);
        uint32_t tint = (uint32_t)(SWARM_FIRST_EFFECT_TINT + slot);
        if (may_move) {
            swarm_plane moved = head;
            moved.origin = swarm_stage_keep_in_view(
                &context->stage, swarm_plane_point(&head, particle.anchor.x, particle.anchor.y), margin);
            swarm_writer_mark(writer, &moved, particle.offset, level, tint);
        } else {
            swarm_writer_mark(writer, &head, swarm_add(particle.anchor, particle.offset), level, tint);
        }
    }
}

swarm_progress_made swarm_move_effect(swarm_context *context, swarm_part *part) {
    const swarm_shown_effect *shown = &context->scene.effects[part->index];
    const swarm_effect_row *effect = shown->strength_q10 > 0 ? swarm_effect_row_of(shown->effect) : NULL;
    bool has_features = context->face.rig != NULL || context->face.body != NULL;
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, part, context->warp.focus) && effect != NULL &&
        (has_features || !effect->is_on_face) && !(effect->is_inked && context->face.body != NULL))
        mark_effect(&writer, context, part->index, effect);
    return swarm_writer_end(&writer);
}

swarm_progress_made swarm_move_stray(swarm_context *context, swarm_part *part) {
    const swarm_scene *scene = &context->scene;
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, part, context->warp.focus) && scene->stray_q10 > 0) {
        swarm_vec way = {swarm_mul(110 * SWARM_PX, scene->stray.x), swarm_mul(100 * SWARM_PX, scene->stray.y)};
        swarm_plane plane = context->warp.head;
        plane.origin = swarm_stage_keep_in_view(&context->stage,
                                                swarm_stage_point(&context->stage, swarm_add(context->warp.focus, way)),
                                                nominal_to_subpixels(context, 2 * STRAY_REACH));
        /* A firefly: a bright knot, whose particles shift about. */
        for (uint32_t i = 0, count = writer.room; i < count; i++) {
            swarm_vec at = swarm_spread(swarm_even_point(i + scene->clock_ms / 64), 2 * STRAY_REACH, 2 * STRAY_REACH);
            at = i % 2 == 0 ? at : (swarm_vec){at.x / 3, at.y / 3};
            swarm_writer_mark(&writer, &plane, at, scene->stray_q10 >> 6,
                              context->face.rig != NULL || context->face.body != NULL ? SWARM_TINT_WHITE : 0);
        }
    }
    return swarm_writer_end(&writer);
}
