/* 3x3 and 4x4 splats. One multiplication weighs two rows of a column, so a splat costs six or eight. */
#include "splat_kinds.h"

enum { ACROSS_TOTAL = 32 };

SWARM_INLINE uint32_t weighed(uint32_t rows, uint32_t weight) {
    SWARM_ASSERT((rows & 0xFFFFU) * weight < SWARM_SUM_CARRY && (rows >> 16) * weight < SWARM_SUM_CARRY);
    return rows * weight & SWARM_BOTH(SWARM_SUM_LIGHT);
}

SWARM_APART void saturate(swarm_word *upper, swarm_word *lower, int32_t columns) {
    for (int32_t x = 0; x < columns; x++) {
        upper[x] = swarm_sums_saturated(upper[x]);
        lower[x] = swarm_sums_saturated(lower[x]);
    }
}

/* The faintest row and column keep their tint, or tints would meet in large squares. */
SWARM_INLINE void tint_splat(swarm_word *sums, uint32_t tint, uint32_t core, int32_t columns) {
    SWARM_UNROLLED
    for (int32_t x = 0; x < columns; x++)
        sums[x] = swarm_sums_tinted(sums[x], tint, core);
}

SWARM_INLINE void add_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                           swarm_span *lit, int32_t columns) {
    const int32_t bits = splatter->subpixel_bits;
    const int32_t width = splatter->width;
    const uint32_t(*down)[SWARM_LEVELS][2] = splatter->table.wide.down[row % SWARM_WIDE_PX];
    const uint32_t(*core)[2] = splatter->table.wide.core[row % SWARM_WIDE_PX];
    swarm_word *sums = splatter->sums;
    swarm_span starts = *lit;
    do {
        const swarm_particle *particle = swarm_follow(bank, link);
        uint32_t position = particle->position;
        link = particle->next;
        uint32_t quarter = (position >> (14 + bits)) % SWARM_QUARTERS;
        const uint32_t *rows = down[quarter][swarm_level_of(position)];
        const uint32_t upper_rows = rows[0];
        const uint32_t lower_rows = rows[1];
        const uint8_t *across = splatter->table.wide.across[(position >> (bits - 3)) % SWARM_EIGHTHS];
        int32_t column = (int32_t)swarm_column_of(position, bits);
        SWARM_ASSERT(column + columns <= width);
        if (SWARM_RARELY(column < starts.left))
            starts.left = column;
        if (SWARM_RARELY(column > starts.right))
            starts.right = column;
        swarm_word *upper = sums + column;
        swarm_word *lower = upper + width;
        uint32_t all = 0;
        SWARM_UNROLLED
        for (int32_t x = 0; x < columns; x++) {
            uint32_t weight = across[x];
            uint32_t upper_sums = upper[x] + weighed(upper_rows, weight);
            uint32_t lower_sums = lower[x] + weighed(lower_rows, weight);
            upper[x] = upper_sums;
            lower[x] = lower_sums;
            all |= upper_sums | lower_sums;
        }
        if (SWARM_RARELY(swarm_sums_overflowed(all)))
            saturate(upper, lower, columns);
        if (swarm_tint_in(link) != 0) {
            int32_t first = columns == SWARM_WIDE_PX && across[0] < across[SWARM_WIDE_PX - 1];
            tint_splat(upper + first, swarm_tint_in(link), core[quarter][0], 3);
            tint_splat(lower + first, swarm_tint_in(link), core[quarter][1], 3);
        }
    } while (!swarm_ends_list(link));
    *lit = starts;
}

SWARM_LOOP void add_3x3_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                             swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, 3);
}

SWARM_LOOP void add_4x4_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                             swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, 4);
}

/* Returns the greatest weight. */
static int32_t tabulate_columns(swarm_splatter *splatter) {
    int32_t greatest = 0;
    for (int32_t eighth = 0; eighth < SWARM_EIGHTHS; eighth++) {
        /* On a large frame the lowest bits of an eighth are the level's, so they must not count. */
        int32_t spare = (1 << (SWARM_USUAL_SUBPIXEL_BITS - splatter->subpixel_bits)) - 1;
        int32_t weights[SWARM_WIDE_PX];
        swarm_splat_profile(splatter->splat_px, 2 * (eighth & ~spare) + spare + 1, ACROSS_TOTAL, weights);
        for (int32_t x = 0; x < splatter->splat_px; x++) {
            splatter->table.wide.across[eighth][x] = (uint8_t)weights[x];
            greatest = swarm_max(greatest, weights[x]);
        }
    }
    return greatest;
}

void swarm_prepare_wide_splats(swarm_splatter *splatter) {
    const int32_t brightest = (SWARM_SUM_CARRY - 1) / tabulate_columns(splatter);
    for (int32_t quarter = 0; quarter < SWARM_QUARTERS; quarter++) {
        int32_t weights_q8[SWARM_WIDE_PX] = {0};
        swarm_splat_profile(splatter->splat_px, 4 * quarter + 2, 256, weights_q8);
        int32_t rim = weights_q8[0] < weights_q8[SWARM_WIDE_PX - 1] ? 0 : SWARM_WIDE_PX - 1;
        for (int32_t y = 0; y < SWARM_WIDE_PX; y++) {
            for (int32_t first = 0; first < SWARM_WIDE_PX; first++)
                ((swarm_half *)splatter->table.wide.core[first][quarter])[(first + y) % SWARM_WIDE_PX] =
                    y == rim ? 0 : SWARM_SUM_TINT;
            for (uint32_t level = 0; level < SWARM_LEVELS; level++) {
                /* The products are rounded down, which the 1 makes up for. */
                int32_t light_q16 = swarm_light_of_level_q8(splatter, level) * weights_q8[y];
                int32_t added = light_q16 == 0 ? 0 : 1 + (light_q16 >> 12) / ACROSS_TOTAL;
                for (int32_t first = 0; first < SWARM_WIDE_PX; first++)
                    ((swarm_half *)splatter->table.wide.down[first][quarter][level])[(first + y) % SWARM_WIDE_PX] =
                        (uint16_t)swarm_min(added, brightest);
            }
        }
    }
    splatter->add_list = splatter->splat_px == 3 ? add_3x3_list : add_4x4_list;
}
