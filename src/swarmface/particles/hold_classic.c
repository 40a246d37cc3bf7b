/* The classic hold: a particle walks towards the densest of its neighbours, dies, and is born on another seed. */
#include "flat_cell.h"

enum {
    SHORTEST_LIFE_MS = 500, /* 15 to 45 frames, at 30 a second */
    LONGEST_LIFE_MS = 1500,
    FADE_MS = 128,
    SEEDS_APART = 251,    /* from one life to the next: a prime, so that it tries them all */
    QUARTERS_PER_S = 120, /* 1 px a frame; the way from home is kept in quarters of a pixel */
    DIAGONAL_Q10 = 724
};

typedef struct {
    uint32_t generation;
    bool is_newborn;
    int32_t fade_q10;
} life;

static life life_of(const swarm_flow *flow, uint32_t random) {
    uint32_t span_ms = SHORTEST_LIFE_MS + (((random & 0xFFFFU) * (LONGEST_LIFE_MS - SHORTEST_LIFE_MS)) >> 16);
    uint32_t lived_ms = flow->lived_ms + (random >> 16);
    uint32_t age_ms = lived_ms % span_ms;
    int32_t from_end_ms = swarm_min((int32_t)age_ms, (int32_t)(span_ms - age_ms));
    return (life){lived_ms / span_ms, age_ms < flow->lived_ms - flow->lived_before_ms,
                  swarm_min(from_end_ms * (SWARM_ONE / FADE_MS), SWARM_ONE)};
}

static uint8_t walk(uint8_t from, int32_t way, int32_t quarters) {
    return (uint8_t)swarm_clamp(from + way * quarters, 0, 255);
}

/* Whole quarters walked in this step at a share of the full speed; the clock carries the fractions over. */
static int32_t quarters_walked(const swarm_flow *flow, int32_t share_q10) {
    uint32_t rate_q16 = (uint32_t)swarm_mul(QUARTERS_PER_S * 65536 / 1000, share_q10);
    return (int32_t)(uint16_t)(((flow->lived_ms * rate_q16) >> 16) - ((flow->lived_before_ms * rate_q16) >> 16));
}

static void climb(const swarm_context *context, const swarm_flat_cell *cell, const uint8_t *seed,
                  swarm_particle *particle) {
    int32_t x = cell->group->column * SWARM_CELL_PX * 4 + 2 * (seed[0] & 15) + 1 + particle->speed_x - SWARM_STILL;
    int32_t y = cell->group->row * SWARM_CELL_PX * 4 + 2 * (seed[0] >> 4) + 1 + particle->speed_y - SWARM_STILL;
    int way = swarm_face_climb(&context->face, x >> 2, y >> 2);
    if (way < 0)
        return;
    int32_t quarters = quarters_walked(&context->flow, way % 2 == 0 ? SWARM_ONE : DIAGONAL_Q10);
    particle->speed_x = walk(particle->speed_x, swarm_compass[way][0], quarters);
    particle->speed_y = walk(particle->speed_y, swarm_compass[way][1], quarters);
}

static uint32_t position_of(const swarm_context *context, const swarm_flat_cell *cell, const uint8_t *seed,
                            swarm_vec quarters, life now) {
    swarm_vec at = swarm_cell_point(cell, 2 * (seed[0] & 15) + quarters.x, 2 * (seed[0] >> 4) + quarters.y);
    uint32_t level = (uint32_t)swarm_mul(seed[2] * SWARM_LEVEL_MASK * (int32_t)cell->gain, now.fade_q10) >> 16;
    return swarm_stage_position(&context->stage, at.x, at.y, (uint32_t)swarm_min((int32_t)level, SWARM_LEVEL_MASK));
}

void swarm_cell_hold_classic(swarm_context *context, const swarm_flat_cell *cell, uint32_t count, uint32_t grip) {
    const uint32_t group_index = (uint32_t)(cell->group - context->face.groups);

    for (uint32_t done = 0; done < count;) {
        swarm_mark marks[SWARM_BATCH];
        swarm_run run = swarm_cursor_take(&context->cursor, count - done < SWARM_BATCH ? count - done : SWARM_BATCH);
        for (uint32_t i = 0; i < run.count; i++, done++) {
            swarm_particle *particle = &run.first[i];
            life now = life_of(&context->flow, swarm_hash(group_index * 4099U + done + 1));
            const uint8_t *seed =
                cell->seeds + (done + now.generation * SEEDS_APART) % cell->group->seeds * SWARM_SEED_BYTES;
            if (now.is_newborn || grip != SWARM_FULL_GRIP)
                particle->speed_x = particle->speed_y = SWARM_STILL;
            else
                climb(context, cell, seed, particle);
            swarm_vec quarters = {particle->speed_x - SWARM_STILL, particle->speed_y - SWARM_STILL};
            marks[i] =
                (swarm_mark){position_of(context, cell, seed, quarters, now), seed[2] & (uint32_t)SWARM_TINT_MASK};
        }
        swarm_land(&context->stage, &run, marks, grip);
    }
}
