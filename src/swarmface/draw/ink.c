/* Builds the shapes. ink_row.c draws them. */
#include "ink.h"

enum { FARTHEST_Q4 = 16 * (SWARM_MAX_SIDE + 100), MOST_CORNERS = 255 };

void swarm_ink_clear(swarm_ink *ink) {
    ink->shape_count = 0;
    ink->corner_count = 0;
    ink->rows = ink->columns = SWARM_NO_SPAN;
}

static swarm_corner corner_at(const swarm_stage *stage, swarm_vec point) {
    int32_t bits = stage->subpixel_bits - 4;
    int32_t half_splat_q4 = 8 * (stage->splat_px - 1);
    return (swarm_corner){(int16_t)swarm_min(swarm_max((point.x >> bits) + half_splat_q4, -FARTHEST_Q4), FARTHEST_Q4),
                          (int16_t)swarm_min(swarm_max((point.y >> bits) + half_splat_q4, -FARTHEST_Q4), FARTHEST_Q4)};
}

void swarm_ink_corner(swarm_ink *ink, const swarm_stage *stage, swarm_vec point) {
    if (ink->corner_count < SWARM_INK_CORNERS)
        ink->corners[ink->corner_count++] = corner_at(stage, point);
}

static int16_t inverse_of(int32_t radius_q4) {
    return (int16_t)((1 << 17) / swarm_max(radius_q4, 16));
}

void swarm_ink_close(swarm_ink *ink, const swarm_stage *stage, swarm_brush brush, swarm_vec middle, swarm_vec radii) {
    const swarm_ink_shape *last = ink->shape_count > 0 ? &ink->shapes[ink->shape_count - 1] : NULL;
    int32_t first = last != NULL ? last->first_corner + last->corner_count : 0;
    int32_t count = ink->corner_count - first;
    swarm_span across = {FARTHEST_Q4, -FARTHEST_Q4};
    swarm_span down = across;
    for (const swarm_corner *at = &ink->corners[first]; at < &ink->corners[ink->corner_count]; at++) {
        across = swarm_span_join(across, (swarm_span){at->x, at->x});
        down = swarm_span_join(down, (swarm_span){at->y, at->y});
    }
    /* A row is covered where its middle is. */
    swarm_span rows = {swarm_max((down.left + 7) >> 4, 0), swarm_min((down.right + 7) >> 4, stage->area.height)};
    if (ink->shape_count == SWARM_INK_SHAPES || ink->corner_count == SWARM_INK_CORNERS || count > MOST_CORNERS ||
        rows.right <= rows.left || brush.strength == 0) {
        ink->corner_count = (uint16_t)first;
        return;
    }
    swarm_corner centre = corner_at(stage, middle);
    radii = (swarm_vec){radii.x >> (stage->subpixel_bits - 4), radii.y >> (stage->subpixel_bits - 4)};
    if (radii.x == 0) {
        centre = (swarm_corner){(int16_t)((across.left + across.right) / 2), (int16_t)((down.left + down.right) / 2)};
        radii = (swarm_vec){across.right - centre.x, down.right - centre.y};
    }
    ink->shapes[ink->shape_count++] = (swarm_ink_shape){.brush = brush,
                                                        .corner_count = (uint8_t)count,
                                                        .first_corner = (uint16_t)first,
                                                        .top = (int16_t)rows.left,
                                                        .bottom = (int16_t)rows.right,
                                                        .middle = centre,
                                                        .inverse = {inverse_of(radii.x), inverse_of(radii.y)}};
    ink->rows = swarm_span_join(ink->rows, rows);
    ink->columns = swarm_span_join(ink->columns, (swarm_span){(across.left >> 4) - SWARM_INK_BLUR_PX,
                                                              (across.right >> 4) + SWARM_INK_BLUR_PX + 1});
}
