#include "splat.h"

#define LIGHT_OVERFLOW 0x08000800U
#define TINT_BITS 0x000E000EU
enum { BRIGHTEST_SUM = (SWARM_LIGHTS - 1) << SWARM_LIGHT_SHIFT, SUM_TINT = SWARM_TINT_MASK << SWARM_TINT_SHIFT };

static bool is_pair(const swarm_splatter *splatter) {
    return splatter->splat_px == 2 && splatter->style == SWARM_STYLE_SOFT;
}

static int32_t pairs_for(int32_t splat_px) {
    int32_t pairs = 1;
    while (2 * pairs < splat_px)
        pairs *= 2;
    return pairs;
}

size_t swarm_splatter_sum_bytes(int32_t width, int32_t splat_px) {
    return (size_t)pairs_for(splat_px) * (size_t)width * sizeof(swarm_word);
}

/* Levels were rounded down, so each stands for half a level more. */
static int32_t light_of_level_q8(int32_t exposure_q8, uint32_t level) {
    return (exposure_q8 * (2 * (int32_t)level + 1)) >> 1;
}

static void tabulate_pairs(swarm_splatter *splatter) {
    /* A little flatter than bilinear, so that a particle twinkles less as it crosses a pixel. */
    static const uint8_t lower_q8[4] = {44, 100, 156, 212};
    static const uint8_t right_q8[8] = {30, 58, 86, 114, 142, 170, 198, 226};
    /* Each weight is rounded differently, so that very many particles, each fainter than a sum can count, add up. */
    uint32_t rounding = 0;
    for (uint32_t level = 1; level <= SWARM_LEVEL_MASK; level++) {
        int32_t light = light_of_level_q8(splatter->exposure_q8, level);
        /* The four corners of a splat are mirror images of one another, so each weight is stored four times. */
        for (uint32_t down = 0; down < 4; down++) {
            int32_t row = (light * lower_q8[down]) >> 8;
            uint16_t *lower = &splatter->table.halves[(down * 128 + level) * 4];
            uint16_t *upper = &splatter->table.halves[((3 - down) * 128 + level) * 4];
            for (uint32_t across = 0; across < 8; across++) {
                rounding += 0x9E3779B9U;
                int32_t sum = swarm_min((row * right_q8[across] + (int32_t)(rounding >> 16)) >> 16, SWARM_LIGHTS - 1)
                              << SWARM_LIGHT_SHIFT;
                upper[(7 - across) * 64] = lower[(7 - across) * 64 + 1] = (uint16_t)sum;
                upper[across * 64 + 2] = lower[across * 64 + 3] = (uint16_t)sum;
            }
        }
    }
}

static void tabulate_profile(swarm_splatter *splatter) {
    int32_t size = splatter->splat_px;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        int32_t bump[SWARM_MAX_SPLAT_PX];
        int32_t total = 0;
        for (int32_t i = 0; i < size; i++) {
            int32_t arch = swarm_arch((8 * i + 7 - 2 * quarter - 4 * size) * SWARM_ONE / (4 * size));
            bump[i] = swarm_mul(arch, swarm_mul(arch, arch));
            total += bump[i];
        }
        for (int32_t i = 0; i < size; i++)
            splatter->table.profile[quarter][i] = (uint16_t)((bump[i] * 256 + total / 2) / total);
    }
}

void swarm_splatter_expose(swarm_splatter *splatter, int32_t exposure_q8) {
    if (exposure_q8 == splatter->exposure_q8)
        return;
    splatter->exposure_q8 = exposure_q8;
    if (is_pair(splatter))
        tabulate_pairs(splatter);
    else
        tabulate_profile(splatter);
}

/* Addresses are integers here, as `table` lies outside the table until a place's own part is added. */
typedef struct {
    uintptr_t table, quarter_bytes; /* the entries for a place are at table + its quarter rows * quarter_bytes */
    swarm_word *sums;
    swarm_word *least, *greatest;
} pairing;

/* Both sums at once: the bit that overflowed is smeared down over the light, and cleared. */
SWARM_INLINE uint32_t saturated(uint32_t word) {
    SWARM_SETTLE(word);
    uint32_t over = word & LIGHT_OVERFLOW;
    return (word ^ over) | (over - (over >> 7));
}

