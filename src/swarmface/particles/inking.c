#include "inking.h"

#include "../character/kind.h"
#include "../face/part_view.h"
#include "effects.h"

_Static_assert((int)SWARM_PATCH_GLOW == (int)SWARM_INK_GLOW && (int)SWARM_PATCH_PAINT == (int)SWARM_INK_PAINT &&
                   (int)SWARM_PATCH_MIST == (int)SWARM_INK_MIST,
               "a patch's mode is its brush's");

swarm_vec swarm_on_ellipse(swarm_vec radii, int corner, int corners) {
    uint32_t angle = (uint32_t)corner * (UINT32_MAX / (uint32_t)corners);
    return (swarm_vec){swarm_mul(radii.x, swarm_cos(angle)), swarm_mul(radii.y, swarm_sin(angle))};
}

static void ink_ellipse(swarm_ink *ink, const swarm_stage *stage, const swarm_plane *plane, swarm_vec radii,
                        swarm_brush brush) {
    enum { CORNERS = 20 };
    for (int i = 0; i < CORNERS; i++) {
        swarm_vec at = swarm_on_ellipse(radii, i, CORNERS);
        swarm_ink_corner(ink, stage, swarm_plane_point(plane, at.x, at.y));
    }
    swarm_ink_close(ink, stage, SWARM_INK_OVER, brush, plane->origin, (swarm_vec){0, 0});
}

/* A patch is large, so it comes after the last particle has landed, and goes with the first that leaves. */
static uint8_t patch_strength(const swarm_context *context) {
    enum { GOING_MS = 260, COMING_MS = 640 };
    const swarm_scene *scene = &context->scene;
    int32_t presence = SWARM_ONE;
    if (scene->motion == SWARM_DISSOLVING)
        presence -= swarm_progress(scene->motion_ms, GOING_MS);
    else if (scene->motion == SWARM_GATHERING)
        presence = swarm_smooth(((int32_t)scene->motion_ms - SWARM_GATHER_MS + COMING_MS) * SWARM_ONE / COMING_MS);
    return (uint8_t)swarm_mul(swarm_mul(swarm_mul(255, presence), context->presence_q10), SWARM_ONE - scene->burst_q10);
}

static void ink_patch(swarm_ink *ink, const swarm_context *context, const swarm_patch_record *patch) {
    const swarm_stage *stage = &context->stage;
    for (int i = 0; i < swarm_patch_corner_count(patch); i++)
        swarm_ink_corner(ink, stage, swarm_warp_skin_point(&context->warp, swarm_patch_corner(patch, i)));
    int32_t unit = swarm_mul(SWARM_PX, context->warp.limbs.zoom_q10);
    swarm_vec radii = swarm_stage_offset(stage, (swarm_vec){patch->radius_x_px * unit, patch->radius_y_px * unit});
    swarm_brush brush = {patch->mode, patch->tint, swarm_ink_light(context, patch->light),
                         swarm_ink_light(context, patch->rim_light), patch_strength(context)};
    swarm_ink_close(ink, stage, SWARM_INK_UNDER, brush,
                    swarm_warp_skin_point(&context->warp, swarm_stored(&patch->middle)),
                    (swarm_vec){swarm_abs(radii.x), swarm_abs(radii.y)});
}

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
    ink_ellipse(ink, &context->stage, &plane, (swarm_vec){warp->size * 19 / 16, (bottom - top) / 2}, brush);
}

void swarm_ink_frame(swarm_ink *ink, const swarm_context *context, swarm_touch_spot touch, bool has_background) {
    swarm_ink_clear(ink);
    if (context->scene.motion == SWARM_DARK || !swarm_wave_holds_any(&context->scene))
        return;
    if (has_background && context->face.rig != NULL)
        ink_matte(ink, context);
    const swarm_face_view *face = &context->face;
    for (const swarm_patch_record *patch = NULL; (patch = swarm_next_record(face, SWARM_RECORD_PATCH, patch)) != NULL;)
        ink_patch(ink, context, patch);
    if (face->character != NULL)
        face->character->ink(ink, context);
    if (touch.radius > 0 && ink->slope_count > 0)
        ink_ellipse(ink, &context->stage, &(swarm_plane){touch.centre, {256, 0}, {0, 256}},
                    (swarm_vec){touch.radius * 9 / 8, touch.radius * 9 / 8},
                    (swarm_brush){.mode = SWARM_INK_HOLE, .strength = 255});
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

uint8_t swarm_ink_strength(const swarm_context *context, swarm_vec at) {
    int32_t presence = swarm_wave_presence(&context->scene, swarm_subtract(at, context->warp.focus));
    return (uint8_t)swarm_mul(swarm_mul(255, presence), context->presence_q10);
}

uint8_t swarm_ink_light(const swarm_context *context, int32_t light) {
    return (uint8_t)swarm_min(swarm_mul(swarm_mul(light, context->scene.brightness_q10), context->warp.limbs.light_q10),
                              SWARM_LIGHTS - 1);
}
