/* Draws one row of the shapes. An edge is found where it crosses the middle of the row, and blurred by its slant. */
#include "ink.h"

enum { MOST_CROSSINGS = 12, SHADE_STEP_PX = 6 };

typedef struct {
    int32_t x, half_blur; /* 1/16 px */
} crossing;

/* A shape along one row. */
typedef struct {
    const swarm_ink_shape *shape;
    swarm_ink_row *row;
    int32_t inside_q8; /* how far inside the shading's ellipse the row's middle is */
    bool is_flat;
} stroke;

/* From left to right. */
SWARM_INLINE int find_crossings(const swarm_corner *corners, int corner_count, int32_t y, crossing *found) {
    int count = 0;
    const swarm_corner *end = corners + corner_count;
    const swarm_corner *to = corners;
    for (bool is_above = end[-1].y < y;; is_above = !is_above, to++) {
        if (is_above) {
            while (to != end && to->y < y)
                to++;
        } else {
            while (to != end && to->y >= y)
                to++;
        }
        if (to == end || count == MOST_CROSSINGS)
            return count;
        const swarm_corner *from = (to == corners ? end : to) - 1;
        int32_t slope_q8 = (to->x - from->x) * 256 / (to->y - from->y);
        crossing made = {from->x + (((y - from->y) * slope_q8) >> 8),
                         swarm_min(swarm_max(swarm_abs(slope_q8) >> 5, 8), 16 * SWARM_INK_BLUR_PX - 16)};
        int at = count++;
        for (; at > 0 && found[at - 1].x > made.x; at--)
            found[at] = found[at - 1];
        found[at] = made;
    }
}

/* 256 at the middle of the shading, and 0 from its rim outwards. */
SWARM_INLINE int32_t shade_at(const stroke *self, int32_t x) {
    int32_t across_q8 = swarm_min(swarm_abs((16 * x + 8 - self->shape->middle.x) * self->shape->inverse.x) >> 9, 256);
    return swarm_max(self->inside_q8 - ((across_q8 * across_q8) >> 8), 0);
}

SWARM_INLINE int32_t light_at(const stroke *self, int32_t shade_q8) {
    const swarm_brush *brush = &self->shape->brush;
    return brush->rim_light + (((brush->light - brush->rim_light) * shade_q8) >> 8);
}

/* The general case, for edges and for shapes that are fading or soft. */
SWARM_LOOP void blend_pixel(const stroke *self, int32_t x, int32_t coverage_q8) {
    const swarm_brush *brush = &self->shape->brush;
    int32_t shade_q8 = self->is_flat ? 0 : shade_at(self, x);
    coverage_q8 = (coverage_q8 * (brush->strength + 1)) >> 8;
    if (brush->mode >= SWARM_INK_MIST)
        coverage_q8 = (coverage_q8 * swarm_min((brush->mode == SWARM_INK_MIST ? 1 : 3) * shade_q8, 256)) >> 8;
    uint8_t *opacity = self->row->opacity;
    if (opacity != NULL)
        opacity[x] = (uint8_t)(brush->mode == SWARM_INK_HOLE ? (opacity[x] * (256 - coverage_q8)) >> 8
                                                             : swarm_max(opacity[x], swarm_min(coverage_q8, 255)));
    swarm_half *sum = &self->row->sums[2 * x];
    int32_t under = *sum >> SWARM_LIGHT_SHIFT;
    if (brush->mode == SWARM_INK_PAINT || brush->mode == SWARM_INK_HOLE) {
        /* The ramp is steep at its foot and flat above full light, so an edge must fade from no more than that. */
        int32_t bare_q8 = 256 - coverage_q8;
        under = (swarm_mix(swarm_min(under, SWARM_FULL_LIGHT - 8), under, (bare_q8 * bare_q8) >> 6) * bare_q8) >> 8;
    }
    int32_t added = (light_at(self, shade_q8) * coverage_q8) >> 8;
    /* A sum has one tint, so a mist gives its own to more pixels the thicker it is. */
    int32_t odds_q8 = brush->mode == SWARM_INK_MIST ? (x * 193 + self->row->y * 146) & 255 : 128;
    bool is_tinted =
        brush->mode == SWARM_INK_PAINT ? added > under : under == 0 || (brush->tint != 0 && coverage_q8 > odds_q8);
    *sum = (uint16_t)(swarm_min(under + added, SWARM_LIGHTS - 1) << SWARM_LIGHT_SHIFT |
                      (is_tinted ? brush->tint << SWARM_TINT_SHIFT : *sum & SWARM_SUM_TINT));
}

