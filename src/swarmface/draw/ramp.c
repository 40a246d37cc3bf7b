#include "ramp.h"

enum { KNOT_STEP = 8, KNOTS = SWARM_LIGHTS / KNOT_STEP + 1 };

/* Like an ember, dim light is a deeper colour than the tint. From this knot on, more light adds to each channel in
 * proportion to the tint, so orange runs through yellow on its way to white. */
enum { PURE_KNOT = 4, ADDED_Q8 = 92, ADDED_WHITE_Q8 = 13 };
static const uint8_t brightness[PURE_KNOT + 1] = {0, 92, 166, 222, 255};
static const uint8_t depth_q8[PURE_KNOT + 1] = {0, 236, 170, 85, 0};

static size_t entry_bytes(const swarm_pixels *pixels) {
    return pixels->bits > 16 || !swarm_pixels_are_on_black(pixels) ? 4 : 2;
}

size_t swarm_ramp_bytes(const swarm_pixels *pixels) {
    return (size_t)SWARM_LIGHTS * SWARM_TINTS * entry_bytes(pixels);
}

SWARM_INLINE int32_t channel_at(int32_t tint, int knot, int32_t before, int32_t top) {
    if (knot > PURE_KNOT)
        return before + (((top - before) * (((tint * ADDED_Q8) >> 8) + ADDED_WHITE_Q8) + 128) >> 8);
    return ((tint - (((tint * (top - tint)) * depth_q8[knot]) >> 16)) * brightness[knot] + 255) >> 8;
}

/* The entries from one knot's colour up to the next. Returns where the next knot's entry goes. */
static SWARM_FOR_SPEED uint8_t *put_entries(uint8_t *entry, const swarm_pixels *pixels, uint32_t from, uint32_t to) {
    const size_t stride = SWARM_TINTS * entry_bytes(pixels);
    const bool is_finished = swarm_pixels_are_on_black(pixels);
    /* Every second channel, with room to count in eighths. */
    uint32_t even = (from & SWARM_BOTH(255)) * KNOT_STEP;
    uint32_t odd = (from >> 8 & SWARM_BOTH(255)) * KNOT_STEP;
    const uint32_t even_step = (to & SWARM_BOTH(255)) - even / KNOT_STEP;
    const uint32_t odd_step = (to >> 8 & SWARM_BOTH(255)) - odd / KNOT_STEP;
    for (int i = 0; i < KNOT_STEP; i++, entry += stride, even += even_step, odd += odd_step) {
        uint32_t colour = (even / KNOT_STEP & SWARM_BOTH(255)) | (odd / KNOT_STEP & SWARM_BOTH(255)) << 8;
        if (is_finished)
            swarm_encode_pixel(entry, pixels->format, SWARM_OPAQUE | colour);
        else
            *(swarm_word *)(void *)entry = colour;
    }
    return entry;
}

static void build_tint(uint8_t *entry, const swarm_pixels *pixels, const uint8_t *tint, uint32_t dimmer_q8) {
    const int32_t top = swarm_max(tint[0], swarm_max(tint[1], tint[2]));
    int32_t channels[3] = {0, 0, 0};
    uint32_t from = 0;
    for (int knot = 1; knot < KNOTS; knot++) {
        uint32_t to = brightness[knot < PURE_KNOT ? knot : PURE_KNOT]; /* as alpha */
        for (int c = 0; c < 3; c++) {
            channels[c] = channel_at(tint[c], knot, channels[c], top);
            to = to << 8 | (uint32_t)channels[c] * dimmer_q8 >> 8;
        }
        entry = put_entries(entry, pixels, from, to);
        from = to;
    }
}

void swarm_ramp_set(swarm_ramp *ramp, const swarm_scene *scene) {
    /* At a high frame rate, a changing tint is rebuilt only in every fourth frame. */
    bool takes_turns = scene->step_ms > 0 && scene->step_ms < 25;
    uint32_t dimmer_q8 = swarm_dimmer_q8(&ramp->pixels, scene);
    ramp->turn++;
    for (size_t tint = 0; tint < SWARM_TINTS; tint++) {
        const uint8_t *colour = scene->colours[tint];
        uint32_t wanted = (dimmer_q8 / 2 + 1) << 24 | (uint32_t)(colour[0] << 16 | colour[1] << 8 | colour[2]);
        if (wanted == ramp->built[tint] || (takes_turns && (tint + ramp->turn) % 4 != 0))
            continue;
        ramp->built[tint] = wanted;
        build_tint(ramp->entries + tint * entry_bytes(&ramp->pixels), &ramp->pixels, colour, dimmer_q8);
    }
}

