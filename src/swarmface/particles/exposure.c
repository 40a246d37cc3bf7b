#include "exposure.h"

#include "../draw/light.h"

enum {
    CHANGE_MS = 250,
    DISC_EXPOSURE_Q8 = 1000,
    BRIGHTEST_SIGN_Q4 = 191, /* at which the brightest point of a sign is still a level */
    SIGN_LEVEL = 11,         /* that lights a sign fully, which leaves room for it to shimmer */
    /* For each pixel of a splat, the light of a level that is first seen, that makes a lone particle glow well, and
     * that burns it out. */
    FAINT_LIGHT_Q8 = 6,
    LONE_LIGHT_Q8 = 440,
    BURNT_LIGHT_Q8 = 1100,
    FLOCK_GAIN = 19 /* over the count: a whole flock gives at most twice the light of a usual face */
};

SWARM_APART uint32_t full_light_q16(const swarm_stage *stage, int32_t scale_q4) {
    int32_t scale_q8 = swarm_stage_scale_q8(stage, scale_q4);
    return SWARM_FULL_LIGHT * (uint32_t)(scale_q8 * scale_q8);
}

/* In flight each particle must be seen alone. */
static int32_t for_flight(const swarm_context *context, int32_t area, uint32_t particles) {
    const swarm_scene *scene = &context->scene;
    bool is_flying = scene->motion == SWARM_FREE || (scene->motion == SWARM_GATHERING && scene->motion_ms < 500);
    int32_t flock = (int32_t)(full_light_q16(&context->stage, context->stage.whole.scale_q4) / particles) * FLOCK_GAIN;
    return is_flying ? swarm_min(LONE_LIGHT_Q8 * area, flock) : 0;
}

void swarm_expose(swarm_exposure *exposure, swarm_context *context, const swarm_exposure_needs *needs) {
    const swarm_stage *stage = &context->stage;
    const swarm_face_view *face = &context->face;
    uint32_t per_seed_q8 = (needs->on_seeds << 8) / (face->seed_count > 0 ? face->seed_count : face->particles);
    uint32_t face_light_q8 = (uint32_t)face->full_light_q8 * (per_seed_q8 < 0xFFFF ? per_seed_q8 : 0xFFFF) >> 8;
    int32_t full_light_q8 = swarm_clamp((int32_t)face_light_q8, 1, 1 << 18);

    /* A tiny shape burns white rather than vanish. The 2x2 splat is dithered, so it can be far fainter than others. */
    int32_t area = stage->splat_px * stage->splat_px;
    int32_t held = swarm_clamp((int32_t)(full_light_q16(stage, stage->face.scale_q4) / (uint32_t)full_light_q8),
                               2 + FAINT_LIGHT_Q8 * (area - 4), BURNT_LIGHT_Q8 * area);
    int32_t for_sign = swarm_min(needs->sign_area_q4 * 16 * SWARM_FULL_LIGHT / SIGN_LEVEL, BURNT_LIGHT_Q8 * area);
    int32_t wanted = swarm_max(
        for_sign, swarm_mul(swarm_max(held, for_flight(context, area, needs->particles)), context->presence_q10));
    if (context->style == SWARM_STYLE_CLASSIC)
        held = wanted = DISC_EXPOSURE_Q8;

    if (exposure->held_q8 == 0) {
        exposure->extra_q8 = wanted - held;
    } else {
        if (needs->is_new_face || context->presence_q10 < SWARM_ONE)
            exposure->extra_q8 += exposure->held_q8 - held;
        int32_t gap = wanted - held - exposure->extra_q8;
        int32_t closed = (swarm_abs(gap) * swarm_decay(context->scene.step_ms, CHANGE_MS) + SWARM_ONE - 1) >> 10;
        exposure->extra_q8 += gap < 0 ? -closed : closed;
    }
    exposure->held_q8 = held;
    context->exposure_q8 = swarm_max(held + exposure->extra_q8, 1);

    context->sign_level_q4 =
        context->style == SWARM_STYLE_CLASSIC
            ? 16 * SIGN_LEVEL
            : swarm_min(needs->sign_area_q4 * 256 * SWARM_FULL_LIGHT / context->exposure_q8, BRIGHTEST_SIGN_Q4);

    /* The exposure is all the particles', so the face gives back what it gained for a sign's sake. */
    bool is_shared = needs->sign_area_q4 > 0 || context->scene.motion == SWARM_HELD;
    int32_t gain_q10 = is_shared ? swarm_min(held * SWARM_ONE / context->exposure_q8, SWARM_ONE) : SWARM_ONE;
    context->gain_q10 = swarm_mul(gain_q10, context->presence_q10);
    context->full_light_q8 = swarm_mul(full_light_q8, context->gain_q10);
}
