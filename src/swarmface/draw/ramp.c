#include "ramp.h"

enum { KNOT_STEP = 8, KNOTS = SWARM_LIGHTS / KNOT_STEP + 1 };

/* Like an ember, dim light is a deeper colour than the tint. From this knot on, more light adds to each channel in
 * proportion to the tint, so orange runs through yellow on its way to white. */
enum { PURE_KNOT = 4, ADDED_Q8 = 92, ADDED_WHITE_Q8 = 13 };
static const uint8_t brightness[PURE_KNOT + 1] = {0, 92, 166, 222, 255};
static const uint8_t depth_q8[PURE_KNOT + 1] = {0, 236, 170, 85, 0};

int32_t swarm_format_bits(swarm_format format) {
    static const uint8_t bits[] = {[SWARM_RGB565_BE] = 16, [SWARM_RGB565_LE] = 16, [SWARM_RGB888] = 24,
                                   [SWARM_RGBA8888] = 32,  [SWARM_GREY8] = 8,      [SWARM_MONO1] = 1};
    return bits[format];
}

uint32_t swarm_format_black(swarm_format format) {
    const union {
        uint8_t bytes[4];
        uint32_t word;
    } opaque = {{0, 0, 0, 255}};
    return format == SWARM_RGBA8888 ? opaque.word : 0;
}

static size_t entry_bytes(swarm_format format) {
    return swarm_format_bits(format) > 16 ? 4 : 2;
}

size_t swarm_ramp_bytes(swarm_format format) {
    return (size_t)SWARM_LIGHTS * SWARM_TINTS * entry_bytes(format);
}

SWARM_INLINE int32_t channel_at(int32_t tint, int knot, int32_t before, int32_t top) {
    if (knot > PURE_KNOT)
        return before + (((top - before) * (((tint * ADDED_Q8) >> 8) + ADDED_WHITE_Q8) + 128) >> 8);
    return ((tint - (((tint * (top - tint)) * depth_q8[knot]) >> 16)) * brightness[knot] + 255) >> 8;
}

SWARM_INLINE void put_entry(uint8_t *entry, swarm_format format, int32_t red, int32_t green, int32_t blue) {
    if (format == SWARM_RGB565_BE || format == SWARM_RGB565_LE) {
        int high = format == SWARM_RGB565_BE ? 0 : 1;
        entry[high] = (uint8_t)((red & 0xF8) | green >> 5);
        entry[1 - high] = (uint8_t)((green & 0x1C) << 3 | blue >> 3);
    } else if (format == SWARM_RGB888 || format == SWARM_RGBA8888) {
        entry[0] = (uint8_t)red;
        entry[1] = (uint8_t)green;
        entry[2] = (uint8_t)blue;
        entry[3] = 255;
    } else {
        /* Halfway from luma to the brightest channel, or a red or blue palette would hardly show. */
        entry[0] =
            (uint8_t)((((77 * red + 150 * green + 29 * blue) >> 8) + swarm_max(red, swarm_max(green, blue))) >> 1);
    }
}

/* The entries from one knot up to the next. Returns where the next knot's entry goes. */
SWARM_APART uint8_t *put_entries(uint8_t *entry, swarm_format format, const int32_t from[3], const int32_t to[3]) {
    const size_t stride = SWARM_TINTS * entry_bytes(format);
    for (int32_t i = 0; i < KNOT_STEP; i++, entry += stride)
        put_entry(entry, format, from[0] + (((to[0] - from[0]) * i) >> 3), from[1] + (((to[1] - from[1]) * i) >> 3),
                  from[2] + (((to[2] - from[2]) * i) >> 3));
    return entry;
}

static void build_tint(uint8_t *entry, swarm_format format, const uint8_t *colour) {
    const int32_t top = swarm_max(colour[0], swarm_max(colour[1], colour[2]));
    int32_t from[3] = {0, 0, 0};
    for (int knot = 1; knot < KNOTS; knot++) {
        int32_t to[3];
        for (int c = 0; c < 3; c++)
            to[c] = channel_at(colour[c], knot, from[c], top);
        entry = put_entries(entry, format, from, to);
        for (int c = 0; c < 3; c++)
            from[c] = to[c];
    }
}