/* Pixels that are wholly covered. The shading changes slowly enough to be worked out for a few at a time. */
SWARM_LOOP void fill_run(const stroke *self, int32_t left, int32_t right) {
    const swarm_brush *brush = &self->shape->brush;
    uint32_t kept = brush->tint != 0 ? SWARM_SUM_LIGHT : SWARM_SUM_LIGHT | SWARM_SUM_TINT;
    if (self->row->opacity != NULL)
        swarm_fill(self->row->opacity + left, self->row->opacity + right, UINT32_MAX);
    swarm_half *sum = &self->row->sums[2 * left];
    while (left < right) {
        int32_t count = self->is_flat ? right - left : swarm_min(right - left, SHADE_STEP_PX);
        uint32_t added = (uint32_t)(light_at(self, shade_at(self, left + count / 2)) << SWARM_LIGHT_SHIFT |
                                    brush->tint << SWARM_TINT_SHIFT);
        const swarm_half *end = sum + 2 * count;
        if (brush->mode == SWARM_INK_PAINT) {
            for (; sum != end; sum += 2)
                *sum = (uint16_t)added;
        } else {
            for (; sum != end; sum += 2) {
                uint32_t total = (*sum & kept) + added;
                *sum = (uint16_t)total;
                if (SWARM_RARELY(total >= SWARM_SUM_CARRY))
                    *sum = (uint16_t)swarm_sums_saturated(total);
            }
        }
        left += count;
    }
}

SWARM_INLINE void draw_span(const stroke *self, crossing in, crossing out) {
    const swarm_span all = {swarm_max((in.x - in.half_blur + 8) >> 4, 0),
                            swarm_min((out.x + out.half_blur + 7) >> 4, self->row->width)};
    if (all.right <= all.left)
        return;
    swarm_span whole =
        swarm_span_meet(all, (swarm_span){(in.x + in.half_blur + 7) >> 4, (out.x - out.half_blur + 8) >> 4});
    bool is_plain = self->shape->brush.mode < SWARM_INK_MIST && self->shape->brush.strength == 255;
    for (int32_t x = all.left; x < all.right; x++) {
        if (x == whole.left && whole.right > x && is_plain) {
            fill_run(self, x, whole.right);
            x = whole.right - 1;
            continue;
        }
        int32_t entered = x >= whole.left ? 256 : 128 + (16 * x + 8 - in.x) * 128 / in.half_blur;
        int32_t not_left = x < whole.right ? 256 : 128 + (out.x - 16 * x - 8) * 128 / out.half_blur;
        blend_pixel(self, x, swarm_max(swarm_min(entered, 256) + swarm_min(not_left, 256) - 256, 0));
    }
    self->row->lit = swarm_span_join(self->row->lit, all);
}

SWARM_HOT void swarm_ink_draw(const swarm_ink *ink, swarm_ink_row *row) {
    const int32_t y = 16 * row->y + 8;
    for (const swarm_ink_shape *shape = ink->shapes, *end = shape + ink->shape_count; shape != end; shape++) {
        if (row->y < shape->top || row->y >= shape->bottom)
            continue;
        crossing crossings[MOST_CROSSINGS];
        int count = find_crossings(&ink->corners[shape->first_corner], shape->corner_count, y, crossings);
        int32_t down_q8 = swarm_min(swarm_abs((y - shape->middle.y) * shape->inverse.y) >> 9, 256);
        stroke self = {shape, row, 256 - ((down_q8 * down_q8) >> 8),
                       shape->brush.light == shape->brush.rim_light && shape->brush.mode < SWARM_INK_MIST};
        for (int i = 0; i + 1 < count; i += 2)
            draw_span(&self, crossings[i], crossings[i + 1]);
    }
}
