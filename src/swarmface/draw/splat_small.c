/* 2x2 splats: two additions light four pixels. This is the hottest loop of all. */
#include "splat_kinds.h"

/* The bits of a position that say which quarter of its row it is in. */
SWARM_INLINE uint32_t quarter_bits(int32_t subpixel_bits) {
    return 3U << (14 + subpixel_bits);
}

/* The byte offset in the table for a position. One multiplication brings the quarter, at the top of the product,
 * next to the fraction of x and the level, which lie below it. */
SWARM_INLINE uint32_t entry_offset(uint32_t position, int32_t subpixel_bits, uint32_t gather) {
    uint32_t fields = position & (quarter_bits(subpixel_bits) | ((1U << subpixel_bits) - 1));
    return (fields * gather) >> 20;
}

SWARM_INLINE void add_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                           swarm_span *lit, int32_t subpixel_bits) {
    const uint8_t *table = (const uint8_t *)splatter->table->small;
    const uint32_t gather = splatter->gather;
    /* On an odd row the two sums of a word change roles, which is the same as reading the table upside down. */
    const uint32_t flip = (row & 1) != 0 ? quarter_bits(subpixel_bits) : 0;
    swarm_word *sums = splatter->sums;
    swarm_word *least = sums + splatter->width;
    swarm_word *greatest = sums;
    do {
        const swarm_particle *particle = swarm_follow(bank, link);
        uint32_t position = particle->position;
        SWARM_ASSERT((int32_t)swarm_row_of(position, subpixel_bits) == row);
        link = particle->next;
        const swarm_word *light = (const void *)(table + entry_offset(position ^ flip, subpixel_bits, gather));
        swarm_word *sum = swarm_sums_at(sums, position, subpixel_bits);
        SWARM_ASSERT(sum + 2 <= sums + splatter->width);
        if (SWARM_RARELY(sum < least))
            least = sum;
        if (SWARM_RARELY(sum > greatest))
            greatest = sum;
        uint32_t left = sum[0] + light[0];
        uint32_t right = sum[1] + light[1];
        sum[0] = left;
        sum[1] = right;
        if (SWARM_RARELY(swarm_sums_overflowed(left | right))) {
            sum[0] = left = swarm_sums_saturated(left);
            sum[1] = right = swarm_sums_saturated(right);
        }
        if (SWARM_RARELY(swarm_tint_in(link) != 0)) {
            sum[0] = swarm_sums_tinted(left, swarm_tint_bits(swarm_tint_in(link)), ~SWARM_BOTH(SWARM_SUM_TINT));
            sum[1] = swarm_sums_tinted(right, swarm_tint_bits(swarm_tint_in(link)), ~SWARM_BOTH(SWARM_SUM_TINT));
            link = swarm_link_in(link);
        }
    } while (link != 0);
    *lit = swarm_span_join(*lit, (swarm_span){(int32_t)(least - sums), (int32_t)(greatest - sums)});
}

/* RISC-V has registers to spare, and shifts by one as quickly as by a constant, so there one loop serves all. */
#if defined(__riscv)
SWARM_LOOP void add_any_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                             swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, splatter->subpixel_bits);
}
#define add_usual_list add_any_list
#else
SWARM_LOOP void add_usual_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                               swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, SWARM_USUAL_SUBPIXEL_BITS);
}

static void add_any_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                         swarm_span *lit) {
    add_list(splatter, bank, link, row, lit, splatter->subpixel_bits);
}
#endif

void swarm_prepare_small_splats(swarm_splatter *splatter) {
    /* A little flatter than bilinear, so that a particle twinkles less as it crosses a pixel. */
    static const uint8_t lower_q8[SWARM_QUARTERS] = {44, 100, 156, 212};
    const int32_t fractions = 1 << (splatter->subpixel_bits - 4); /* of x: eight, or fewer on a large frame */
    const int32_t step_q8 = 224 / fractions;
    /* Each weight is rounded differently, so that very many particles, each fainter than a sum can count, add up. */
    uint32_t rounding = 0;
    for (uint32_t level = 1; level < SWARM_LEVELS; level++) {
        int32_t light = swarm_light_of_level_q8(splatter, level);
        /* The four corners of a splat are mirror images of one another, so each weight is stored four times. */
        for (int down = 0; down < SWARM_QUARTERS; down++) {
            int32_t row = (light * lower_q8[down]) >> 8;
            for (int32_t across = 0; across < fractions; across++) {
                rounding += 0x9E3779B9U;
                int32_t right_q8 = 16 + step_q8 / 2 + across * step_q8;
                int32_t added = swarm_min((row * right_q8 + (int32_t)(rounding >> 16)) >> 16, SWARM_LIGHTS - 1);
                swarm_half *lower = (swarm_half *)splatter->table->small[down][0][level];
                swarm_half *upper = (swarm_half *)splatter->table->small[SWARM_QUARTERS - 1 - down][0][level];
                int32_t left = (fractions - 1 - across) * 4 * SWARM_LEVELS;
                int32_t right = across * 4 * SWARM_LEVELS + 2;
                upper[left] = upper[right] = lower[left + 1] = lower[right + 1] =
                    (uint16_t)(added << SWARM_LIGHT_SHIFT);
            }
        }
    }
    splatter->gather = 1U << 23 | 1U << (16 - splatter->subpixel_bits);
    splatter->add_list = splatter->subpixel_bits == SWARM_USUAL_SUBPIXEL_BITS ? add_usual_list : add_any_list;
}