/* Two additions light four pixels. This is the hottest loop of all, and has no register to spare on Xtensa. */
SWARM_INLINE void add_list(pairing *row, swarm_particle *bank, uint32_t link, int32_t grain_bits) {
    const uintptr_t table = row->table;
    const uintptr_t quarter_bytes = row->quarter_bytes;
    swarm_word *sums = row->sums;
    uint32_t both_sums = 0x00010001U << SWARM_TINT_SHIFT;
    SWARM_SETTLE_IF_ROOMY(both_sums);
    swarm_word *least = row->least;
    swarm_word *greatest = row->greatest;
    do {
        const swarm_particle *particle = swarm_follow(bank, link);
        uint32_t place = particle->place;
        uint32_t tint = link & SWARM_TINT_MASK;
        link = particle->next;
        uint32_t eighth_and_level = grain_bits == SWARM_USUAL_GRAIN_BITS
                                        ? place & 0x7FU
                                        : ((place & 0xFFF0U) << 7 >> grain_bits & 0x70U) | (place & 15U);
        const uint32_t *light =
            (const uint32_t *)(table + (place >> (grain_bits + 14)) * quarter_bytes + eighth_and_level * 8);
        swarm_word *sum = sums + ((place & 0xFFFFU) >> grain_bits);
        SWARM_SETTLE(sum);
        least = sum < least ? sum : least;
        greatest = sum > greatest ? sum : greatest;
        uint32_t left = sum[0] + light[0];
        uint32_t right = sum[1] + light[1];
        if (tint != 0) {
            SWARM_SETTLE(tint);
            SWARM_SETTLE(left);
            SWARM_SETTLE(right);
            tint *= both_sums;
            left = (left & ~TINT_BITS) | tint;
            right = (right & ~TINT_BITS) | tint;
        }
        sum[0] = left;
        sum[1] = right;
        if (SWARM_RARELY(((left | right) & LIGHT_OVERFLOW) != 0)) {
            sum[0] = saturated(left);
            sum[1] = saturated(right);
        }
    } while (link != 0);
    row->least = least;
    row->greatest = greatest;
}

SWARM_LOOP void add_usual_list(pairing *row, swarm_particle *bank, uint32_t link) {
    add_list(row, bank, link, SWARM_USUAL_GRAIN_BITS);
}

SWARM_LOOP void add_any_list(pairing *row, swarm_particle *bank, uint32_t link, int32_t grain_bits) {
    add_list(row, bank, link, grain_bits);
}

SWARM_INLINE void add_bank(const swarm_splatter *splatter, pairing *row, swarm_particle *bank, uint32_t link) {
    if (link != 0 && splatter->grain_bits == SWARM_USUAL_GRAIN_BITS)
        add_usual_list(row, bank, link);
    else if (link != 0)
        add_any_list(row, bank, link, splatter->grain_bits);
}

static SWARM_HOT swarm_span add_pairs(swarm_splatter *splatter, const swarm_store *store, int32_t row) {
    /* On an odd row the two sums of a word change roles, which is the same as reading the table upside down. */
    const uintptr_t quarter = sizeof splatter->table.words / 4;
    const uintptr_t table = (uintptr_t)splatter->table.words;
    pairing state = {table - 4 * (uintptr_t)row * quarter, quarter, splatter->sums, splatter->sums + splatter->width,
                     splatter->sums};
    if ((row & 1) != 0) {
        state.table = table + (4 * (uintptr_t)row + 3) * quarter;
        state.quarter_bytes = 0 - quarter;
    }
    const uint16_t *heads = &store->shown[row];
    add_bank(splatter, &state, store->halves[0], heads[0]);
    add_bank(splatter, &state, store->halves[1], heads[store->rows]);
    for (uint32_t bank = 2; bank < store->bank_count; bank++)
        add_bank(splatter, &state, swarm_store_bank(store, bank), heads[bank * (size_t)store->rows]);
    return state.least > state.greatest
               ? SWARM_NO_SPAN
               : (swarm_span){(int32_t)(state.least - state.sums), (int32_t)(state.greatest - state.sums) + 2};
}

