/* Walks along a figure's marks, and gives each of their particles its point.
 *
 * A mark is cut into spans, each between two ribs across the stroke. A span's particles are evenly spaced along it, and
 * step across it by the golden ratio, which covers it far more smoothly than chance would. */
#ifndef SWARM_TRACER_H
#define SWARM_TRACER_H

#include "figure.h"

/* How all marks look in one frame. */
typedef struct {
    swarm *face; /* whose lock guards the lender */
    const swarm_lender *lender;
    uint32_t clock_ms;
    int32_t area_each_q4;
    int32_t fill_q13; /* of the ring, clockwise from the top */
    int32_t alarm_q10;
    bool has_fuse; /* sparks fly where the ring ends */
    bool is_one_bit;
} swarm_sign_ink;

/* Q8 px: a point of a stroke's middle, and from there to its edge. */
typedef struct {
    swarm_vec at, across;
} swarm_rib;

typedef struct {
    swarm_rib from;      /* it runs to the cutter's rib */
    uint32_t weight;     /* its share of the mark's particles */
    int32_t light_q8;    /* of the mark's own */
    uint32_t ember_mask; /* all ones for none */
} swarm_mark_span;

/* The mask with which one particle in so many, a power of two, drifts off the edge. */
#define SWARM_EMBERS(one_in) (((one_in)-1U) << 16)

/* Where the cutting of one mark has got to. */
typedef struct {
    const swarm_sign_mark *mark;
    swarm_rib rib;        /* the last */
    int32_t at;           /* the next point of an outline, the angle of the ring, or the row of a lent picture */
    int32_t within;       /* the step of a round end, or the column */
    uint32_t ends;        /* which of this stroke's are round */
    swarm_vec way;        /* Q10: the direction of its last segment */
                          /* For an outline. */
    int32_t unit_q16;     /* px */
    int32_t longest_join; /* units of segments that may share a span */
    int32_t first_end_rib, end_steps;
    uint32_t pen_weight; /* of a radius's length of stroke */
} swarm_cutter;

/* Each gives the weight of all the mark's spans. `area_q4` is in square px. */
uint32_t swarm_begin_outline(swarm_cutter *cutter);
uint32_t swarm_picture_weight(const swarm_sign_mark *mark, const swarm_glyph *glyph, int32_t *area_q4);
enum { SWARM_RING_WEIGHT = 1 << 13 };

/* Each gives the next span, from the mark's own origin, or returns false after the last. */
bool swarm_cut_outline(swarm_cutter *cutter, swarm_mark_span *span);
bool swarm_cut_picture(swarm_cutter *cutter, const swarm_glyph *glyph, swarm_mark_span *span);
bool swarm_cut_ring(swarm_cutter *cutter, const swarm_sign_ink *ink, swarm_mark_span *span);

typedef struct {
    const swarm_sign_figure *figure;
    int32_t index; /* of the mark */
    swarm_cutter cutter;
    uint32_t particles, weight; /* of the mark */
    uint32_t owed;              /* what is left over of a particle, over the weight */
    swarm_vec origin_q8;
    uint32_t mark_ember_mask;
    int32_t mark_light_q8;

    uint32_t left;       /* particles of the span */
    swarm_rib rib, step; /* px: Q19 along the middle, and Q12 across */
    uint32_t golden, ember_mask;
    int32_t light_q8;
} swarm_tracer;

void swarm_tracer_start(swarm_tracer *tracer, const swarm_sign_figure *figure);

/* Moves on to the mark that has this particle, and returns how many it has from there on; 0 past the last. */
uint32_t swarm_tracer_seek(swarm_tracer *tracer, uint32_t particle);

/* The mark's next particles, which must be taken from its first or not at all. No lock is held. */
void swarm_trace(swarm_tracer *tracer, const swarm_sign_ink *ink, uint32_t count, swarm_text_point *points);

#endif
