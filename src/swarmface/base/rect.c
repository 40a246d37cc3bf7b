#include "rect.h"

swarm_rect swarm_rect_from(swarm_span columns, swarm_span rows) {
    if (columns.right <= columns.left || rows.right <= rows.left)
        return (swarm_rect){0, 0, 0, 0};
    return (swarm_rect){(int16_t)columns.left, (int16_t)rows.left, (int16_t)(columns.right - columns.left),
                        (int16_t)(rows.right - rows.left)};
}

swarm_rect swarm_rect_join(const swarm_rect *a, const swarm_rect *b) {
    return swarm_rect_from(swarm_span_join(swarm_columns_in(a), swarm_columns_in(b)),
                           swarm_span_join(swarm_rows_in(a), swarm_rows_in(b)));
}

bool swarm_rects_are_equal(const swarm_rect *a, const swarm_rect *b) {
    return a->x == b->x && a->y == b->y && a->width == b->width && a->height == b->height;
}
