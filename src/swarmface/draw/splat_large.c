/* Splats of any size, a pixel at a time: for few particles on a large screen, and for the classic's discs. */
#include "splat_kinds.h"

static void add_glow(const swarm_splatter *splatter, swarm_half *const *rows, uint32_t position, uint32_t tint) {
    const int32_t size = splatter->splat_px;
    const int32_t bits = splatter->subpixel_bits;
    const int32_t *across = splatter->table->profile[(swarm_unlit(position) >> (bits - 2)) % SWARM_QUARTERS];
    const int32_t *down = splatter->table->profile[(position >> (bits + 14)) % SWARM_QUARTERS];
    int32_t light = swarm_light_of_level_q8(splatter, swarm_level_of(position));
    for (int32_t y = 0; y < size; y++) {
        swarm_half *sum = rows[y] + 2 * swarm_column_of(position, bits);
        int32_t row_light = (light * down[y]) >> 8;
        for (const int32_t *weight = across; weight != across + size; weight++, sum += 2) {
            uint32_t added = (uint32_t)(row_light * *weight + 0x8000) >> 16 << SWARM_LIGHT_SHIFT;
            /* A faint rim does not recolour a pixel that another particle lit brightly. */
            uint32_t total =
                (2 * added > *sum ? swarm_sums_tinted(*sum, tint << SWARM_TINT_SHIFT, ~(uint32_t)SWARM_SUM_TINT)
                                  : *sum) +
                added;
            *sum = (uint16_t)(total >= SWARM_SUM_CARRY ? SWARM_SUM_LIGHT | (total & SWARM_SUM_TINT) : total);
        }
    }
}

/* Discs do not add up: the brighter one shows. */
static void add_disc(const swarm_splatter *splatter, swarm_half *const *rows, uint32_t position, uint32_t tint) {
    const int32_t radius = splatter->splat_px / 2;
    int32_t light = swarm_min(swarm_light_of_level_q8(splatter, swarm_level_of(position)) >> 8, SWARM_LIGHTS - 1);
    uint32_t sum = (uint32_t)light << SWARM_LIGHT_SHIFT | tint << SWARM_TINT_SHIFT;
    for (int32_t y = -radius; y <= radius; y++) {
        swarm_half *centre =
            rows[y + radius] + 2 * (swarm_column_of(position, splatter->subpixel_bits) + (uint32_t)radius);
        for (int32_t x = -radius; x <= radius; x++) {
            if (x * x + y * y < radius * (radius + 1) && sum > centre[2 * x])
                centre[2 * x] = (uint16_t)sum;
        }
    }
}

static void add_list(const swarm_splatter *splatter, swarm_particle *bank, uint32_t link, int32_t row,
                     swarm_span *lit) {
    swarm_half *rows[SWARM_MAX_SPLAT_PX];
    for (int32_t y = 0; y < SWARM_MAX_SPLAT_PX; y++)
        rows[y] = swarm_splatter_row(splatter, row + y);
    do {
        const swarm_particle *particle = swarm_follow(bank, link);
        int32_t column = (int32_t)swarm_column_of(particle->position, splatter->subpixel_bits);
        SWARM_ASSERT(column + splatter->splat_px <= splatter->width);
        link = particle->next;
        (splatter->style == SWARM_STYLE_SOFT ? add_glow : add_disc)(splatter, rows, particle->position,
                                                                    swarm_tint_in(link));
        *lit = swarm_span_join(*lit, (swarm_span){column, column});
        link = swarm_link_in(link);
    } while (link != 0);
}

void swarm_prepare_large_splats(swarm_splatter *splatter) {
    for (int32_t quarter = 0; quarter < SWARM_QUARTERS; quarter++)
        swarm_splat_profile(splatter->splat_px, 4 * quarter + 2, 256, splatter->table->profile[quarter]);
    splatter->add_list = add_list;
}
