/* The pixel formats. A colour is 0xAARRGGBB, with the alpha multiplied in. */
#ifndef SWARM_PIXELS_H
#define SWARM_PIXELS_H

#include "../../swarmface.h"
#include "../base/fill.h"

#define SWARM_OPAQUE 0xFF000000U

typedef struct {
    swarm_format format;
    int32_t bits;
    uint32_t background; /* a colour; 0 if it is clear */
    uint32_t pattern;    /* a word of background pixels, unless the format is RGB888 */
} swarm_pixels;

/* `background` is the configuration's. */
void swarm_pixels_set(swarm_pixels *pixels, swarm_format format, uint32_t background);

SWARM_INLINE bool swarm_pixels_are_on_black(const swarm_pixels *pixels) {
    return pixels->background == SWARM_OPAQUE;
}

SWARM_INLINE size_t swarm_pixels_bytes(const swarm_pixels *pixels, int32_t count) {
    return count > 0 ? (size_t)(count * pixels->bits + 7) >> 3 : 0;
}

/* Fills whole pixels with the background. */
void swarm_pixels_clear(const swarm_pixels *pixels, uint8_t *from, uint8_t *to);

/* Writes a colour as one pixel of a format; for one bit, as the grey that is then dithered. */
void swarm_encode_pixel(uint8_t *out, swarm_format format, uint32_t colour);

/* Lays a colour over the background, as pixel `x` of a row that starts on a multiple of 8. `y` places the dither. */
void swarm_pixels_put(const swarm_pixels *pixels, uint8_t *row, int32_t x, int32_t y, uint32_t colour);

/* All four channels times `weight` out of 256. */
SWARM_INLINE uint32_t swarm_colour_scaled(uint32_t colour, uint32_t weight) {
    SWARM_ASSERT(weight <= 256);
    return ((colour & 0x00FF00FFU) * weight >> 8 & 0x00FF00FFU) | ((colour >> 8 & 0x00FF00FFU) * weight & 0xFF00FF00U);
}

/* Halfway from luma to the brightest channel, or a red or blue palette would hardly show. */
uint32_t swarm_colour_grey(uint32_t colour);

/* Few thresholds, close together: on a small OLED, clean shapes read better than many greys. */
SWARM_INLINE bool swarm_dithers_lit(uint32_t grey, int32_t x, int32_t y) {
    static const uint8_t thresholds[2][2] = {{64, 140}, {176, 104}};
    return grey > thresholds[y & 1][x & 1];
}

#endif
