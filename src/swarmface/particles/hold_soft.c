/* Holds a cell's soft particles. These are the hottest loops of the swarm, and most groups are so short that the cost
 * of getting to them counts too. */
#include "flat_cell.h"

/* A copy of a seed is its first two bytes as the speeds, its tint as the particle's own, and the top five bits of its
 * light in the bits of y that are too fine to be drawn. */
#define COPIED_LIGHT 0x001F0000U

/* With more particles than seeds, the group is laid down again and again. Each pass is the same even stipple at another
 * moment of its flow, moved a little aside as a whole, so the passes add up to a smoother picture, not to clumps. */
typedef struct {
    uint32_t layer_flip; /* the bits to change in a seed's second byte */
    uint32_t aside;      /* packed subpixels */
} pass;

SWARM_INLINE pass pass_number(const swarm_context *context, uint32_t number) {
    /* Seeds on a lattice stand closer, and passes that stepped past the next one would show as stripes. */
    int32_t square = context->face.oval != NULL ? SWARM_PASS_SPREAD * 3 / 4 : SWARM_PASS_SPREAD;
    int32_t spread = (square * context->stage.face.scale_q4) >> 8;
    /* Steps of 0.394 and 0.145 keep the passes well apart. Neither is near a third or a quarter, which would fall on
     * the seeds' own grid. */
    swarm_vec aside = swarm_spread(number * 0x64DD251FU + SWARM_BOTH(0x8000U), spread, spread);
    uint32_t layer = (number & 1U) << 2 | (number & 2U) | (number >> 2 & 1U); /* as far as can be from those before */
    return (pass){layer * SWARM_FLOWS, swarm_pack(aside.x, aside.y)};
}

/* A cell's axes, arranged so that a seed's whole first byte can multiply `across`. */
typedef struct {
    uint32_t origin, across, down;
} axes;

SWARM_INLINE axes axes_of(const swarm_flat_cell *cell, uint32_t aside) {
    return (axes){2 * cell->half_centre + aside - SWARM_CELL_MIDDLE * (cell->across + cell->down), cell->across,
                  cell->down - 16 * cell->across};
}

SWARM_INLINE uint32_t home_of(axes plane, uint32_t place_in_cell) {
    return plane.origin + place_in_cell * plane.across + (place_in_cell >> 4) * plane.down;
}

SWARM_INLINE uint32_t level_of(uint32_t light, uint32_t step, uint32_t gain) {
    return (swarm_level_of(step) * (light * gain)) >> 16;
}

SWARM_INLINE void hold_one(swarm_particle *particle, uint32_t position, uint32_t level, uint32_t tint, uint32_t link,
                           uint16_t *heads, int32_t subpixel_bits) {
    if (SWARM_RARELY(level == 0))
        particle->position = swarm_unlit(position);
    else
        swarm_enlist(particle, swarm_lit(position, level), tint, link, heads, subpixel_bits);
}

/* For a cell that is inside the stage. Its callers pass constants where they can. */
SWARM_INLINE void hold_inside(const swarm_context *context, const swarm_flat_cell *cell, const uint8_t *seed,
                              swarm_run run, pass now, uint32_t grip, int32_t subpixel_bits) {
    const uint32_t *steps = context->flow.steps;
    const axes plane = axes_of(cell, now.aside);
    const uint32_t gain = cell->gain;
    for (swarm_particle *particle = run.first, *end = particle + run.count; particle != end; particle++) {
        uint32_t step = steps[seed[1] ^ now.layer_flip];
        uint32_t position = home_of(plane, seed[0]) + step;
        if (grip != SWARM_FULL_GRIP)
            position = swarm_approach(particle->position, position, grip);
        hold_one(particle, position, level_of(seed[2], step, gain), swarm_tint_in(seed[2]), run.link, run.heads,
                 subpixel_bits);
        seed += SWARM_SEED_BYTES;
        run.link += sizeof *particle;
    }
}

SWARM_LOOP void hold_any(const swarm_context *context, const swarm_flat_cell *cell, const uint8_t *seed,
                         const swarm_run *run, const pass *now, uint32_t grip) {
    hold_inside(context, cell, seed, *run, *now, grip, context->stage.subpixel_bits);
}

/* Near the stage's edge, x and y are worked out apart, so that a particle beyond it cannot wrap round. */
SWARM_APART void hold_at_edge(const swarm_context *context, const swarm_flat_cell *cell, const uint8_t *seed,
                              const swarm_run *run, const pass *now, uint32_t grip) {
    swarm_mark marks[SWARM_BATCH];
    for (uint32_t i = 0; i < run->count; i++, seed += SWARM_SEED_BYTES) {
        uint32_t step = context->flow.steps[seed[1] ^ now->layer_flip];
        swarm_vec at =
            swarm_add(swarm_cell_point(cell, 2 * (seed[0] & 15), 2 * (seed[0] >> 4)), swarm_unpack(step + now->aside));
        marks[i] = (swarm_mark){swarm_stage_position(&context->stage, at.x, at.y, level_of(seed[2], step, cell->gain)),
                                swarm_tint_in(seed[2])};
    }
    swarm_land(&context->stage, run, marks, grip);
}

/* Every case: at the edge, across two banks, or in many passes. */
SWARM_APART void hold_in_runs(swarm_context *context, const swarm_flat_cell *cell, uint32_t count, uint32_t grip) {
    for (uint32_t number = 0; count > 0; number++) {
        const pass now = pass_number(context, number);
        uint32_t left = count < cell->group->seeds ? count : cell->group->seeds;
        count -= left;
        for (const uint8_t *seed = cell->seeds; left > 0;) {
            swarm_run run =
                swarm_cursor_take(&context->cursor, cell->is_inside || left < SWARM_BATCH ? left : SWARM_BATCH);
            (cell->is_inside ? hold_any : hold_at_edge)(context, cell, seed, &run, &now, grip);
            seed += run.count * SWARM_SEED_BYTES;
            left -= run.count;
        }
    }
}