SWARM_LOOP void add_glow(const swarm_splatter *splatter, swarm_half *const *rows, uint32_t column, uint32_t place,
                         uint32_t tint) {
    const int32_t size = splatter->splat_px;
    const uint16_t *across = splatter->table.profile[((place & 0xFFF0U) >> (splatter->grain_bits - 2)) & 3U];
    const uint16_t *down = splatter->table.profile[(place >> (splatter->grain_bits + 14)) & 3U];
    uint32_t light = (uint32_t)light_of_level_q8(splatter->exposure_q8, place & SWARM_LEVEL_MASK);
    for (int32_t y = 0; y < size; y++) {
        swarm_half *sum = rows[y] + 2 * column;
        uint32_t row_light = (light * down[y]) >> 8;
        for (const uint16_t *weight = across; weight != across + size; weight++, sum += 2) {
            uint32_t added = (row_light * *weight + 0x8000U) >> 16 << SWARM_LIGHT_SHIFT;
            if (added == 0)
                continue;
            /* A faint rim does not recolour a pixel that another particle lit brightly. */
            uint32_t total =
                (2 * added > *sum ? (*sum & ~(uint32_t)SUM_TINT) | tint << SWARM_TINT_SHIFT : *sum) + added;
            *sum = (uint16_t)(total > (BRIGHTEST_SUM | SUM_TINT) ? BRIGHTEST_SUM | (total & SUM_TINT) : total);
        }
    }
}

/* Discs do not add up: the brighter one shows. */
static void add_disc(const swarm_splatter *splatter, swarm_half *const *rows, uint32_t column, uint32_t place,
                     uint32_t tint) {
    const int32_t radius = splatter->splat_px / 2;
    int32_t light =
        swarm_min(light_of_level_q8(splatter->exposure_q8, place & SWARM_LEVEL_MASK) >> 8, SWARM_LIGHTS - 1);
    uint32_t sum = (uint32_t)light << SWARM_LIGHT_SHIFT | tint << SWARM_TINT_SHIFT;
    for (int32_t y = -radius; y <= radius; y++) {
        swarm_half *centre = rows[y + radius] + 2 * (column + (uint32_t)radius);
        for (int32_t x = -radius; x <= radius; x++) {
            if (x * x + y * y < radius * (radius + 1) && sum > centre[2 * x])
                centre[2 * x] = (uint16_t)sum;
        }
    }
}

static swarm_span add_sprites(swarm_splatter *splatter, const swarm_store *store, int32_t row) {
    swarm_half *rows[SWARM_MAX_SPLAT_PX];
    for (int32_t y = 0; y < SWARM_MAX_SPLAT_PX; y++)
        rows[y] = swarm_splatter_row(splatter, row + y);
    swarm_span lit = SWARM_NO_SPAN;
    for (uint32_t bank = 0; bank < store->bank_count; bank++) {
        for (uint32_t link = store->shown[bank * (size_t)store->rows + (size_t)row]; link != 0;) {
            const swarm_particle *particle = swarm_follow(swarm_store_bank(store, bank), link);
            uint32_t column = (particle->place & 0xFFFFU) >> splatter->grain_bits;
            if (splatter->style == SWARM_STYLE_SOFT)
                add_glow(splatter, rows, column, particle->place, link & SWARM_TINT_MASK);
            else
                add_disc(splatter, rows, column, particle->place, link & SWARM_TINT_MASK);
            lit = swarm_span_join(lit, (swarm_span){(int32_t)column, (int32_t)column + splatter->splat_px});
            link = particle->next;
        }
    }
    return lit;
}

void swarm_splatter_start(swarm_splatter *splatter, swarm_word *sums, const swarm_stage *stage, swarm_style style) {
    splatter->sums = sums;
    splatter->width = stage->width;
    splatter->pairs = pairs_for(stage->splat_px);
    splatter->splat_px = stage->splat_px;
    splatter->grain_bits = stage->grain_bits;
    splatter->style = style;
    splatter->exposure_q8 = -1;
    splatter->add_row = is_pair(splatter) ? add_pairs : add_sprites;
}
