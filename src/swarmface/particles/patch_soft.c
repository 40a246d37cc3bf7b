#include "patch.h"

/* With more particles than seeds, the group is laid down again and again. Each pass is the same even stipple at another
 * moment of its flow, moved a little aside as a whole, so the passes add up to a smoother picture, not to clumps. */
typedef struct {
    const uint8_t *seed;      /* the next */
    uint32_t layer_shift;     /* added to a seed's second byte */
    int32_t aside_u, aside_v; /* half pixels */
} pass;

static pass pass_number(const swarm_patch *patch, uint32_t number) {
    static const uint8_t layers[SWARM_LAYERS] = {0, 4, 2, 6, 1, 5, 3, 7};
    static const int8_t asides[16][2] = {{0, 0},  {1, 1}, {-1, 1}, {0, -1}, {2, 0},  {-1, -1}, {1, -1}, {0, 1},
                                         {-1, 0}, {1, 0}, {0, 2},  {-2, 0}, {0, -2}, {0, 0},   {2, 1},  {-2, -1}};
    const int8_t *aside = asides[number % SWARM_COUNT(asides)];
    return (pass){patch->seeds, layers[(number + number / 16) % SWARM_LAYERS] * (uint32_t)SWARM_FLOWS, aside[0],
                  aside[1]};
}

SWARM_INLINE uint32_t level_of(uint32_t light, uint32_t step, uint32_t gain) {
    uint32_t faded = (step & SWARM_LEVEL_MASK) * light;
    SWARM_SETTLE(faded);
    return (faded * gain) >> 16;
}

/* The hottest loop of the swarm. Its callers pass constants where they can. */
SWARM_INLINE void hold_inside(const swarm_context *context, const swarm_patch *patch, const swarm_run *run, pass now,
                              uint32_t grip, int32_t grain_bits) {
    const uint32_t *steps = context->flow.steps;
    const uint32_t across = patch->across;
    const uint32_t origin = 2 * patch->half_centre + (uint32_t)(now.aside_u - SWARM_PATCH_MIDDLE) * across +
                            (uint32_t)(now.aside_v - SWARM_PATCH_MIDDLE) * patch->down;
    const uint32_t down = patch->down - 16 * across; /* so that a seed's whole first byte can multiply `across` */
    const uint32_t gain = patch->gain;
    const uint8_t *seed = now.seed;
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *particle = run->first;
    swarm_particle *end = particle + run->count;
    do {
        uint32_t place = origin + seed[0] * across + (uint32_t)(seed[0] >> 4) * down;
        SWARM_SETTLE(place);
        uint32_t step = steps[(uint8_t)(seed[1] + now.layer_shift)];
        place += step;
        if (grip != SWARM_FULL_GRIP)
            place = swarm_approach(particle->place, place, grip);
        place &= ~(uint32_t)SWARM_LEVEL_MASK;
        SWARM_SETTLE(place);
        uint32_t light = seed[2];
        uint32_t level = level_of(light, step, gain);
        place |= level;
        SWARM_SETTLE(place);
        particle->place = place;
        if (!SWARM_RARELY(level == 0))
            swarm_enlist(particle, place, link | (light & SWARM_TINT_MASK), heads, grain_bits);
        SWARM_SETTLE(link);
        seed += SWARM_SEED_BYTES;
        link += sizeof *particle;
    } while (++particle != end);
}

SWARM_LOOP void hold_any(const swarm_context *context, const swarm_patch *patch, const swarm_run *run, const pass *now,
                         uint32_t grip) {
    hold_inside(context, patch, run, *now, grip, context->stage.grain_bits);
}

/* Near the viewport's edge, x and y are worked out apart, so that a particle beyond it cannot wrap round. */
static void hold_at_edge(const swarm_context *context, const swarm_patch *patch, const swarm_run *run, const pass *now,
                         uint32_t grip) {
    swarm_mark marks[SWARM_BATCH];
    const uint8_t *seed = now->seed;
    for (uint32_t i = 0; i < run->count; i++, seed += SWARM_SEED_BYTES) {
        uint32_t step = context->flow.steps[(uint8_t)(seed[1] + now->layer_shift)];
        swarm_vec offset = swarm_unpack(step);
        swarm_vec home =
            swarm_patch_point(patch, 2 * ((seed[0] & 15) + now->aside_u), 2 * ((seed[0] >> 4) + now->aside_v));
        uint32_t place = swarm_stage_place(&context->stage, home.x + offset.x, home.y + offset.y,
                                           level_of(seed[2], step, patch->gain));
        marks[i] = (swarm_mark){place, seed[2] & (uint32_t)SWARM_TINT_MASK};
    }
    swarm_land(&context->stage, run, marks, grip);
}

SWARM_APART void hold_in_runs(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    for (uint32_t number = 0; count > 0; number++) {
        pass now = pass_number(patch, number);
        uint32_t left = count < patch->group->seeds ? count : patch->group->seeds;
        for (count -= left; left > 0;) {
            uint32_t wanted = patch->is_inside || left < SWARM_BATCH ? left : SWARM_BATCH;
            swarm_run run = swarm_cursor_take(&context->cursor, wanted, 0);
            if (!patch->is_inside)
                hold_at_edge(context, patch, &run, &now, grip);
            else
                hold_any(context, patch, &run, &now, grip);
            now.seed += run.count * SWARM_SEED_BYTES;
            left -= run.count;
        }
    }
}

/* Nearly every group is one plain run, and so short that the cost of getting to it counts. */
SWARM_HOT void swarm_patch_hold_soft(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    if (SWARM_RARELY(!patch->is_inside || count > patch->group->seeds || count > context->cursor.rest.count ||
                     context->stage.grain_bits != SWARM_USUAL_GRAIN_BITS)) {
        hold_in_runs(context, patch, count, grip);
        return;
    }
    swarm_run run = swarm_cursor_take_here(&context->cursor, count, 0);
    if (SWARM_RARELY(grip != SWARM_FULL_GRIP))
        hold_any(context, patch, &(swarm_run){run.first, count, run.link, run.heads}, &(pass){.seed = patch->seeds},
                 grip);
    else
        hold_inside(context, patch, &run, (pass){.seed = patch->seeds}, SWARM_FULL_GRIP, SWARM_USUAL_GRAIN_BITS);
}