/* The second pass, and the seeds that it shares with the first, which saves working out their homes again. */
SWARM_APART SWARM_FOR_SPEED void hold_twins(const swarm_context *context, const swarm_flat_cell *cell, uint32_t twins) {
    const uint32_t *steps = context->flow.steps;
    const pass second = pass_number(context, 1);
    const axes plane = axes_of(cell, 0);
    const uint32_t seeds = cell->group->seeds;
    const uint32_t gain = cell->gain;
    const uint8_t *seed = cell->seeds;
    swarm_run run = context->cursor.rest;
    for (swarm_particle *particle = run.first, *end = particle + twins; particle != end; particle++) {
        const uint32_t home = home_of(plane, seed[0]);
        const uint32_t light = seed[2];
        const uint32_t step = steps[seed[1]];
        const uint32_t twin_step = steps[seed[1] ^ second.layer_flip];
        hold_one(particle, home + step, level_of(light, step, gain), swarm_tint_in(light), run.link, run.heads,
                 SWARM_USUAL_SUBPIXEL_BITS);
        hold_one(particle + seeds, home + second.aside + twin_step, level_of(light, twin_step, gain),
                 swarm_tint_in(light), run.link + seeds * (uint32_t)sizeof *particle, run.heads,
                 SWARM_USUAL_SUBPIXEL_BITS);
        seed += SWARM_SEED_BYTES;
        run.link += sizeof *particle;
    }
}

SWARM_LOOP void hold_singles(swarm_context *context, const swarm_flat_cell *cell, uint32_t count, uint32_t twins) {
    swarm_run run = swarm_cursor_take_here(&context->cursor, count);
    run = (swarm_run){run.first + twins, count - 2 * twins, run.link + twins * (uint32_t)sizeof(swarm_particle),
                      run.heads};
    hold_inside(context, cell, cell->seeds + twins * SWARM_SEED_BYTES, run, (pass){0, 0}, SWARM_FULL_GRIP,
                SWARM_USUAL_SUBPIXEL_BITS);
}

SWARM_HOT void swarm_cell_hold_soft(swarm_context *context, const swarm_flat_cell *cell, uint32_t count,
                                    uint32_t grip) {
    const uint32_t seeds = cell->group->seeds;
    const bool is_one_run = cell->is_inside && count <= context->cursor.rest.count;
    if (is_one_run && count <= 2 * seeds && grip == SWARM_FULL_GRIP &&
        context->stage.subpixel_bits == SWARM_USUAL_SUBPIXEL_BITS) {
        if (count > seeds)
            hold_twins(context, cell, count - seeds);
        hold_singles(context, cell, count, count > seeds ? count - seeds : 0);
    } else if (is_one_run && count <= seeds) {
        swarm_run run = swarm_cursor_take_here(&context->cursor, count);
        hold_any(context, cell, cell->seeds, &run, &(pass){0, 0}, grip);
    } else {
        hold_in_runs(context, cell, count, grip);
    }
}

void swarm_cell_hold_and_copy(swarm_context *context, const swarm_flat_cell *cell, uint32_t count, uint32_t grip) {
    SWARM_ASSERT(count <= cell->group->seeds);
    swarm_cursor cursor = context->cursor;
    swarm_cell_hold_soft(context, cell, count, grip);
    for (const uint8_t *seed = cell->seeds; count > 0;) {
        swarm_run run = swarm_cursor_take(&cursor, count);
        for (swarm_particle *particle = run.first; particle < run.first + run.count; particle++) {
            particle->position = (particle->position & ~COPIED_LIGHT) | ((uint32_t)seed[2] << 13 & COPIED_LIGHT);
            particle->next = (uint16_t)(swarm_link_in(particle->next) | swarm_tint_in(seed[2]));
            particle->speed_x = seed[0];
            particle->speed_y = seed[1];
            seed += SWARM_SEED_BYTES;
        }
        count -= run.count;
    }
}

SWARM_HOT void swarm_cell_hold_copied(swarm_context *context, const swarm_flat_cell *cell, uint32_t count,
                                      uint32_t grip) {
    if (SWARM_RARELY(!cell->is_inside || count > context->cursor.rest.count)) {
        swarm_cell_hold_and_copy(context, cell, count, grip);
        return;
    }
    swarm_run run = swarm_cursor_take_here(&context->cursor, count);
    const uint32_t *steps = context->flow.steps;
    const axes plane = axes_of(cell, 0);
    const uint32_t half_gain = cell->gain / 2;
    const swarm_particle *end = run.first + count;
    swarm_particle *particle = run.first;
    do {
        uint32_t light = particle->position & COPIED_LIGHT;
        uint32_t step = steps[particle->speed_y];
        uint32_t level = (swarm_level_of(step) * half_gain * light) >> 28;
        /* Its place is not needed while it is unlit: it is let go unseen, and lands from anywhere. */
        if (SWARM_RARELY(level == 0)) {
            particle->position = swarm_unlit(particle->position);
        } else {
            uint32_t position = (home_of(plane, particle->speed_x) + step) & ~(COPIED_LIGHT | SWARM_LEVEL_MASK);
            swarm_enlist(particle, position | light | level, swarm_tint_in(particle->next), run.link, run.heads,
                         SWARM_USUAL_SUBPIXEL_BITS);
        }
        run.link += sizeof *particle;
    } while (++particle != end);
}
