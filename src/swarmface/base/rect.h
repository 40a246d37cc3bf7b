/* Rectangles and spans of pixels. */
#ifndef SWARM_RECT_H
#define SWARM_RECT_H

#include "../../swarmface.h"
#include "fixed.h"

/* Columns or rows from `left` up to `right`; empty when right <= left. */
typedef struct {
    int32_t left, right;
} swarm_span;

#define SWARM_NO_SPAN ((swarm_span){0x7FFF, 0})

SWARM_INLINE swarm_span swarm_span_join(swarm_span a, swarm_span b) {
    return (swarm_span){swarm_min(a.left, b.left), swarm_max(a.right, b.right)};
}

SWARM_INLINE swarm_span swarm_span_meet(swarm_span a, swarm_span b) {
    return (swarm_span){swarm_max(a.left, b.left), swarm_min(a.right, b.right)};
}

SWARM_INLINE swarm_span swarm_columns_in(const swarm_rect *rect) {
    return (swarm_span){rect->x, rect->x + rect->width};
}

SWARM_INLINE swarm_span swarm_rows_in(const swarm_rect *rect) {
    return (swarm_span){rect->y, rect->y + rect->height};
}

/* All zero if either is empty. */
swarm_rect swarm_rect_from(swarm_span columns, swarm_span rows);

/* Neither is empty. */
swarm_rect swarm_rect_join(const swarm_rect *a, const swarm_rect *b);

bool swarm_rects_are_equal(const swarm_rect *a, const swarm_rect *b);

#endif
