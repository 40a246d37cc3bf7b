#include "patch.h"

/* With more particles than seeds, the group is laid down again and again. Each pass is the same even stipple at another
 * moment of its flow, moved a little aside as a whole, so the passes add up to a smoother picture, not to clumps. */
typedef struct {
    const uint8_t *seed; /* the next */
    uint32_t layer_flip; /* the bits to change in a seed's second byte */
    uint32_t aside;      /* packed subpixels */
} pass;

SWARM_INLINE pass pass_number(const swarm_context *context, const swarm_patch *patch, uint32_t number) {
    if (number == 0)
        return (pass){.seed = patch->seeds};
    int32_t spread = (SWARM_PASS_SPREAD * context->stage.face.scale_q4) >> 8;
    swarm_vec aside = swarm_spread(swarm_even_point(number) + SWARM_BOTH(0x8000U), spread, spread);
    uint32_t layer = (number & 1U) << 2 | (number & 2U) | (number >> 2 & 1U); /* as far as can be from those before */
    return (pass){patch->seeds, layer * SWARM_FLOWS, swarm_pack(aside.x, aside.y)};
}

/* A patch's axes, arranged so that a seed's whole first byte can multiply `across`. */
typedef struct {
    uint32_t origin, across, down;
} axes;

SWARM_INLINE axes axes_of(const swarm_patch *patch, uint32_t aside) {
    return (axes){2 * patch->half_centre + aside - SWARM_PATCH_MIDDLE * (patch->across + patch->down), patch->across,
                  patch->down - 16 * patch->across};
}

SWARM_INLINE uint32_t home_of(axes patch, uint32_t place_in_cell) {
    return patch.origin + place_in_cell * patch.across + (place_in_cell >> 4) * patch.down;
}

SWARM_INLINE uint32_t level_of(uint32_t light, uint32_t step, uint32_t gain) {
    return (swarm_level_of(step) * light * gain) >> 16;
}

/* Its callers pass constants where they can. */
SWARM_INLINE void hold_inside(const swarm_context *context, const swarm_patch *patch, swarm_run run, pass now,
                              uint32_t grip, int32_t subpixel_bits) {
    const uint32_t *steps = context->flow.steps;
    const axes cell = axes_of(patch, now.aside);
    const uint32_t gain = patch->gain;
    const swarm_particle *end = run.first + run.count;
    swarm_particle *particle = run.first;
    do {
        uint32_t step = steps[now.seed[1] ^ now.layer_flip];
        uint32_t position = home_of(cell, now.seed[0]) + step;
        if (grip != SWARM_FULL_GRIP)
            position = swarm_approach(particle->position, position, grip);
        uint32_t level = level_of(now.seed[2], step, gain);
        if (SWARM_RARELY(level == 0))
            particle->position = swarm_unlit(position);
        else
            swarm_enlist(particle, swarm_lit(position, level), swarm_tint_in(now.seed[2]), run.link, run.heads,
                         subpixel_bits);
        now.seed += SWARM_SEED_BYTES;
        run.link += sizeof *particle;
    } while (++particle != end);
}

SWARM_APART SWARM_FOR_SPEED void hold_any(const swarm_context *context, const swarm_patch *patch, const swarm_run *run,
                                          const pass *now, uint32_t grip) {
    hold_inside(context, patch, *run, *now, grip, context->stage.subpixel_bits);
}

/* Near the stage's edge, x and y are worked out apart, so that a particle beyond it cannot wrap round. */
SWARM_APART void hold_at_edge(const swarm_context *context, const swarm_patch *patch, const swarm_run *run,
                              const pass *now, uint32_t grip) {
    swarm_mark marks[SWARM_BATCH];
    const uint8_t *seed = now->seed;
    for (uint32_t i = 0; i < run->count; i++, seed += SWARM_SEED_BYTES) {
        uint32_t step = context->flow.steps[seed[1] ^ now->layer_flip];
        swarm_vec at = swarm_add(swarm_patch_point(patch, 2 * (seed[0] & 15), 2 * (seed[0] >> 4)),
                                 swarm_unpack(step + now->aside));
        marks[i] = (swarm_mark){swarm_stage_position(&context->stage, at.x, at.y, level_of(seed[2], step, patch->gain)),
                                swarm_tint_in(seed[2])};
    }
    swarm_land(&context->stage, run, marks, grip);
}

