/* Draws one row of the shapes. An edge is found where it crosses the middle of the row, and blurred by its slant. */
#include "ink.h"

enum {
    MOST_CROSSINGS = 12,
    EDGE_LIGHT = 38 /* the ramp is flat above about this, so an edge that faded from more would look hard */
};

typedef struct {
    int32_t x, half_blur; /* 1/16 px */
} crossing;

/* From left to right. */
SWARM_INLINE int find_crossings(swarm_ink *ink, const swarm_ink_shape *shape, int32_t row, crossing *found) {
    const int32_t y = 16 * row + 8;
    const swarm_corner *corners = ink->corners;
    int count = 0;
    for (swarm_slope *slope = &ink->slopes[shape->first_slope], *end = &ink->slopes[shape->end_slope]; slope != end;
         slope++) {
        if (row < slope->top || row >= slope->bottom)
            continue;
        const int32_t way = slope->corner > 0 ? 1 : -1;
        const swarm_corner *from = &corners[swarm_abs(slope->corner)];
        for (; SWARM_RARELY(from->y >= y); slope->corner--)
            from -= way;
        for (; SWARM_RARELY(from[way].y < y); slope->corner++)
            from += way;
        int32_t slant_q8 = (from[way].x - from->x) * 256 / (from[way].y - from->y);
        crossing made = {from->x + (((y - from->y) * slant_q8) >> 8), 8};
        if ((uint32_t)(slant_q8 + 256) > 512)
            made.half_blur = swarm_min(swarm_abs(slant_q8) >> 5, 16 * SWARM_INK_BLUR_PX - 16);
        int at = count++;
        for (; at > 0 && found[at - 1].x > made.x; at--)
            found[at] = found[at - 1];
        found[at] = made;
        if (count == MOST_CROSSINGS)
            break;
    }
    return count;
}

/* A shape's shading along one row: 256 at its middle, and 0 from its rim outwards. */
typedef struct {
    int32_t inside_q8;     /* at the shading's middle column */
    int32_t first, stride; /* the distance across at column 0, and for each column more: 2^17 is the radius */
    int32_t rim_light, more_light;
} shading;

SWARM_INLINE shading shading_of(const swarm_ink_shape *shape, int32_t row) {
    int32_t down_q8 = ((16 * row + 8 - shape->middle.y) * shape->inverse.y) >> 9;
    return (shading){(uint32_t)(down_q8 + 256) < 512 ? 256 - ((down_q8 * down_q8) >> 8) : 0,
                     (8 - shape->middle.x) * shape->inverse.x, 16 * shape->inverse.x, shape->brush.rim_light,
                     shape->brush.light - shape->brush.rim_light};
}

SWARM_INLINE int32_t shade_at(const shading *shade, int32_t x) {
    uint32_t across_q8 = (uint32_t)((shade->first + x * shade->stride) >> 9);
    return swarm_max(shade->inside_q8 - (int32_t)((across_q8 * across_q8) >> 8), 0);
}

SWARM_INLINE int32_t light_at(const shading *shade, int32_t x) {
    return shade->rim_light + ((shade->more_light * shade_at(shade, x)) >> 8);
}

SWARM_INLINE uint32_t sum_of(int32_t light, uint32_t tint_bits) {
    return (uint32_t)swarm_min(light, SWARM_LIGHTS - 1) << SWARM_LIGHT_SHIFT | tint_bits;
}

/* A sum has one tint, so a mist gives its own to more pixels the thicker it is. */
SWARM_APART SWARM_FOR_SPEED void draw_mist(const swarm_ink_shape *shape, const swarm_ink_row *row, int32_t left,
                                           int32_t right) {
    const shading shade = shading_of(shape, row->y);
    const uint32_t tint_bits = (uint32_t)shape->brush.tint << SWARM_TINT_SHIFT;
    const int32_t strength = shape->brush.strength;
    const int32_t light = shape->brush.light;
    swarm_half *sum = &row->sums[2 * left];
    for (int32_t x = left, odds = 193 * x + 146 * row->y; x < right; x++, sum += 2, odds += 193) {
        int32_t thick = (shade_at(&shade, x) * strength) >> 8;
        bool is_tinted = *sum == 0 || thick > (odds & 255);
        *sum = (uint16_t)sum_of((*sum >> SWARM_LIGHT_SHIFT) + ((light * thick) >> 8),
                                is_tinted ? tint_bits : *sum & SWARM_SUM_TINT);
    }
}

SWARM_APART void draw_hole(const swarm_ink_shape *shape, const swarm_ink_row *row, int32_t left, int32_t right) {
    const shading shade = shading_of(shape, row->y);
    for (int32_t x = left; x < right; x++) {
        int32_t left_q8 = swarm_max(255 - 2 * shade_at(&shade, x), 0);
        swarm_half *sum = &row->sums[2 * x];
        *sum = (uint16_t)sum_of(((*sum >> SWARM_LIGHT_SHIFT) * left_q8) >> 8, *sum & SWARM_SUM_TINT);
        if (row->opacity != NULL)
            row->opacity[x] = (uint8_t)swarm_min(row->opacity[x], left_q8);
    }
}

SWARM_INLINE void store_run(swarm_half *sum, int32_t count, uint32_t value) {
    for (const swarm_half *end = sum + 2 * (count & ~7); sum != end; sum += 16)
        sum[0] = sum[2] = sum[4] = sum[6] = sum[8] = sum[10] = sum[12] = sum[14] = (uint16_t)value;
    for (const swarm_half *end = sum + 2 * (count & 7); sum != end; sum += 2)
        *sum = (uint16_t)value;
}

