#include "splat_kinds.h"

int32_t swarm_splatter_pairs(int32_t splat_px) {
    int32_t pairs = 1;
    while (2 * pairs < splat_px)
        pairs *= 2;
    return pairs;
}

size_t swarm_splatter_sum_bytes(int32_t width, int32_t splat_px) {
    return (size_t)swarm_splatter_pairs(splat_px) * (size_t)width * sizeof(swarm_word);
}

static size_t table_bytes(int32_t splat_px) {
    const swarm_splat_table *table = NULL;
    return splat_px > 2 ? sizeof table->wide : sizeof table->small;
}

size_t swarm_splatter_bytes(int32_t width, int32_t widest_splat_px) {
    size_t smallest = table_bytes(2) + swarm_splatter_sum_bytes(width, 2);
    size_t widest = table_bytes(widest_splat_px) + swarm_splatter_sum_bytes(width, widest_splat_px);
    return widest > smallest ? widest : smallest;
}

void swarm_splat_profile(int32_t splat_px, int32_t sixteenths, int32_t total, int32_t *weights) {
    int32_t sum = 0;
    for (int32_t i = 0; i < splat_px; i++) {
        int32_t arch = swarm_arch((16 * i + 16 - sixteenths - 8 * splat_px) * SWARM_ONE / (8 * splat_px + 2));
        weights[i] = swarm_mul(splat_px > SWARM_WIDE_PX ? swarm_mul(arch, arch) : arch, arch);
        sum += weights[i];
    }
    /* The running total is what is rounded, so that no light is lost. */
    for (int32_t i = 0, so_far = 0, given = 0; i < splat_px; i++) {
        so_far += weights[i];
        weights[i] = (so_far * total + sum / 2) / sum - given;
        given += weights[i];
    }
}

void swarm_splatter_set(swarm_splatter *splatter, const swarm_stage *stage, int32_t exposure_q8) {
    splatter->width = stage->area.width;
    if (exposure_q8 == splatter->exposure_q8 && stage->splat_px == splatter->splat_px)
        return;
    splatter->exposure_q8 = exposure_q8;
    splatter->splat_px = stage->splat_px;
    splatter->sums = (void *)((uint8_t *)splatter->table + table_bytes(stage->splat_px));
    splatter->pairs = swarm_splatter_pairs(stage->splat_px);
    splatter->subpixel_bits = stage->subpixel_bits;
    if (splatter->style == SWARM_STYLE_CLASSIC || splatter->splat_px > SWARM_WIDE_PX)
        swarm_prepare_large_splats(splatter);
    else if (splatter->splat_px > 2)
        swarm_prepare_wide_splats(splatter);
    else
        swarm_prepare_small_splats(splatter);
}
