#include "face_ink.h"

_Static_assert((int)SWARM_PATCH_GLOW == (int)SWARM_INK_GLOW && (int)SWARM_PATCH_PAINT == (int)SWARM_INK_PAINT &&
                   (int)SWARM_PATCH_MIST == (int)SWARM_INK_MIST,
               "a patch's mode is its brush's");

enum { HOLE_CORNERS = 8 };

swarm_vec swarm_on_ellipse(swarm_vec radii, int corner, int corners) {
    uint32_t angle = (uint32_t)corner * (UINT32_MAX / (uint32_t)corners);
    return (swarm_vec){swarm_mul(radii.x, swarm_cos(angle)), swarm_mul(radii.y, swarm_sin(angle))};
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

void swarm_ink_face(swarm_ink *ink, const swarm_context *context, swarm_touch_spot touch) {
    ink->draw = swarm_ink_draw;
    const swarm_face_view *face = &context->face;
    for (const swarm_patch_record *patch = NULL; (patch = swarm_next_record(face, SWARM_RECORD_PATCH, patch)) != NULL;)
        ink_patch(ink, context, patch);
    if (face->body != NULL)
        swarm_ink_features(ink, context);
    /* Ink parts round a finger too. */
    for (int i = 0; touch.radius > 0 && i < HOLE_CORNERS; i++)
        swarm_ink_corner(
            ink, &context->stage,
            swarm_add(touch.centre,
                      swarm_on_ellipse((swarm_vec){touch.radius * 6 / 5, touch.radius * 6 / 5}, i, HOLE_CORNERS)));
    if (touch.radius > 0)
        swarm_ink_close(ink, &context->stage, SWARM_INK_OVER, (swarm_brush){.mode = SWARM_INK_HOLE, .strength = 255},
                        touch.centre, (swarm_vec){0, 0});
}

uint8_t swarm_ink_light(const swarm_context *context, int32_t light) {
    return (uint8_t)swarm_min(swarm_mul(swarm_mul(light, context->scene.brightness_q10), context->warp.limbs.light_q10),
                              SWARM_LIGHTS - 1);
}
