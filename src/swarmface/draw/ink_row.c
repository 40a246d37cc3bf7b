/* Draws one row of the shapes. An edge is found where it crosses the middle of the row, and blurred by its slant. */
#include "ink.h"

enum {
    MOST_CROSSINGS = 12,
    BROAD_INVERSE = 150, /* shading with a radius of over 54 px changes slowly */
    EDGE_LIGHT = 30      /* the ramp is flat above about this, so an edge that faded from more would look hard */
};

typedef struct {
    int32_t x, half_blur; /* 1/16 px */
} crossing;

/* From left to right. */
SWARM_INLINE int find_crossings(swarm_ink *ink, const swarm_ink_shape *shape, int32_t row, crossing *found) {
    const int32_t y = 16 * row + 8;
    int count = 0;
    for (swarm_slope *slope = &ink->slopes[shape->first_slope], *end = &ink->slopes[shape->end_slope]; slope != end;
         slope++) {
        if (row < slope->top || row >= slope->bottom || count == MOST_CROSSINGS)
            continue;
        const int32_t way = slope->corner > 0 ? 1 : -1;
        const swarm_corner *from = &ink->corners[way * slope->corner];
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

/* A shape that thins out to its rim has no edges to draw. */
SWARM_LOOP void draw_soft(const swarm_ink_shape *shape, const swarm_ink_row *row, int32_t left, int32_t right) {
    const shading shade = shading_of(shape, row->y);
    const swarm_brush brush = shape->brush;
    const uint32_t tint_bits = (uint32_t)brush.tint << SWARM_TINT_SHIFT;
    uint8_t *opacity = row->opacity;
    swarm_half *sum = &row->sums[2 * left];
    for (int32_t x = left; x < right; x++, sum += 2) {
        int32_t thick = (shade_at(&shade, x) * brush.strength) >> 8;
        int32_t under = *sum >> SWARM_LIGHT_SHIFT;
        if (brush.mode == SWARM_INK_MIST) {
            /* A sum has one tint, so a mist gives its own to more pixels the thicker it is. */
            bool is_tinted = under == 0 || thick > ((x * 193 + row->y * 146) & 255);
            *sum =
                (uint16_t)sum_of(under + ((brush.light * thick) >> 8), is_tinted ? tint_bits : *sum & SWARM_SUM_TINT);
            continue;
        }
        thick = swarm_min(3 * thick, brush.strength);
        if (brush.mode == SWARM_INK_HOLE)
            *sum = (uint16_t)sum_of((under * (255 - thick)) >> 8, *sum & SWARM_SUM_TINT);
        if (opacity != NULL)
            opacity[x] = (uint8_t)(brush.mode == SWARM_INK_HOLE ? swarm_min(opacity[x], 255 - thick)
                                                                : swarm_max(opacity[x], thick));
    }
}

/* Pixels that are wholly covered, and take no light from under it. Shading is worked out for a few at a time. */
SWARM_INLINE void cover(const swarm_ink_shape *shape, const shading *shade, swarm_half *sums, swarm_span whole) {
    const uint32_t tint_bits = (uint32_t)shape->brush.tint << SWARM_TINT_SHIFT;
    const int32_t step = shade->more_light == 0 ? SWARM_MAX_SIDE : shape->inverse.x < BROAD_INVERSE ? 12 : 4;
    swarm_half *sum = &sums[2 * whole.left];
    for (int32_t x = whole.left; x < whole.right; x += step) {
        int32_t count = swarm_min(whole.right - x, step);
        uint16_t value = (uint16_t)((uint32_t)light_at(shade, x + (count >> 1)) << SWARM_LIGHT_SHIFT | tint_bits);
        for (const swarm_half *end = sum + 2 * (count & ~3); sum != end; sum += 8)
            sum[0] = sum[2] = sum[4] = sum[6] = value;
        for (count &= 3; SWARM_RARELY(count > 0); count--, sum += 2)
            *sum = value;
    }
}

SWARM_INLINE uint32_t blended(uint32_t sum, const swarm_brush *brush, int32_t light, int32_t coverage_q8) {
    int32_t under = (int32_t)(sum >> SWARM_LIGHT_SHIFT);
    int32_t added = (light * coverage_q8) >> 8;
    bool is_tinted = under == 0 || (brush->tint != 0 && coverage_q8 * brush->strength > 128 * 255);
    if (brush->mode == SWARM_INK_PAINT) {
        coverage_q8 = (coverage_q8 * (brush->strength + 1)) >> 8;
        under = ((coverage_q8 > 64 ? swarm_min(under, EDGE_LIGHT + 8) : under) * (256 - coverage_q8)) >> 8;
        added = (light * coverage_q8) >> 8;
        is_tinted = added > under;
    }
    return sum_of(under + added, is_tinted ? (uint32_t)brush->tint << SWARM_TINT_SHIFT : sum & SWARM_SUM_TINT);
}

/* A glow on light that is there already. */
SWARM_APART SWARM_FOR_SPEED void add_glow(const swarm_ink_shape *shape, const shading *shade, swarm_half *sums,
                                          swarm_span whole) {
    for (int32_t x = whole.left; x < whole.right; x++)
        sums[2 * x] = (uint16_t)blended(sums[2 * x], &shape->brush, light_at(shade, x), 256);
}

SWARM_INLINE void draw_span(const swarm_ink_shape *shape, swarm_ink_row *row, swarm_span all, const crossing *edges) {
    const swarm_brush *brush = &shape->brush;
    const crossing in = edges[0];
    const crossing out = edges[1];
    const shading shade = shading_of(shape, row->y);
    swarm_half *sums = row->sums;
    swarm_span whole =
        swarm_span_meet(all, (swarm_span){(in.x + in.half_blur + 7) >> 4, (out.x - out.half_blur + 8) >> 4});
    bool is_bare = all.left >= row->lit.right || all.right <= row->lit.left;
    if (whole.right <= whole.left || (brush->mode == SWARM_INK_PAINT && brush->strength < 255))
        whole = (swarm_span){all.right, all.right};
    else if (brush->mode == SWARM_INK_PAINT || is_bare)
        cover(shape, &shade, sums, whole);
    else
        add_glow(shape, &shade, sums, whole);
    if (SWARM_RARELY(row->opacity != NULL))
        swarm_fill(row->opacity + whole.left, row->opacity + whole.right, brush->strength * 0x01010101U);
    for (int32_t x = all.left == whole.left ? whole.right : all.left; x < all.right;
         x = x + 1 == whole.left ? whole.right : x + 1) {
        int32_t entered = swarm_min((16 * x + 8 - in.x) * 128 / in.half_blur, 128);
        int32_t not_left = swarm_min((out.x - 16 * x - 8) * 128 / out.half_blur, 128);
        int32_t coverage_q8 = swarm_max(entered + not_left, 0);
        int32_t light = shade.more_light == 0 ? shade.rim_light : light_at(&shade, x);
        sums[2 * x] = (uint16_t)blended(sums[2 * x], brush, light, coverage_q8);
        if (SWARM_RARELY(row->opacity != NULL))
            row->opacity[x] = (uint8_t)swarm_max(row->opacity[x], (coverage_q8 * brush->strength) >> 8);
    }
}

SWARM_HOT void swarm_ink_draw(swarm_ink *ink, swarm_ink_layer layer, swarm_ink_row *row) {
    const int32_t y = row->y;
    const int32_t way = layer == SWARM_INK_UNDER ? 1 : -1;
    const swarm_ink_shape *shape = &ink->shapes[layer == SWARM_INK_UNDER ? 0 : SWARM_INK_SHAPES - 1];
    for (int32_t left = ink->shape_counts[layer]; left > 0; shape += --left > 0 ? way : 0) {
        if (y < shape->top || y >= shape->bottom)
            continue;
        crossing crossings[MOST_CROSSINGS];
        const crossing *end = crossings + (find_crossings(ink, shape, y, crossings) & ~1);
        for (const crossing *edges = crossings; edges != end; edges += 2) {
            swarm_span all = {swarm_max((edges[0].x - edges[0].half_blur + 8) >> 4, 0),
                              swarm_min((edges[1].x + edges[1].half_blur + 7) >> 4, row->width)};
            if (all.right <= all.left)
                continue;
            if (shape->brush.mode >= SWARM_INK_MIST)
                draw_soft(shape, row, all.left, all.right);
            else
                draw_span(shape, row, all, edges);
            row->lit = swarm_span_join(row->lit, all);
        }
    }
}
