#include "outline.h"

const int16_t swarm_column_x[SWARM_FEATURE_COLUMNS] = {-128, -124, -111, -91, -64, -33, 0, 33, 64, 91, 111, 124, 128};
const int16_t swarm_column_round[SWARM_FEATURE_COLUMNS] = {0, 33, 64, 91, 111, 124, 128, 124, 111, 91, 64, 33, 0};

enum { THINNEST_Q8 = 380 /* px on the screen: a thinner stroke would break up */ };

void swarm_pose_outline(swarm_outline *outline, const swarm_context *context, int feature) {
    const swarm_feature_record *record = swarm_feature_of(&context->face, feature);
    const swarm_stage *stage = &context->stage;
    *outline = (swarm_outline){
        .record = record,
        .centre = swarm_stored(&record->centre),
        .half_width = record->half_width_half_px * SWARM_PX / 2,
        .stroke = swarm_max(
            record->stroke_quarter_px * SWARM_PX / 4,
            swarm_min(THINNEST_Q8 * SWARM_PX / swarm_stage_scale_q8(stage, stage->face.scale_q4), 12 * SWARM_PX)),
        .rest_top = record->top[SWARM_LAST_COLUMN / 2] * SWARM_PX / 2};
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        outline->top[column] = (int16_t)(record->top[column] * SWARM_PX / 2);
        outline->bottom[column] = (int16_t)(record->bottom[column] * SWARM_PX / 2);
    }
    swarm_warp_plane(&context->warp, outline->centre, &outline->plane);
    outline->plane.origin = swarm_plane_point(&outline->plane, swarm_glitch_at(&context->scene, outline->centre.y), 0);
    if (feature == SWARM_MOUTH_FEATURE)
        swarm_pose_mouth(outline, context);
    else
        swarm_pose_eye(outline, context, feature);
}

int32_t swarm_half_stroke(const swarm_outline *outline, int column) {
    int32_t radius = outline->stroke / 2;
    int32_t into_end = radius - (outline->half_width - swarm_abs(swarm_outline_x(outline, column)));
    return into_end <= 0 ? radius
                         : swarm_max(swarm_sqrt((uint32_t)(radius * radius - into_end * into_end)), radius / 2);
}

swarm_vec swarm_keep_inside(const swarm_outline *outline, swarm_vec at) {
    at.x = swarm_clamp(at.x, -outline->half_width, outline->half_width);
    int column = 0;
    while (column < SWARM_LAST_COLUMN - 1 && swarm_outline_x(outline, column + 1) < at.x)
        column++;
    int32_t left = swarm_outline_x(outline, column);
    int32_t share = (at.x - left) * SWARM_ONE / swarm_max(swarm_outline_x(outline, column + 1) - left, 1);
    at.y = swarm_clamp(at.y, swarm_mix(outline->top[column], outline->top[column + 1], share),
                       swarm_mix(outline->bottom[column], outline->bottom[column + 1], share));
    return at;
}

int32_t swarm_effect_strength(const swarm_scene *scene, swarm_effect effect) {
    int32_t strength = 0;
    for (int slot = 0; slot < SWARM_EFFECT_SLOTS; slot++)
        strength = swarm_max(strength, scene->effects[slot].effect == effect ? scene->effects[slot].strength_q10 : 0);
    return strength;
}