/* Pixels that are wholly covered. Shading is worked out for a few at a time. */
SWARM_INLINE void fill(const swarm_ink_shape *shape, const shading *shade, swarm_half *sums, swarm_span whole,
                       bool adds) {
    const uint32_t tint_bits = (uint32_t)shape->brush.tint << SWARM_TINT_SHIFT;
    for (int32_t x = whole.left; x < whole.right; x += shape->shade_step_px) {
        int32_t count = swarm_min(whole.right - x, shape->shade_step_px);
        int32_t light = shade->more_light == 0 ? shade->rim_light : light_at(shade, x + (count >> 1));
        swarm_half *sum = &sums[2 * x];
        if (!SWARM_RARELY(adds))
            store_run(sum, count, (uint32_t)light << SWARM_LIGHT_SHIFT | tint_bits);
        for (; SWARM_RARELY(adds) && count > 0; count--, sum += 2)
            *sum = (uint16_t)sum_of((*sum >> SWARM_LIGHT_SHIFT) + light,
                                    tint_bits != 0 ? tint_bits : *sum & SWARM_SUM_TINT);
    }
}

/* The pixels of a span that are partly covered: all but those that are `whole`. */
SWARM_INLINE void blend_edges(const swarm_brush *brush, const swarm_ink_row *row, swarm_span all, swarm_span whole,
                              const crossing *edges, int32_t light) {
    const int32_t hiding_q8 = brush->mode == SWARM_INK_PAINT ? brush->strength + 1 : 0;
    const uint32_t tint_bits = (uint32_t)brush->tint << SWARM_TINT_SHIFT;
    const int32_t rise = 2048 / edges[0].half_blur; /* of the coverage, for a pixel */
    const int32_t fall = 2048 / edges[1].half_blur;
    const int32_t entered = (8 - edges[0].x) * rise >> 4;
    const int32_t not_left = (edges[1].x - 8) * fall >> 4;
    swarm_half *sums = row->sums;
    uint8_t *opacity = row->opacity;
    for (int32_t x = all.left; x < all.right; x++) {
        if (x == whole.left && (x = whole.right) == all.right)
            break;
        int32_t coverage_q8 = swarm_max(swarm_min(entered + x * rise, 128) + swarm_min(not_left - x * fall, 128), 0);
        int32_t hidden_q8 = (coverage_q8 * hiding_q8) >> 8;
        uint32_t sum = sums[2 * x];
        int32_t under = (int32_t)(sum >> SWARM_LIGHT_SHIFT);
        int32_t kept_q8 = (hidden_q8 > 64 ? swarm_min(under, EDGE_LIGHT) : under) * (256 - hidden_q8);
        int32_t added_q8 = light * coverage_q8;
        sums[2 * x] =
            (uint16_t)sum_of((kept_q8 + added_q8) >> 8, added_q8 > kept_q8 ? tint_bits : sum & SWARM_SUM_TINT);
        if (SWARM_RARELY(opacity != NULL))
            opacity[x] = (uint8_t)swarm_max(opacity[x], (coverage_q8 * brush->strength) >> 8);
    }
}

SWARM_LOOP void draw_span(const swarm_ink_shape *shape, const swarm_ink_row *row, int32_t left, int32_t right,
                          const crossing *edges) {
    const swarm_brush *brush = &shape->brush;
    const shading shade =
        brush->light != brush->rim_light ? shading_of(shape, row->y) : (shading){.rim_light = brush->light};
    swarm_span whole = {swarm_max((edges[0].x + edges[0].half_blur + 7) >> 4, left),
                        swarm_min((edges[1].x - edges[1].half_blur + 8) >> 4, right)};
    bool is_painted = brush->mode == SWARM_INK_PAINT;
    if (whole.right <= whole.left || (is_painted && brush->strength < 255)) {
        whole.left = -1;
    } else {
        fill(shape, &shade, row->sums, whole, !is_painted && left < row->lit.right && right > row->lit.left);
        if (SWARM_RARELY(row->opacity != NULL))
            swarm_fill(row->opacity + whole.left, row->opacity + whole.right, brush->strength * 0x01010101U);
    }
    blend_edges(brush, row, (swarm_span){left, right}, whole, edges,
                shade.more_light == 0 ? shade.rim_light : light_at(&shade, left));
}

SWARM_HOT void swarm_ink_draw(swarm_ink *ink, swarm_ink_layer layer, swarm_ink_row *row) {
    const int32_t y = row->y;
    const swarm_ink_shape *shape = &ink->shapes[layer == SWARM_INK_UNDER ? 0 : ink->shape_counts[SWARM_INK_UNDER]];
    for (const swarm_ink_shape *last = shape + ink->shape_counts[layer]; shape != last; shape++) {
        if (y < shape->top || y >= shape->bottom)
            continue;
        crossing crossings[MOST_CROSSINGS];
        const crossing *end = crossings + (find_crossings(ink, shape, y, crossings) & ~1);
        for (const crossing *edges = crossings; edges != end; edges += 2) {
            swarm_span all = {swarm_max((edges[0].x - edges[0].half_blur + 8) >> 4, 0),
                              swarm_min((edges[1].x + edges[1].half_blur + 7) >> 4, row->width)};
            if (all.right <= all.left)
                continue;
            if (shape->brush.mode < SWARM_INK_MIST)
                draw_span(shape, row, all.left, all.right, edges);
            else
                (shape->brush.mode == SWARM_INK_MIST ? draw_mist : draw_hole)(shape, row, all.left, all.right);
            row->lit = swarm_span_join(row->lit, all);
        }
    }
}