SWARM_APART void hold_pass(swarm_context *context, const swarm_patch *patch, pass now, uint32_t count, uint32_t grip) {
    while (count > 0) {
        swarm_run run =
            swarm_cursor_take(&context->cursor, patch->is_inside || count < SWARM_BATCH ? count : SWARM_BATCH);
        (patch->is_inside ? hold_any : hold_at_edge)(context, patch, &run, &now, grip);
        now.seed += run.count * SWARM_SEED_BYTES;
        count -= run.count;
    }
}

/* Nearly every pass is one plain run, and so short that the cost of getting to it counts. */
SWARM_HOT void swarm_patch_hold_soft(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    const bool is_plain = patch->is_inside && grip == SWARM_FULL_GRIP && count <= context->cursor.rest.count;
    for (uint32_t number = 0; count > 0; number++) {
        uint32_t taken = count < patch->group->seeds ? count : patch->group->seeds;
        pass now = pass_number(context, patch, number);
        if (SWARM_RARELY(!is_plain))
            hold_pass(context, patch, now, taken, grip);
        else
            hold_inside(context, patch, swarm_cursor_take_here(&context->cursor, taken), now, SWARM_FULL_GRIP,
                        context->stage.subpixel_bits);
        count -= taken;
    }
}

/* A copy of a seed is its first two bytes as the speeds, its tint as the particle's own, and the top five bits of its
 * light in the bits of y that are too fine to be drawn. */
#define COPIED_LIGHT 0x001F0000U

void swarm_patch_hold_and_copy(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    SWARM_ASSERT(count <= patch->group->seeds);
    swarm_cursor cursor = context->cursor;
    swarm_patch_hold_soft(context, patch, count, grip);
    for (const uint8_t *seed = patch->seeds; count > 0;) {
        swarm_run run = swarm_cursor_take(&cursor, count);
        for (swarm_particle *particle = run.first; particle < run.first + run.count; particle++) {
            *particle =
                (swarm_particle){(particle->position & ~COPIED_LIGHT) | ((uint32_t)seed[2] << 13 & COPIED_LIGHT),
                                 (uint16_t)(swarm_link_in(particle->next) | swarm_tint_in(seed[2])), seed[0], seed[1]};
            seed += SWARM_SEED_BYTES;
        }
        count -= run.count;
    }
}

/* The hottest loop of the swarm. */
SWARM_HOT void swarm_patch_hold_copied(swarm_context *context, const swarm_patch *patch, uint32_t count,
                                       uint32_t grip) {
    if (SWARM_RARELY(!patch->is_inside || count > context->cursor.rest.count)) {
        swarm_patch_hold_and_copy(context, patch, count, grip);
        return;
    }
    swarm_run run = swarm_cursor_take_here(&context->cursor, count);
    const uint32_t *steps = context->flow.steps;
    const axes cell = axes_of(patch, 0);
    const uint32_t half_gain = patch->gain / 2;
    const swarm_particle *end = run.first + count;
    swarm_particle *particle = run.first;
    do {
        uint32_t light = particle->position & COPIED_LIGHT;
        uint32_t step = steps[particle->speed_y];
        uint32_t position = ((home_of(cell, particle->speed_x) + step) & ~(COPIED_LIGHT | SWARM_LEVEL_MASK)) | light;
        uint32_t level = (swarm_level_of(step) * half_gain * light) >> 28;
        if (SWARM_RARELY(level == 0))
            particle->position = position;
        else
            swarm_enlist(particle, position | level, swarm_tint_in(particle->next), run.link, run.heads,
                         SWARM_USUAL_SUBPIXEL_BITS);
        run.link += sizeof *particle;
    } while (++particle != end);
}
