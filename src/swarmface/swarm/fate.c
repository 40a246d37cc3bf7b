#include "fate.h"

enum {
    LOOSENING_MS = 512,      /* for one part to come wholly loose */
    FIRST_LANDING_MS = 1000, /* the eyes settle first, and the face sharpens outwards from them */
    LANDING_MS = 512,
    SETTLED_MS = 120 /* at the end, to be sure that the last landing is over */
};

static swarm_fate dissolving(const swarm_scene *scene, swarm_vec from_focus) {
    /* The wave starts on the side that the wind blows to, and its front is ragged. */
    int32_t ragged = swarm_sin((uint32_t)from_focus.y * SWARM_RATE(75 * SWARM_PX)) >> 4;
    int32_t delay_ms = 470 - ((from_focus.x * scene->wind * 19 - from_focus.y * 5) >> 6) + ragged;
    delay_ms = swarm_clamp(delay_ms, 0, SWARM_DISSOLVE_MS - LOOSENING_MS);
    int32_t loose = ((int32_t)scene->motion_ms - delay_ms) * (SWARM_ONE / LOOSENING_MS);
    return (swarm_fate){swarm_clamp(loose, 0, SWARM_ONE), SWARM_FULL_GRIP};
}

static swarm_fate gathering(const swarm_scene *scene, swarm_vec from_focus) {
    int32_t start_ms = swarm_min(FIRST_LANDING_MS + ((swarm_rough_length(from_focus) * 3) >> 3),
                                 SWARM_GATHER_MS - LANDING_MS - SETTLED_MS);
    int32_t landed = ((int32_t)scene->motion_ms - start_ms) * (SWARM_ONE / LANDING_MS);
    if (landed < 0)
        return (swarm_fate){0, 0};
    if (landed >= SWARM_ONE)
        return (swarm_fate){0, SWARM_FULL_GRIP};
    /* The grip tightens until nothing is left to jump when the hold takes over. */
    int32_t rate_per_s = 4 + swarm_mul(60, swarm_mul(landed, landed));
    int32_t grip = (rate_per_s * (int32_t)scene->step_ms + 32) >> 6;
    return (swarm_fate){0, (uint32_t)swarm_clamp(grip, 1, SWARM_FULL_GRIP - 1)};
}

swarm_fate swarm_fate_at(const swarm_scene *scene, swarm_vec from_focus) {
    if (scene->motion == SWARM_DISSOLVING)
        return dissolving(scene, from_focus);
    if (scene->motion == SWARM_GATHERING)
        return gathering(scene, from_focus);
    return (swarm_fate){scene->motion == SWARM_HELD ? 0 : SWARM_ONE, SWARM_FULL_GRIP};
}

bool swarm_fate_holds_any(const swarm_scene *scene) {
    return scene->motion == SWARM_GATHERING ? scene->motion_ms >= FIRST_LANDING_MS : scene->motion != SWARM_FREE;
}
