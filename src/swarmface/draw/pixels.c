#include "pixels.h"

SWARM_OUT_OF_LINE uint32_t swarm_colour_grey(uint32_t colour) {
    int32_t red = (int32_t)(colour >> 16 & 255U);
    int32_t green = (int32_t)(colour >> 8 & 255U);
    int32_t blue = (int32_t)(colour & 255U);
    return (uint32_t)(((77 * red + 150 * green + 29 * blue) >> 8) + swarm_max(red, swarm_max(green, blue))) >> 1;
}

SWARM_FOR_SPEED void swarm_encode_pixel(uint8_t *out, swarm_format format, uint32_t colour) {
    if (format == SWARM_RGB565_BE || format == SWARM_RGB565_LE) {
        int high = format == SWARM_RGB565_BE ? 0 : 1;
        out[high] = (uint8_t)((colour >> 16 & 0xF8U) | (colour >> 13 & 7U));
        out[1 - high] = (uint8_t)((colour >> 5 & 0xE0U) | (colour >> 3 & 0x1FU));
    } else if (format == SWARM_RGB888 || format == SWARM_RGBA8888) {
        uint32_t alpha = colour >> 24;
        uint32_t undo_q8 = alpha == 255 || alpha == 0 ? 256 : (255 << 8) / alpha;
        out[0] = (uint8_t)((colour >> 16 & 255U) * undo_q8 >> 8);
        out[1] = (uint8_t)((colour >> 8 & 255U) * undo_q8 >> 8);
        out[2] = (uint8_t)((colour & 255U) * undo_q8 >> 8);
        if (format == SWARM_RGBA8888)
            out[3] = (uint8_t)alpha;
    } else {
        out[0] = (uint8_t)swarm_colour_grey(colour);
    }
}

void swarm_pixels_set(swarm_pixels *pixels, swarm_format format, uint32_t background) {
    static const uint8_t bits[] = {[SWARM_RGB565_BE] = 16, [SWARM_RGB565_LE] = 16, [SWARM_RGB888] = 24,
                                   [SWARM_RGBA8888] = 32,  [SWARM_GREY8] = 8,      [SWARM_MONO1] = 1};
    if (format == SWARM_MONO1)
        background = swarm_colour_grey(background) < 128 ? 0 : 0xFFFFFF;
    *pixels = (swarm_pixels){format, bits[format], background == SWARM_CLEAR ? 0 : SWARM_OPAQUE | background, 0};
    size_t bytes = swarm_pixels_bytes(pixels, 1);
    for (size_t at = 0; at + bytes <= sizeof pixels->pattern; at += bytes)
        swarm_encode_pixel((uint8_t *)&pixels->pattern + at, format, pixels->background);
}

SWARM_HOT void swarm_pixels_clear(const swarm_pixels *pixels, uint8_t *from, uint8_t *to) {
    if (SWARM_RARELY(pixels->format == SWARM_RGB888 && pixels->pattern != 0)) {
        const uint32_t colour = pixels->background;
        for (; from < to; from += 3) {
            from[0] = (uint8_t)(colour >> 16);
            from[1] = (uint8_t)(colour >> 8);
            from[2] = (uint8_t)colour;
        }
    } else {
        swarm_fill(from, to, pixels->pattern);
    }
}

SWARM_FOR_SPEED void swarm_pixels_put(const swarm_pixels *pixels, uint8_t *row, int32_t x, int32_t y, uint32_t colour) {
    uint32_t alpha = colour >> 24;
    if (pixels->background != 0 && alpha != 255)
        colour = SWARM_OPAQUE | (colour + swarm_colour_scaled(pixels->background, 256 - alpha));
    if (pixels->format != SWARM_MONO1)
        swarm_encode_pixel(row + x * (pixels->bits >> 3), pixels->format, colour);
    else if (swarm_dithers_lit(swarm_colour_grey(colour), x, y))
        row[x >> 3] |= (uint8_t)(0x80U >> (x & 7));
    else
        row[x >> 3] &= (uint8_t) ~(0x80U >> (x & 7));
}
