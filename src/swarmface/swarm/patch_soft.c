#include "patch.h"

enum { ASIDE = 256 }; /* grains: about two face px, at any size */

/* How a second or later particle on a seed differs from the first: a little aside, and in another layer. */
SWARM_INLINE uint32_t variation(uint32_t link) {
    return link * 0x13D9E377U;
}

SWARM_INLINE uint32_t aside_of(uint32_t varied) {
    return (varied >> 7) & (ASIDE - 1) * 0x00010001U;
}

SWARM_INLINE uint32_t step_of(const uint32_t *steps, const uint8_t *seed, uint32_t varied) {
    return steps[seed[1] ^ ((varied >> 29) * SWARM_FLOWS)];
}

SWARM_INLINE uint32_t level_of(const uint8_t *seed, uint32_t step, uint32_t gain) {
    return (seed[2] * (step & SWARM_LEVEL_MASK) * gain) >> 16;
}

/* The hottest loop in the library. Its flags are constants wherever it is inlined. */
SWARM_INLINE void hold_inside(const swarm_mover *mover, const swarm_patch *patch, const swarm_run *run,
                              const uint8_t *seed, bool is_repeat, uint32_t grip, int32_t grain_bits) {
    const uint32_t *steps = mover->flow.steps;
    const uint32_t across = patch->across;
    const uint32_t origin = 2 * patch->half_centre - SWARM_PATCH_MIDDLE * (across + patch->down) -
                            (is_repeat ? ASIDE / 2 * 0x00010001U : 0);
    const uint32_t down = patch->down - 16 * across; /* so that a seed's whole first byte can multiply `across` */
    const uint32_t gain = patch->gain;
    uint16_t *heads = run->heads;
    uint32_t link = run->link;
    swarm_particle *particle = run->first;
    swarm_particle *end = particle + run->count;
    do {
        uint32_t varied = is_repeat ? variation(link) : 0;
        uint32_t step = step_of(steps, seed, varied);
        uint32_t place = origin + seed[0] * across + (uint32_t)(seed[0] >> 4) * down + step + aside_of(varied);
        place = (place & ~(uint32_t)SWARM_LEVEL_MASK) | level_of(seed, step, gain);
        if (grip != SWARM_FULL_GRIP) {
            place = swarm_approach(particle->place, place, grip);
            particle->speed_x = particle->speed_y = SWARM_STILL;
        }
        swarm_enlist(particle, place, link, heads, grain_bits);
        seed += SWARM_SEED_BYTES;
        link += sizeof *particle;
    } while (++particle != end);
}

SWARM_LOOP void land_usual(const swarm_mover *mover, const swarm_patch *patch, const swarm_run *run,
                           const uint8_t *seed, uint32_t grip) {
    if (grip != SWARM_FULL_GRIP)
        hold_inside(mover, patch, run, seed, false, grip, SWARM_USUAL_GRAIN_BITS);
}

SWARM_LOOP void repeat_usual(const swarm_mover *mover, const swarm_patch *patch, const swarm_run *run,
                             const uint8_t *seed) {
    hold_inside(mover, patch, run, seed, true, SWARM_FULL_GRIP, SWARM_USUAL_GRAIN_BITS);
}

SWARM_LOOP void hold_any(const swarm_mover *mover, const swarm_patch *patch, const swarm_run *run, const uint8_t *seed,
                         bool is_repeat, uint32_t grip) {
    hold_inside(mover, patch, run, seed, is_repeat, grip, mover->stage.grain_bits);
}

/* Near the viewport's edge, x and y are worked out apart, so that a particle beyond it cannot wrap round. */
SWARM_LOOP void hold_at_edge(const swarm_mover *mover, const swarm_patch *patch, const swarm_run *run,
                             const uint8_t *seed, bool is_repeat, uint32_t grip) {
    swarm_mark marks[SWARM_BATCH];
    uint32_t link = run->link;
    for (uint32_t i = 0; i < run->count; i++, seed += SWARM_SEED_BYTES, link += sizeof(swarm_particle)) {
        uint32_t varied = is_repeat ? variation(link) : 0;
        uint32_t step = step_of(mover->flow.steps, seed, varied);
        swarm_vec offset = swarm_unpack(step + aside_of(varied) - (is_repeat ? ASIDE / 2 * 0x00010001U : 0));
        swarm_vec home = swarm_patch_point(patch, 2 * (seed[0] & 15), 2 * (seed[0] >> 4));
        uint32_t place =
            swarm_stage_place(&mover->stage, home.x + offset.x, home.y + offset.y, level_of(seed, step, patch->gain));
        marks[i] = (swarm_mark){place, link & SWARM_TINT_MASK};
    }
    swarm_land(&mover->stage, run, marks, grip);
}

SWARM_LOOP void hold_usual(const swarm_mover *mover, const swarm_patch *patch, const swarm_run *run,
                           const uint8_t *seed) {
    hold_inside(mover, patch, run, seed, false, SWARM_FULL_GRIP, SWARM_USUAL_GRAIN_BITS);
}

SWARM_LOOP void hold_in_runs(swarm_mover *mover, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    const uint32_t seeds = patch->group->seeds;
    bool is_repeat = false;
    for (uint32_t first = 0; count > 0;) {
        uint32_t wanted = count < seeds - first ? count : seeds - first;
        if (SWARM_RARELY(!patch->is_inside && wanted > SWARM_BATCH))
            wanted = SWARM_BATCH;
        swarm_run run = swarm_cursor_take(&mover->cursor, wanted, patch->group->flags & SWARM_GROUP_TINT_MASK);
        const uint8_t *seed = patch->seeds + first * SWARM_SEED_BYTES;
        if (SWARM_RARELY(!patch->is_inside))
            hold_at_edge(mover, patch, &run, seed, is_repeat, grip);
        else if (mover->stage.grain_bits != SWARM_USUAL_GRAIN_BITS || (is_repeat && grip != SWARM_FULL_GRIP))
            hold_any(mover, patch, &run, seed, is_repeat, grip);
        else if (grip != SWARM_FULL_GRIP)
            land_usual(mover, patch, &run, seed, grip);
        else if (is_repeat)
            repeat_usual(mover, patch, &run, seed);
        else
            hold_usual(mover, patch, &run, seed);
        count -= run.count;
        first += run.count;
        if (first == seeds) {
            first = 0;
            is_repeat = true;
        }
    }
}

void swarm_patch_hold_soft(swarm_mover *mover, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    /* Nearly every group is one plain run, and so short that the cost of getting to it counts. */
    if (SWARM_RARELY(!patch->is_inside || grip != SWARM_FULL_GRIP || count - 1 >= patch->group->seeds ||
                     count > mover->cursor.rest.count || mover->stage.grain_bits != SWARM_USUAL_GRAIN_BITS)) {
        hold_in_runs(mover, patch, count, grip);
        return;
    }
    swarm_run run = swarm_cursor_take_here(&mover->cursor, count, patch->group->flags & SWARM_GROUP_TINT_MASK);
    hold_inside(mover, patch, &run, patch->seeds, false, SWARM_FULL_GRIP, SWARM_USUAL_GRAIN_BITS);
}
