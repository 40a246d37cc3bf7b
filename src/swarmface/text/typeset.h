/* Turns text into sorts, as a printer called pieces of type, and breaks them into lines. For signs and captions. */
#ifndef SWARM_TYPESET_H
#define SWARM_TYPESET_H

#include "font.h"

typedef struct {
    swarm_glyph_lender lend; /* may be NULL */
    void *user;
} swarm_lender;

typedef struct {
    swarm_lender lender;
    const swarm_bitmap_font *bitmaps; /* NULL for the outlines */
    int32_t em;                       /* in whatever the widths are to be in */
    int32_t lent_px;                  /* the size that the lender is asked for */
    bool is_in_px;                    /* so a lent font of nearly that size is better left unscaled */
} swarm_typeface;

enum { SWARM_BREAK_BEFORE = 1, SWARM_NEW_LINE = 2, SWARM_LEFTWARD = 4, SWARM_RIGHTWARD = 8, SWARM_SENTENCE = 16 };

typedef struct {
    int16_t x; /* once its line is set */
    uint16_t width;
    uint8_t shape;
    uint8_t detail; /* its accent, or the bytes that a lent picture covers */
    uint8_t offset; /* in the text */
    uint8_t flags;  /* SWARM_SENTENCE: one starts here */
} swarm_sort;

/* The start of some text, as sorts. */
typedef struct {
    swarm_sort *sorts;
    int32_t count;
    int32_t bytes; /* that they cover */
    bool is_all;   /* of the text */
} swarm_galley;

typedef struct {
    int32_t first, end; /* its sorts, without blanks at the end */
    int32_t next;       /* the first of the line after it */
    int32_t width;
    bool is_word_broken;
} swarm_set_line;

/* Stops after `most_sorts` or `most_bytes`, or with the first sort to pass `most_width`. */
swarm_galley swarm_typeset(const swarm_typeface *typeface, swarm_name text, swarm_sort *sorts, int32_t most_sorts,
                           int32_t most_bytes, int32_t most_width);

/* The line that starts with sort `first`. It takes at least one. */
swarm_set_line swarm_break_line(const swarm_galley *galley, int32_t first, int32_t width);

/* Where in the text a sort starts; `index` may be the count. */
int32_t swarm_galley_offset(const swarm_galley *galley, int32_t index);

/* Puts a line's sorts in order from left to right, and gives each its x. */
void swarm_order_line(const swarm_galley *galley, swarm_set_line line, int32_t left);

/* Asks the lender, with the lock held. False if it has no picture, or gives one that makes no sense. */
bool swarm_borrow_glyph(swarm_lender lender, swarm_name text, int32_t size_px, swarm_glyph *glyph);

/* The em at which a lent picture is shown. */
int32_t swarm_lent_em(const swarm_typeface *typeface, const swarm_glyph *glyph);

/* 0 to 255, at a pixel inside the picture. */
SWARM_INLINE uint32_t swarm_glyph_coverage(const swarm_glyph *glyph, int32_t x, int32_t y) {
    uint32_t bits = glyph->pixel_bits;
    uint32_t most = (1U << bits) - 1;
    uint32_t at = (uint32_t)y * glyph->row_bits + (uint32_t)x * bits;
    return ((uint32_t)glyph->pixels[at / 8] >> (8 - bits - at % 8) & most) * (255 / most);
}

#endif
