/* A figure is one still picture of a sign: a list of marks, each with its own range of the borrowed particles. */
#ifndef SWARM_FIGURE_H
#define SWARM_FIGURE_H

#include "../base/text_source.h"
#include "arrangement.h"
#include "typeset.h"

enum {
    SWARM_MARKS = 42,
    SWARM_FIGURE_BYTES = 112,
    SWARM_ROUND_END_Q8 = 193 /* a round end has the area of this much more stroke, in radii of the pen */
};

/* A letter, an accent, an icon, a lent picture or the ring. */
typedef struct {
    uint32_t end;       /* after its last particle; it starts where the mark before it ends */
    int16_t x_q4, y_q4; /* px: the left of its baseline, or the ring's centre */
    uint16_t em_q4;     /* px; the ring's radius */
    uint16_t pen_q4;    /* px: the radius of its strokes. For a lent picture, its advance */
    uint8_t shape;
    uint8_t offset, bytes; /* of a lent picture's text */
} swarm_sign_mark;

typedef struct {
    swarm_sign_mark marks[SWARM_MARKS];
    int32_t count;
    char text[SWARM_FIGURE_BYTES]; /* this page of the words */
    uint32_t particles;
    int32_t area_each_q4; /* square px */
    int32_t lent_px;
    swarm_vec shift_q4; /* px by which all of it is moved in this frame */
    swarm_rect face;
    swarm_vec middle; /* px: where the face should look */
} swarm_sign_figure;

/* What a figure is made from. */
typedef struct {
    const swarm_message *message;
    const swarm_text_room *room;
    swarm_rect stage;
    swarm_lender lender;
    const swarm_sign_figure *before; /* what it will replace, to be changed as little as it can; may be NULL */
    int32_t page_offset;             /* in the words */
} swarm_brief;

/* Places the marks. Returns where the next page of the words starts, which is their length after the last. */
int32_t swarm_compose(swarm_sign_figure *figure, const swarm_brief *brief);

/* Decides how many particles to borrow, thins the strokes if they are too few, and shares them among the marks. */
void swarm_allot(swarm_sign_figure *figure, const swarm_brief *brief);

/* Renumbers the particles of the figure before, so that marks which the two have in common keep theirs. */
void swarm_match_figures(swarm_sign_figure *before, const swarm_sign_figure *after);

static inline uint32_t swarm_mark_start(const swarm_sign_figure *figure, int32_t index) {
    return index > 0 ? figure->marks[index - 1].end : 0;
}

/* Whether two marks are the same letter or picture, wherever they stand. */
bool swarm_is_same_shape(const swarm_sign_figure *one, int32_t index, const swarm_sign_figure *other,
                         int32_t other_index);

/* Square px, Q4. That of a lent picture is a guess. */
int32_t swarm_mark_area(const swarm_sign_mark *mark);

#endif
