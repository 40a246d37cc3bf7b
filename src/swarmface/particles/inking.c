#include "inking.h"

#include "effects.h"

/* Over a background, a human face needs the dark behind it: its pupils, brows and open mouth are gaps in its light. */
static void ink_matte(swarm_ink *ink, const swarm_context *context) {
    const swarm_face_view *face = &context->face;
    const swarm_warp *warp = &context->warp;
    int32_t top = swarm_face_point(face, SWARM_BROW_INNER_LEFT).y - warp->size * 17 / 16;
    int32_t bottom = swarm_face_point(face, SWARM_CHIN).y + warp->size / 32 + warp->jaw.drop[0] / 2;
    swarm_vec centre = {warp->focus.x, (top + bottom) / 2};
    swarm_plane plane = warp->head;
    plane.origin = swarm_warp_point_at_depth(warp, centre, 150);
    swarm_brush brush = {.mode = SWARM_INK_SHADOW, .strength = swarm_ink_strength(context, centre)};
    swarm_ink_ellipse(ink, &context->stage, &plane, (swarm_vec){warp->size * 19 / 16, (bottom - top) / 2}, 24, brush);
}

void swarm_ink_frame(swarm_ink *ink, const swarm_context *context, swarm_touch_spot touch, bool has_background) {
    (void)touch;
    swarm_ink_clear(ink);
    if (context->scene.motion == SWARM_DARK || !swarm_wave_holds_any(&context->scene))
        return;
    if (has_background && context->face.rig != NULL)
        ink_matte(ink, context);
}

void swarm_colour_parts(swarm_context *context, bool is_one_bit) {
    swarm_scene *scene = &context->scene;
    for (int c = 0; c < 3; c++) {
        for (int slot = 0; slot < SWARM_EFFECT_SLOTS; slot++) {
            const swarm_effect_row *effect = swarm_effect_row_of(scene->effects[slot].effect);
            if (effect != NULL)
                scene->colours[SWARM_FIRST_EFFECT_TINT + slot][c] = effect->colour[c];
        }
        /* In one bit, an iris stands out from the white only if it is black. */
        if (is_one_bit && context->face.rig != NULL)
            scene->colours[SWARM_TINT_IRIS][c] = 0;
    }
}

uint8_t swarm_ink_strength(const swarm_context *context, swarm_vec at) {
    int32_t presence = swarm_wave_presence(&context->scene, swarm_subtract(at, context->warp.focus));
    return (uint8_t)swarm_mul(swarm_mul(255, presence), context->presence_q10);
}

void swarm_ink_ellipse(swarm_ink *ink, const swarm_stage *stage, const swarm_plane *plane, swarm_vec radii, int corners,
                       swarm_brush brush) {
    for (int i = 0; i < corners; i++) {
        uint32_t angle = (uint32_t)i * (UINT32_MAX / (uint32_t)corners);
        swarm_ink_corner(
            ink, stage,
            swarm_plane_point(plane, swarm_mul(radii.x, swarm_cos(angle)), swarm_mul(radii.y, swarm_sin(angle))));
    }
    swarm_ink_close(ink, stage, brush, plane->origin, (swarm_vec){0, 0});
}
