#include "finishing.h"

#include "effects.h"

uint8_t swarm_strength_at(const swarm_context *context, swarm_vec at) {
    int32_t presence = swarm_wave_presence(&context->scene, swarm_subtract(at, context->warp.focus));
    return (uint8_t)swarm_mul(swarm_mul(255, presence), context->presence_q10);
}

void swarm_find_matte(swarm_matte *matte, const swarm_context *context) {
    enum { DEPTH = 150 };
    const swarm_face_view *face = &context->face;
    const swarm_warp *warp = &context->warp;
    const swarm_stage *stage = &context->stage;
    matte->strength = 0;
    if (face->rig == NULL || context->scene.motion == SWARM_DARK)
        return;
    int32_t top = swarm_face_point(face, SWARM_BROW_INNER_LEFT).y - warp->size * 17 / 16;
    int32_t bottom = swarm_face_point(face, SWARM_CHIN).y + warp->size / 32 + warp->jaw.drop[0] / 2;
    swarm_vec centre = {warp->focus.x, (top + bottom) / 2};
    swarm_vec radii = swarm_stage_offset(stage, (swarm_vec){warp->size * 19 / 16, (bottom - top) / 2});
    swarm_vec middle = swarm_warp_point_at_depth(warp, centre, DEPTH);
    const int32_t bits = stage->subpixel_bits;
    matte->middle = (swarm_vec){(middle.x >> bits) + stage->splat_px / 2, (middle.y >> bits) + stage->splat_px / 2};
    matte->radii = (swarm_vec){(swarm_abs(radii.x) >> bits) + 1, (swarm_abs(radii.y) >> bits) + 1};
    matte->strength = swarm_strength_at(context, centre);
}

void swarm_colour_parts(swarm_context *context) {
    swarm_scene *scene = &context->scene;
    for (int c = 0; c < 3; c++) {
        for (int slot = 0; slot < SWARM_EFFECT_SLOTS; slot++) {
            const swarm_effect_row *effect = swarm_effect_row_of(scene->effects[slot].effect);
            if (effect != NULL)
                scene->colours[SWARM_FIRST_EFFECT_TINT + slot][c] = effect->colour[c];
        }
        /* In one bit, an iris stands out from the white only if it is black. */
        if (context->stage.is_one_bit && context->face.rig != NULL)
            scene->colours[SWARM_TINT_IRIS][c] = 0;
    }
}
