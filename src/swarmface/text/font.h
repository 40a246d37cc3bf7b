/* The built-in letters and icons, which tools/font/ generates. A "shape" is the number of one of them.
 *
 * Each is the path of a round pen, in "units", of which an em has 200; y runs down. For captions on small screens the
 * letters also come as pictures, in two sizes. */
#ifndef SWARM_FONT_H
#define SWARM_FONT_H

#include "../../swarmface_text.h"
#include "../base/fixed.h"
#include "../base/words.h"

enum {
    SWARM_EM = 200,
    SWARM_PEN = 11,                      /* its radius */
    SWARM_BASELINE_Y = 184 + SWARM_PEN,  /* under the lowest stroke of a capital */
    SWARM_CAPITAL = 120 + 2 * SWARM_PEN, /* its height */
    SWARM_DESCENT = 38,
    SWARM_SPACE_ADVANCE = 58,
    SWARM_ACCENT_X = SWARM_EM / 2, /* the middle of an accent */

    SWARM_SHAPE_BOX = 0, /* then come the ASCII characters from "!" on */
    SWARM_SHAPE_RING = 253,
    SWARM_SHAPE_BLANK = 254,
    SWARM_SHAPE_LENT = 255,

    SWARM_SHORTEST_SEGMENT = 4,
    SWARM_ROUND_START = 1,
    SWARM_ROUND_END = 2,

    SWARM_BITMAP_FONTS = 2
};

typedef struct {
    uint8_t x, y;
    uint8_t length; /* from the point before. Below the shortest, it starts a stroke and says which ends are round */
} swarm_stroke_point;

typedef struct {
    uint16_t first_point, length;
    uint8_t points, round_ends;
    uint8_t advance; /* an icon's is an em, and it is centred on a capital */
    bool is_tall;    /* it rises above the small letters */
} swarm_outline;

typedef struct {
    uint16_t code;
    uint8_t shape;  /* 0 for a combining mark */
    uint8_t accent; /* 0 for none. The shape after it is the same accent for a tall letter */
} swarm_letter;

typedef struct {
    uint16_t letters;
    uint8_t icons, icon_names; /* the aliases follow the icons */
} swarm_font_counts;

/* In px, as in a swarm_glyph. An accent's `left` is from the middle of its letter. */
typedef struct {
    uint16_t offset;
    uint16_t width : 5, height : 5, advance : 5;
    int8_t left, top;
} swarm_bitmap;

typedef struct {
    const swarm_bitmap *bitmaps;
    const uint8_t *pixels;
    uint8_t em_px, pixel_bits;
} swarm_bitmap_font;

extern const swarm_stroke_point swarm_stroke_points[];
extern const swarm_outline swarm_outlines[];
extern const swarm_letter swarm_letters[];   /* beyond ASCII, by code */
extern const char *const swarm_icon_words[]; /* the names of the icons... */
extern const uint8_t swarm_icon_shapes[];    /* ...and the shape for each name */
extern const swarm_font_counts swarm_font_count;
extern const swarm_bitmap_font swarm_bitmap_fonts[SWARM_BITMAP_FONTS];

SWARM_INLINE uint8_t swarm_ascii_shape(char character) {
    return (uint8_t)(character - ' ');
}

/* All zero if the font lacks it. */
swarm_letter swarm_find_letter(uint32_t code);

/* Puts an accent on a letter: at the right height, and in place of the dot of an "i". */
void swarm_add_accent(swarm_letter *letter, uint8_t accent);

swarm_names swarm_icon_names(void);

/* The icon's shape, or 0. */
uint8_t swarm_find_icon(swarm_name name);

#endif
