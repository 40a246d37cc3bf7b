/* A frame's way through the stages: actor, swarm, bands. */
#include "direct.h"
#include "instance.h"

enum {
    EXPOSURE_MS = 250,
    DISC_EXPOSURE_Q8 = 1000,
    /* For each pixel of a splat, the light of a level that is first seen, that makes a lone particle glow well, and
     * that burns it out. */
    FAINT_LIGHT_Q8 = 6,
    LONE_LIGHT_Q8 = 440,
    BURNT_LIGHT_Q8 = 1100,
    FLOCK_GAIN = 19 /* over the count: a whole flock gives at most twice the light of a usual face */
};

/* Held, the particles should add up to the picture, however many they are. In flight each must be seen alone. */
static int32_t wanted_exposure(const swarm *face) {
    const swarm_context *context = &face->sim.context;
    if (context->style == SWARM_STYLE_CLASSIC)
        return DISC_EXPOSURE_Q8;
    int32_t scale_q8 = swarm_stage_scale_q8(&context->stage);
    uint32_t full_light_q16 = SWARM_FULL_LIGHT * (uint32_t)(scale_q8 * scale_q8);
    int32_t area = context->stage.splat_px * context->stage.splat_px;
    /* A tiny shape burns white rather than vanish. The 2x2 splat is dithered, so it can be far fainter than others. */
    int32_t held = swarm_clamp((int32_t)(full_light_q16 / (uint32_t)context->full_light_q8),
                               2 + FAINT_LIGHT_Q8 * (area - 4), BURNT_LIGHT_Q8 * area);
    bool is_flying = context->scene.motion == SWARM_FREE ||
                     (context->scene.motion == SWARM_GATHERING && context->scene.motion_ms < 500);
    int32_t flock = (int32_t)(full_light_q16 / face->sim.store.count) * FLOCK_GAIN;
    return is_flying ? swarm_max(held, swarm_min(LONE_LIGHT_Q8 * area, flock)) : held;
}

static void begin(swarm *face, uint32_t step_ms) {
    swarm_direct_before(face);
    swarm_lock(face, true);
    swarm_direct_step(face, face->now_ms, step_ms, &face->sim.context.scene);
    if (face->has_next_face)
        swarm_sim_adopt(&face->sim, &face->next_face);
    face->has_next_face = false;
    swarm_lock(face, false);
    swarm_sim_begin(&face->sim);
    int32_t share = face->exposure_q8 == 0 ? SWARM_ONE : swarm_decay(step_ms < 1000 ? step_ms : 1000, EXPOSURE_MS);
    face->exposure_q8 = swarm_chase(face->exposure_q8, wanted_exposure(face), share);
    face->is_begun = true;
}

void swarm_step_begin(swarm *face, uint32_t now_ms) {
    if (face->is_begun)
        return;
    uint32_t step_ms = face->has_clock ? now_ms - face->now_ms : 0;
    face->has_clock = true;
    face->now_ms = now_ms;
    begin(face, step_ms <= INT32_MAX ? step_ms : 0); /* a clock that was set back has not run for weeks */
}

void swarm_step_follow(swarm *face, int rows_drawn) {
    const swarm_rect *viewport = &face->bands.viewport;
    /* The next band also reads the particles that start just above it. */
    int32_t rows_done = swarm_clamp(rows_drawn, 0, SWARM_MAX_SIDE) - viewport->y;
    swarm_sim_follow(&face->sim,
                     rows_done >= viewport->height ? SWARM_ALL_ROWS : rows_done - face->sim.context.stage.splat_px + 1);
}

void swarm_step_end(swarm *face) {
    if (!face->is_begun)
        return;
    swarm_scene *scene = &face->sim.context.scene;
    face->is_begun = false;
    swarm_sim_end(&face->sim);
    /* In one bit, an iris stands out from the white only if it is black. */
    if (face->config.format == SWARM_MONO1 && face->sim.context.face.rig != NULL)
        scene->colours[SWARM_TINT_IRIS][0] = scene->colours[SWARM_TINT_IRIS][1] = scene->colours[SWARM_TINT_IRIS][2] =
            0;
    swarm_ramp_set(&face->bands.ramp, scene);
    swarm_splatter_expose(&face->bands.splatter, swarm_mul(face->exposure_q8, scene->brightness_q10));
    swarm_bands_turn_over(&face->bands);
    swarm_lock(face, true);
    swarm_direct_shown(face, scene, true);
    swarm_lock(face, false);
}

void swarm_advance(swarm *face, uint32_t step_ms) {
    begin(face, step_ms);
    swarm_step_end(face);
}

void swarm_step(swarm *face, uint32_t now_ms) {
    swarm_step_begin(face, now_ms);
    swarm_step_end(face);
}

swarm_rect swarm_draw(swarm *face, int top, int rows, void *pixels, size_t stride_bytes) {
    if (top < 0 || stride_bytes == 0)
        return (swarm_rect){0, 0, 0, 0};
    swarm_bands_black_margins(&face->bands, top, rows, pixels, stride_bytes);
    return swarm_bands_draw(&face->bands, top, rows, pixels, stride_bytes);
}

swarm_rect swarm_draw_changes(swarm *face, int top, int rows, void *pixels) {
    return swarm_bands_draw(&face->bands, top, rows, pixels, 0);
}

void swarm_invalidate(swarm *face) {
    swarm_bands_invalidate(&face->bands);
}
