/* 3x3 and 4x4 splats. One multiplication weighs two rows of a column, so a splat costs six or eight. */
#include "splat_kinds.h"

enum { ACROSS_TOTAL = 32 };

SWARM_INLINE uint32_t weighed(uint32_t rows, uint32_t weight) {
    SWARM_ASSERT((rows & 0xFFFFU) * weight < SWARM_SUM_CARRY && (rows >> 16) * weight < SWARM_SUM_CARRY);
    return rows * weight & SWARM_BOTH(SWARM_SUM_LIGHT);
}

/* The byte offset of a position's rows in `down`. One multiplication brings its quarter next to its level. */
SWARM_INLINE uint32_t rows_offset(uint32_t position, uint32_t fields, uint32_t gather) {
    return ((position & fields) * gather) >> 23;
}

SWARM_INLINE void add_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                           swarm_span *lit, int32_t columns, int32_t bits) {
    SWARM_ASSERT(bits == splatter->subpixel_bits);
    const int32_t width = splatter->width;
    const uint32_t fields = 3U << (14 + bits) | SWARM_LEVEL_MASK;
    const uint32_t gather = splatter->gather;
    const swarm_splat_table *table = splatter->table;
    const swarm_wide_rows *down = &table->wide.down[(uint32_t)row % SWARM_WIDE_PX];
    SWARM_SETTLE(down);
    swarm_word *sums = splatter->sums;
    swarm_word *least = sums + width;
    swarm_word *greatest = sums;
    do {
        const swarm_particle *particle = swarm_follow(bank, link);
        uint32_t position = particle->position;
        link = particle->next;
        uint32_t offset = rows_offset(position, fields, gather);
        const swarm_word *rows = (const void *)((const uint8_t *)down->light + offset);
        const uint8_t *across =
            (const uint8_t *)table->wide.across + ((position >> (bits - 5)) & (SWARM_EIGHTHS - 1) * SWARM_WIDE_PX);
        swarm_word *upper = swarm_sums_at(sums, position, bits);
        swarm_word *lower = upper + width;
        SWARM_ASSERT(upper + columns <= sums + width);
        if (SWARM_RARELY(upper < least))
            least = upper;
        if (SWARM_RARELY(upper > greatest))
            greatest = upper;
        uint32_t made[2][SWARM_WIDE_PX];
        SWARM_UNROLLED
        for (int32_t x = 0; x < columns; x++) {
            made[0][x] = upper[x] + weighed(rows[0], across[x]);
            made[1][x] = lower[x] + weighed(rows[1], across[x]);
        }
        if (SWARM_RARELY(swarm_tint_in(link) != 0)) {
            const uint32_t *keeps = down->kept[offset / sizeof down->light[0]];
            uint32_t tint_bits = swarm_tint_bits(swarm_tint_in(link));
            link = swarm_link_in(link);
            SWARM_UNROLLED
            for (int32_t x = 0; x < columns; x++) {
                made[0][x] = swarm_sums_tinted(made[0][x], tint_bits & ~keeps[0], keeps[0]);
                made[1][x] = swarm_sums_tinted(made[1][x], tint_bits & ~keeps[1], keeps[1]);
            }
        }
        uint32_t all = 0;
        SWARM_UNROLLED
        for (int32_t x = 0; x < columns; x++) {
            upper[x] = made[0][x];
            lower[x] = made[1][x];
            all |= made[0][x] | made[1][x];
        }
        if (SWARM_RARELY(swarm_sums_overflowed(all))) {
            for (int32_t x = 0; x < columns; x++) {
                upper[x] = swarm_sums_saturated(upper[x]);
                lower[x] = swarm_sums_saturated(lower[x]);
            }
        }
    } while (link != 0);
    *lit = swarm_span_join(*lit, (swarm_span){(int32_t)(least - sums), (int32_t)(greatest - sums)});
}

SWARM_LOOP void add_3x3_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                             swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, 3, SWARM_USUAL_SUBPIXEL_BITS);
}

SWARM_LOOP void add_4x4_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                             swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, 4, splatter->subpixel_bits);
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
            splatter->table->wide.across[eighth][x] = (uint8_t)weights[x];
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
                ((swarm_half *)splatter->table->wide.down[first].kept[quarter])[(first + y) % SWARM_WIDE_PX] =
                    y == rim ? UINT16_MAX : (uint16_t)~SWARM_SUM_TINT;
            for (uint32_t level = 0; level < SWARM_LEVELS; level++) {
                /* The products are rounded down, which the 1 makes up for. */
                int32_t light_q16 = swarm_light_of_level_q8(splatter, level) * weights_q8[y];
                int32_t added = light_q16 == 0 ? 0 : 1 + (light_q16 >> 12) / ACROSS_TOTAL;
                for (int32_t first = 0; first < SWARM_WIDE_PX; first++)
                    ((swarm_half *)splatter->table->wide.down[first]
                         .light[quarter][level])[(first + y) % SWARM_WIDE_PX] = (uint16_t)swarm_min(added, brightest);
            }
        }
    }
    splatter->gather = 1U << 26 | 1U << (16 - splatter->subpixel_bits);
    splatter->add_list = splatter->splat_px == 3 ? add_3x3_list : add_4x4_list;
}
