/* Adds the light of particles to the rows of sums. Each size of splat has its own way: see splat_kinds.h. */
#ifndef SWARM_SPLAT_H
#define SWARM_SPLAT_H

#include "../particles/store.h"
#include "light.h"

enum { SWARM_QUARTERS = 4, SWARM_EIGHTHS = 8, SWARM_LEVELS = SWARM_LEVEL_MASK + 1, SWARM_WIDE_PX = 4 };

/* For wide splats that start on one row of the ring: two words for its four rows. */
typedef struct {
    uint32_t light[SWARM_QUARTERS][SWARM_LEVELS][2];
    uint32_t kept[SWARM_QUARTERS][2]; /* all but the tint bits of the rows that it tints */
} swarm_wide_rows;

typedef union {
    /* 2x2: the left and right words to add. */
    uint32_t small[SWARM_QUARTERS][SWARM_EIGHTHS][SWARM_LEVELS][2];
    /* 3x3 and 4x4: the light of each row, times a weight for each column. */
    struct {
        uint8_t across[SWARM_EIGHTHS][SWARM_WIDE_PX];
        swarm_wide_rows down[SWARM_WIDE_PX];
    } wide;
    /* Larger ones: Q8 weights along one axis. */
    int32_t profile[SWARM_QUARTERS][SWARM_MAX_SPLAT_PX];
} swarm_splat_table;

typedef struct swarm_splatter {
    /* Adds one list of the particles that start on `row`, and widens `lit` to the columns where they start. */
    void (*add_list)(const struct swarm_splatter *self, swarm_particle *bank, uint32_t link, int32_t row,
                     swarm_span *lit);
    swarm_splat_table *table;
    swarm_word *sums; /* a ring of pairs of rows, after as much of the table as this size of splat uses */
    int32_t width, pairs, splat_px, subpixel_bits;
    uint32_t gather; /* multiplies the fields of a position into its place in the table */
    swarm_style style;
    int32_t exposure_q8; /* the light that a particle gives in all, for each level */
} swarm_splatter;

int32_t swarm_splatter_pairs(int32_t splat_px); /* of rows in the ring: a power of two */
size_t swarm_splatter_sum_bytes(int32_t width, int32_t splat_px);

/* The table and the sums together. A larger splat has more sums but a smaller table, so it often needs no more. */
size_t swarm_splatter_bytes(int32_t width, int32_t widest_splat_px);

/* Readies it for a frame, and may leave the sums dirty. `table` and `style` are set first. */
void swarm_splatter_set(swarm_splatter *splatter, const swarm_stage *stage, int32_t exposure_q8);

/* Adds the particles that start on `row` of the stage, and returns the columns that they touch. */
SWARM_INLINE swarm_span swarm_splatter_add_row(const swarm_splatter *splatter, const swarm_store *store, int32_t row) {
    swarm_span lit = SWARM_NO_SPAN;
    const uint16_t *head = &store->shown[row];
    for (uint32_t bank = 0; bank < store->bank_count; bank += 2, head += 2 * store->rows) {
        size_t first = (size_t)(bank / 2) * (store->bank_size + 1);
        if (head[0] != 0)
            splatter->add_list(splatter, store->halves[0] + first, head[0], row, &lit);
        if (head[store->rows] != 0)
            splatter->add_list(splatter, store->halves[1] + first, head[store->rows], row, &lit);
    }
    return lit.left > lit.right ? SWARM_NO_SPAN : (swarm_span){lit.left, lit.right + splatter->splat_px};
}

/* A row's sums, at every second element. */
SWARM_INLINE swarm_half *swarm_splatter_row(const swarm_splatter *splatter, int32_t row) {
    return (swarm_half *)&splatter->sums[((row >> 1) & (splatter->pairs - 1)) * splatter->width] + (row & 1);
}

#endif