uint32_t swarm_dimmer_q8(const swarm_pixels *pixels, const swarm_scene *scene) {
    uint32_t dimmer_q8 = (uint32_t)swarm_clamp(SWARM_ONE - scene->dimming_q10 + 7, 0, SWARM_ONE) >> 3 << 1;
    /* One bit cannot be dimmed, only thinned, and below this it would be lost. */
    return pixels->format == SWARM_MONO1 && dimmer_q8 > 0 ? 112 + dimmer_q8 * 9 / 16 : dimmer_q8;
}

SWARM_INLINE uint16_t pixel_of(const uint8_t *entries, uint32_t sum) {
    return *(const swarm_half *)(const void *)(entries + sum);
}

SWARM_INLINE void colour_one(const uint8_t *entries, swarm_half *sums, swarm_half *out, size_t i) {
    out[i] = pixel_of(entries, sums[2 * i]);
    sums[2 * i] = 0;
}

SWARM_INLINE void colour_four(const uint8_t *entries, swarm_half *sums, swarm_half *out, size_t i) {
    colour_one(entries, sums, out, i);
    colour_one(entries, sums, out, i + 1);
    colour_one(entries, sums, out, i + 2);
    colour_one(entries, sums, out, i + 3);
}

SWARM_INLINE void colour_565(const uint8_t *entries, swarm_half *sums, int32_t count, swarm_half *out) {
    swarm_half *end = out + count;
    for (swarm_half *last = out + (count & ~15); out != last; out += 16, sums += 32) {
        colour_four(entries, sums, out, 0);
        colour_four(entries, sums, out, 4);
        colour_four(entries, sums, out, 8);
        colour_four(entries, sums, out, 12);
    }
    for (swarm_half *last = out + (count & 12); out != last; out += 4, sums += 8)
        colour_four(entries, sums, out, 0);
    for (; out != end; out++, sums += 2)
        colour_one(entries, sums, out, 0);
}

SWARM_APART SWARM_FOR_SPEED void colour_bytes(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *out) {
    const uint8_t *entries = ramp->entries;
    const int32_t bytes = ramp->pixels.bits / 8;
    const size_t scale = entry_bytes(&ramp->pixels) / 2;
    for (swarm_half *end = sums + 2 * count - 1; sums < end; sums += 2, out += bytes) {
        const uint8_t *entry = entries + *sums * scale;
        *sums = 0;
        if (bytes == 4)
            *(swarm_word *)(void *)out = *(const swarm_word *)(const void *)entry;
        for (int32_t c = 0; c < bytes % 4; c++)
            out[c] = entry[c];
    }
}

SWARM_HOT void swarm_ramp_colour(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *out) {
    if (ramp->pixels.bits == 16)
        colour_565(ramp->entries, sums, count, (swarm_half *)(void *)out);
    else
        colour_bytes(ramp, sums, count, out);
}

void swarm_ramp_dither(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *row, int32_t x, int32_t y) {
    for (int32_t i = 0; i < count; i++, x++) {
        if (swarm_dithers_lit(ramp->entries[sums[2 * i]], x, y))
            row[x >> 3] |= (uint8_t)(0x80U >> (x & 7));
        sums[2 * i] = 0;
    }
}

SWARM_FOR_SPEED void swarm_ramp_blend(const swarm_ramp *ramp, swarm_half *sums, uint8_t *opacity, int32_t count,
                                      uint8_t *row, int32_t x, int32_t y) {
    for (int32_t i = 0; i < count; i++) {
        uint32_t colour = *(const swarm_word *)(const void *)(ramp->entries + 2 * (size_t)sums[2 * i]);
        if (opacity[i] > colour >> 24)
            colour = (colour & ~SWARM_OPAQUE) | (uint32_t)opacity[i] << 24;
        if (colour != 0)
            swarm_pixels_put(&ramp->pixels, row, x + i, y, colour);
        sums[2 * i] = 0;
        opacity[i] = 0;
    }
}
