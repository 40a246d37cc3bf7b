/* The loops that hold a patch's soft particles: the hottest of the swarm. Most groups are so short that the cost of
 * getting to them counts, so these are inlined into the walk over the skin. */
#ifndef SWARM_PATCH_LOOPS_H
#define SWARM_PATCH_LOOPS_H

#include "patch.h"

/* With more particles than seeds, the group is laid down again and again. Each pass is the same even stipple at another
 * moment of its flow, moved a little aside as a whole, so the passes add up to a smoother picture, not to clumps. */
typedef struct {
    uint32_t layer_flip; /* the bits to change in a seed's second byte */
    uint32_t aside;      /* packed subpixels */
} swarm_pass;

swarm_pass swarm_pass_number(const swarm_stage *stage, uint32_t number);

/* A patch's axes, arranged so that a seed's whole first byte can multiply `across`. */
typedef struct {
    uint32_t origin, across, down;
} swarm_patch_axes;

SWARM_INLINE swarm_patch_axes swarm_axes_of(const swarm_patch *patch, uint32_t aside) {
    return (swarm_patch_axes){2 * patch->half_centre + aside - SWARM_PATCH_MIDDLE * (patch->across + patch->down),
                              patch->across, patch->down - 16 * patch->across};
}

SWARM_INLINE uint32_t swarm_home_of(swarm_patch_axes axes, uint32_t place_in_cell) {
    return axes.origin + place_in_cell * axes.across + (place_in_cell >> 4) * axes.down;
}

SWARM_INLINE uint32_t swarm_seed_level(uint32_t light, uint32_t step, uint32_t gain) {
    return (swarm_level_of(step) * light * gain) >> 16;
}

/* For a patch that is inside the stage. Its callers pass constants where they can. */
SWARM_INLINE void swarm_hold_seeds(const swarm_context *context, const swarm_patch *patch, const uint8_t *seed,
                                   swarm_run run, swarm_pass pass, uint32_t grip, int32_t subpixel_bits) {
    const uint32_t *steps = context->flow.steps;
    const swarm_patch_axes axes = swarm_axes_of(patch, pass.aside);
    const uint32_t gain = patch->gain;
    const swarm_particle *end = run.first + run.count;
    swarm_particle *particle = run.first;
    do {
        uint32_t step = steps[seed[1] ^ pass.layer_flip];
        uint32_t position = swarm_home_of(axes, seed[0]) + step;
        if (grip != SWARM_FULL_GRIP)
            position = swarm_approach(particle->position, position, grip);
        uint32_t level = swarm_seed_level(seed[2], step, gain);
        if (SWARM_RARELY(level == 0))
            particle->position = swarm_unlit(position);
        else
            swarm_enlist(particle, swarm_lit(position, level), swarm_tint_in(seed[2]), run.link, run.heads,
                         subpixel_bits);
        seed += SWARM_SEED_BYTES;
        run.link += sizeof *particle;
    } while (++particle != end);
}

/* A copy of a seed is its first two bytes as the speeds, its tint as the particle's own, and the top five bits of its
 * light in the bits of y that are too fine to be drawn. */
#define SWARM_COPIED_LIGHT 0x001F0000U

/* The same from those copies. It reads no flash, whose misses cost more than the work. */
SWARM_INLINE void swarm_hold_copies(const swarm_context *context, const swarm_patch *patch, swarm_run run) {
    const uint32_t *steps = context->flow.steps;
    const swarm_patch_axes axes = swarm_axes_of(patch, 0);
    const uint32_t half_gain = patch->gain / 2;
    const swarm_particle *end = run.first + run.count;
    swarm_particle *particle = run.first;
    do {
        uint32_t light = particle->position & SWARM_COPIED_LIGHT;
        uint32_t step = steps[particle->speed_y];
        uint32_t position =
            ((swarm_home_of(axes, particle->speed_x) + step) & ~(SWARM_COPIED_LIGHT | SWARM_LEVEL_MASK)) | light;
        uint32_t level = (swarm_level_of(step) * half_gain * light) >> 28;
        if (SWARM_RARELY(level == 0))
            particle->position = position;
        else
            swarm_enlist(particle, position | level, swarm_tint_in(particle->next), run.link, run.heads,
                         SWARM_USUAL_SUBPIXEL_BITS);
        run.link += sizeof *particle;
    } while (++particle != end);
}

#endif
