/* Adds the light of particles to the rows of sums. */
#ifndef SWARM_SPLAT_H
#define SWARM_SPLAT_H

#include "../../swarmface.h"
#include "../particles/store.h"
#include "light.h"

enum { SWARM_SPLAT_TABLE_WORDS = 1024 };

typedef struct swarm_splatter {
    /* Adds the particles that start on `row`, and returns the columns that they touch. */
    swarm_span (*add_row)(struct swarm_splatter *self, const swarm_store *store, int32_t row);
    swarm_word *sums; /* a ring of pairs of rows */
    int32_t width, pairs, splat_px, grain_bits;
    swarm_style style;
    int32_t exposure_q8; /* the light that a particle gives in all, for each level */
    union {
        /* 2x2 splats: the left and right words to add, by quarter row, eighth column and level. */
        uint32_t words[SWARM_SPLAT_TABLE_WORDS];
        uint16_t halves[2 * SWARM_SPLAT_TABLE_WORDS];
        /* Larger ones: Q8 weights along one axis, by quarter pixel. */
        uint16_t profile[4][SWARM_MAX_SPLAT_PX];
    } table;
} swarm_splatter;

size_t swarm_splatter_sum_bytes(int32_t width, int32_t splat_px);
void swarm_splatter_start(swarm_splatter *splatter, swarm_word *sums, const swarm_stage *stage, swarm_style style);
void swarm_splatter_expose(swarm_splatter *splatter, int32_t exposure_q8);

/* A row's sums, at every second element. */
SWARM_INLINE swarm_half *swarm_splatter_row(const swarm_splatter *splatter, int32_t row) {
    return (swarm_half *)&splatter->sums[((row >> 1) & (splatter->pairs - 1)) * splatter->width] + (row & 1);
}

#endif