void swarm_ramp_set(swarm_ramp *ramp, const swarm_scene *scene) {
    /* At a high frame rate, a changing tint is rebuilt only in every second frame. */
    bool takes_turns = scene->step_ms > 0 && scene->step_ms < 25;
    ramp->turn++;
    for (size_t tint = 0; tint < SWARM_TINTS; tint++) {
        const uint8_t *colour = scene->colours[tint];
        uint32_t wanted = 1U << 24 | (uint32_t)(colour[0] << 16 | colour[1] << 8 | colour[2]);
        if (wanted == ramp->built[tint] || (takes_turns && (tint + ramp->turn) % 2 != 0))
            continue;
        ramp->built[tint] = wanted;
        build_tint(ramp->pixels + tint * entry_bytes(ramp->format), ramp->format, colour);
    }
}

SWARM_INLINE uint16_t pixel_of(const uint8_t *pixels, uint32_t sum) {
    return *(const swarm_half *)(const void *)(pixels + sum);
}

SWARM_INLINE void colour_one(const uint8_t *pixels, swarm_half *sums, swarm_half *out, size_t i) {
    out[i] = pixel_of(pixels, sums[2 * i]);
    sums[2 * i] = 0;
}

SWARM_INLINE void colour_four(const uint8_t *pixels, swarm_half *sums, swarm_half *out, size_t i) {
    colour_one(pixels, sums, out, i);
    colour_one(pixels, sums, out, i + 1);
    colour_one(pixels, sums, out, i + 2);
    colour_one(pixels, sums, out, i + 3);
}

SWARM_INLINE void colour_565(const uint8_t *pixels, swarm_half *sums, int32_t count, swarm_half *out) {
    swarm_half *end = out + count;
    for (swarm_half *last = out + (count & ~15); out != last; out += 16, sums += 32) {
        colour_four(pixels, sums, out, 0);
        colour_four(pixels, sums, out, 4);
        colour_four(pixels, sums, out, 8);
        colour_four(pixels, sums, out, 12);
    }
    for (swarm_half *last = out + (count & 12); out != last; out += 4, sums += 8)
        colour_four(pixels, sums, out, 0);
    for (; out != end; out++, sums += 2)
        colour_one(pixels, sums, out, 0);
}

SWARM_APART void colour_bytes(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *out) {
    const uint8_t *pixels = ramp->pixels;
    const int32_t bytes = swarm_format_bits(ramp->format) / 8;
    const size_t scale = entry_bytes(ramp->format) / 2;
    for (swarm_half *end = sums + 2 * count - 1; sums < end; sums += 2, out += bytes) {
        const uint8_t *entry = pixels + *sums * scale;
        *sums = 0;
        if (bytes == 4)
            *(swarm_word *)(void *)out = *(const swarm_word *)(const void *)entry;
        for (int32_t c = 0; c < bytes % 4; c++)
            out[c] = entry[c];
    }
}

SWARM_HOT void swarm_ramp_colour(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *out) {
    if (ramp->format == SWARM_RGB565_BE || ramp->format == SWARM_RGB565_LE)
        colour_565(ramp->pixels, sums, count, (swarm_half *)(void *)out);
    else
        colour_bytes(ramp, sums, count, out);
}

void swarm_ramp_dither(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *row, int32_t x, int32_t y) {
    /* Few thresholds, close together: on a small OLED, clean shapes read better than many greys. */
    static const uint8_t thresholds[2][2] = {{64, 140}, {176, 104}};
    for (int32_t i = 0; i < count; i++, x++) {
        if (ramp->pixels[sums[2 * i]] > thresholds[y & 1][x & 1])
            row[x >> 3] |= (uint8_t)(0x80U >> (x & 7));
        sums[2 * i] = 0;
    }
}
