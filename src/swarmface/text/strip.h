/* The strip of captions: its size, the page that it shows, and that page's pixels. */
#ifndef SWARM_STRIP_H
#define SWARM_STRIP_H

#include "../base/text_source.h"
#include "prompter.h"
#include "typeset.h"

enum { SWARM_STRIP_LINES = 3, SWARM_PAGE_SORTS = 100, SWARM_PAGE_BYTES = 200 };

/* Upright px. */
typedef struct {
    swarm_rect viewport; /* of the frame */
    swarm_rect box;
    int16_t quarter_turns;
    int16_t em, lines;
    int16_t glass_radius; /* 0 unless it is round */
    bool is_one_bit;
} swarm_strip_shape;

/* Written only while nothing is being drawn. */
typedef struct {
    swarm_strip_shape shape;
    uint32_t edition; /* of the prompter */
    uint16_t bytes;
    bool is_last, is_stale, has_lent;
    uint8_t line_count;
    uint8_t line_ends[SWARM_STRIP_LINES]; /* in the sorts */
    swarm_sort sorts[SWARM_PAGE_SORTS];   /* blanks left out */
    char text[SWARM_PAGE_BYTES];          /* for the lender */
} swarm_page;

swarm_strip_shape swarm_strip_shape_for(const swarm_text_room *room);
swarm_typeface swarm_strip_typeface(const swarm_strip_shape *shape, swarm_lender lender);

static inline int32_t swarm_line_px(const swarm_strip_shape *shape) {
    return shape->em * 5 / 4;
}

/* With the lock held: shows the page that has the prompter's place, or none if the shape has no lines. Returns whether
 * any pixel may have changed. */
bool swarm_page_turn(swarm_page *page, swarm_prompter *prompter, const swarm_strip_shape *shape, swarm_lender lender);

/* Px of the frame; width 0 for none. */
swarm_rect swarm_page_area(const swarm_page *page);

/* As swarm_text_source's caption_row. The lock is taken for the lender. */
void swarm_page_draw(const swarm_page *page, swarm *face, const swarm_lender *lender, swarm_rect row,
                     uint8_t *coverage);

#endif
