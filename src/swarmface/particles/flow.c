#include "flow.h"

enum { LIFE_MS = 1200, BURST_REACH = 30 * SWARM_PX };

static uint32_t pace_q10(int32_t energy) {
    return (uint32_t)(energy > 0 ? SWARM_ONE + 2 * energy : SWARM_ONE + swarm_mul(energy, 896));
}

/* Still particles must fly too, so each entry is thrown its own way. */
static void add_burst(swarm_flow *flow, int32_t reach) {
    for (uint32_t i = 0; i < SWARM_COUNT(flow->steps); i++) {
        uint32_t random = swarm_hash(i + 1);
        int32_t x = (((int32_t)(random & 255U) + (int32_t)(random >> 8 & 255U) - 255) * reach) >> 8;
        int32_t y = (((int32_t)(random >> 16 & 255U) + (int32_t)(random >> 24) - 255) * reach) >> 8;
        flow->steps[i] += swarm_unlit(swarm_pack(x, y));
    }
    flow->reach += reach + SWARM_LEVEL_MASK;
}

SWARM_HOT void swarm_flow_advance(swarm_flow *flow, const swarm_stage *stage, const swarm_scene *scene,
                                  const swarm_face_view *face) {
    const int32_t speed = face->flow_speed;
    flow->age += scene->step_ms * (SWARM_RATE(LIFE_MS) >> 10) * pace_q10(scene->energy_q10);
    flow->lived_before_ms = flow->lived_ms;
    flow->lived_ms += scene->motion == SWARM_GATHERING ? 0 : scene->step_ms;
    flow->reach = ((SWARM_FAST_REACH * speed * stage->face.scale_q4) >> 8) + 2 * SWARM_LEVEL_MASK;

    int32_t travel[SWARM_LAYERS];
    uint32_t fade[SWARM_LAYERS];
    for (uint32_t layer = 0; layer < SWARM_LAYERS; layer++) {
        int32_t age = (int32_t)((flow->age + (layer << 29)) >> 22);
        travel[layer] = (2 * age - SWARM_ONE) * speed;
        fade[layer] = (uint32_t)(swarm_life_fade(age) * SWARM_LEVEL_MASK + SWARM_ONE / 2) >> 10;
    }
    for (int kind = 0; kind < SWARM_FLOWS; kind++) {
        swarm_vec reach = swarm_stage_offset(stage, swarm_flow_reach(kind));
        for (int layer = 0; layer < SWARM_LAYERS; layer++) {
            uint32_t step = swarm_pack(swarm_mul(reach.x, travel[layer]), swarm_mul(reach.y, travel[layer]));
            flow->steps[layer * SWARM_FLOWS + kind] = swarm_lit(step, fade[layer]);
        }
    }
    for (int layer = 0; face->oval != NULL && layer < SWARM_LAYERS; layer++)
        flow->steps[layer * SWARM_FLOWS] = SWARM_LEVEL_MASK;
    if (scene->burst_q10 > 0)
        add_burst(flow, (swarm_mul(BURST_REACH, scene->burst_q10) * stage->face.scale_q4) >> 8);
}
