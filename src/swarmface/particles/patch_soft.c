/* Soft particles in every case: landing, at the stage's edge, across two banks, or in many passes. */
#include "patch_loops.h"

swarm_pass swarm_pass_number(const swarm_stage *stage, uint32_t number) {
    int32_t spread = (SWARM_PASS_SPREAD * stage->face.scale_q4) >> 8;
    swarm_vec aside = swarm_spread(swarm_even_point(number) + SWARM_BOTH(0x8000U), spread, spread);
    uint32_t layer = (number & 1U) << 2 | (number & 2U) | (number >> 2 & 1U); /* as far as can be from those before */
    return (swarm_pass){layer * SWARM_FLOWS, swarm_pack(aside.x, aside.y)};
}

/* Near the stage's edge, x and y are worked out apart, so that a particle beyond it cannot wrap round. */
SWARM_APART void hold_at_edge(const swarm_context *context, const swarm_patch *patch, const uint8_t *seed,
                              const swarm_run *run, swarm_pass pass, uint32_t grip) {
    swarm_mark marks[SWARM_BATCH];
    for (uint32_t i = 0; i < run->count; i++, seed += SWARM_SEED_BYTES) {
        uint32_t step = context->flow.steps[seed[1] ^ pass.layer_flip];
        swarm_vec at = swarm_add(swarm_patch_point(patch, 2 * (seed[0] & 15), 2 * (seed[0] >> 4)),
                                 swarm_unpack(step + pass.aside));
        marks[i] = (swarm_mark){
            swarm_stage_position(&context->stage, at.x, at.y, swarm_seed_level(seed[2], step, patch->gain)),
            swarm_tint_in(seed[2])};
    }
    swarm_land(&context->stage, run, marks, grip);
}

SWARM_HOT void swarm_patch_hold_soft(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    swarm_pass pass = {0, 0};
    for (uint32_t number = 1, done = 0; count > 0;) {
        if (done == patch->group->seeds) {
            pass = swarm_pass_number(&context->stage, number++);
            done = 0;
        }
        int32_t most = patch->is_inside ? (int32_t)count : swarm_min((int32_t)count, SWARM_BATCH);
        swarm_run run =
            swarm_cursor_take(&context->cursor, (uint32_t)swarm_min(most, patch->group->seeds - (int32_t)done));
        const uint8_t *seed = patch->seeds + done * SWARM_SEED_BYTES;
        if (patch->is_inside)
            swarm_hold_seeds(context, patch, seed, run, pass, grip, context->stage.subpixel_bits);
        else
            hold_at_edge(context, patch, seed, &(swarm_run){run.first, run.count, run.link, run.heads}, pass, grip);
        done += run.count;
        count -= run.count;
    }
}

void swarm_patch_hold_and_copy(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip) {
    SWARM_ASSERT(count <= patch->group->seeds);
    swarm_cursor cursor = context->cursor;
    swarm_patch_hold_soft(context, patch, count, grip);
    for (const uint8_t *seed = patch->seeds; count > 0;) {
        swarm_run run = swarm_cursor_take(&cursor, count);
        for (swarm_particle *particle = run.first; particle < run.first + run.count; particle++) {
            particle->position =
                (particle->position & ~SWARM_COPIED_LIGHT) | ((uint32_t)seed[2] << 13 & SWARM_COPIED_LIGHT);
            particle->next = (uint16_t)(swarm_link_in(particle->next) | swarm_tint_in(seed[2]));
            particle->speed_x = seed[0];
            particle->speed_y = seed[1];
            seed += SWARM_SEED_BYTES;
        }
        count -= run.count;
    }
}
