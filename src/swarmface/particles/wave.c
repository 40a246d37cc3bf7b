#include "wave.h"

enum {
    LOOSENING_MS = 512,      /* for one part to come wholly loose */
    FIRST_LANDING_MS = 1000, /* the eyes settle first, and the face sharpens outwards from them */
    LANDING_MS = 512,
    SETTLED_MS = 120 /* at the end, to be sure that the last landing is over */
};

void swarm_wave_along(swarm_wave *wave, const swarm_scene *scene, int32_t y) {
    /* The dissolve starts on the side that the wind blows to, and its front is ragged. */
    int32_t ragged = swarm_sin((uint32_t)y * SWARM_RATE(75 * SWARM_PX)) >> 4;
    *wave = (swarm_wave){
        scene->motion,   (int32_t)scene->motion_ms, (int32_t)scene->step_ms, y, 470 + ((y * 5) >> 6) + ragged,
        19 * scene->wind};
}

SWARM_INLINE swarm_hold dissolving(const swarm_wave *wave, int32_t x) {
    int32_t delay_ms =
        swarm_min(swarm_max(wave->delay_ms - ((x * wave->lead_q6) >> 6), 0), SWARM_DISSOLVE_MS - LOOSENING_MS);
    int32_t loose = (wave->motion_ms - delay_ms) * (SWARM_ONE / LOOSENING_MS);
    return (swarm_hold){swarm_min(swarm_max(loose, 0), SWARM_ONE), SWARM_FULL_GRIP};
}

/* Within 12% of the true length. */
SWARM_INLINE int32_t rough_length(int32_t x, int32_t y) {
    return swarm_max(swarm_abs(x), swarm_abs(y)) + (swarm_min(swarm_abs(x), swarm_abs(y)) >> 1);
}

SWARM_INLINE int32_t landing_start_ms(int32_t x, int32_t y) {
    return swarm_min(FIRST_LANDING_MS + ((rough_length(x, y) * 3) >> 3), SWARM_GATHER_MS - LANDING_MS - SETTLED_MS);
}

SWARM_INLINE swarm_hold gathering(const swarm_wave *wave, int32_t x) {
    if (wave->motion_ms < FIRST_LANDING_MS)
        return (swarm_hold){0, 0};
    int32_t landed = (wave->motion_ms - landing_start_ms(x, wave->y)) * (SWARM_ONE / LANDING_MS);
    if (landed < 0)
        return (swarm_hold){0, 0};
    if (landed >= SWARM_ONE)
        return (swarm_hold){0, SWARM_FULL_GRIP};
    /* The grip tightens until nothing is left to jump when the hold takes over. */
    int32_t rate_per_s = 4 + swarm_mul(60, swarm_mul(landed, landed));
    int32_t grip = (rate_per_s * wave->step_ms + 32) >> 6;
    return (swarm_hold){0, (uint32_t)swarm_min(swarm_max(grip, 1), SWARM_FULL_GRIP - 1)};
}

SWARM_HOT swarm_hold swarm_wave_hold_at(const swarm_wave *wave, int32_t x) {
    if (wave->motion == SWARM_DISSOLVING)
        return dissolving(wave, x);
    if (wave->motion == SWARM_GATHERING)
        return gathering(wave, x);
    return (swarm_hold){wave->motion == SWARM_HELD ? 0 : SWARM_ONE, SWARM_FULL_GRIP};
}

int32_t swarm_wave_presence(const swarm_scene *scene, swarm_vec at) {
    enum { SETTLING_MS = 250 };
    if (scene->motion == SWARM_GATHERING) {
        int32_t since_ms = (int32_t)scene->motion_ms - landing_start_ms(at.x, at.y) - SETTLING_MS;
        return swarm_smooth(since_ms * SWARM_ONE / (LANDING_MS + SETTLED_MS - SETTLING_MS));
    }
    swarm_wave wave;
    swarm_wave_along(&wave, scene, at.y);
    return SWARM_ONE - swarm_wave_hold_at(&wave, at.x).loose_q10;
}

bool swarm_wave_holds_any(const swarm_scene *scene) {
    return scene->motion == SWARM_GATHERING ? scene->motion_ms >= FIRST_LANDING_MS : scene->motion != SWARM_FREE;
}
