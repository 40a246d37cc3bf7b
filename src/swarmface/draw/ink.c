/* Builds the shapes. ink_row.c draws them. */
#include "ink.h"

enum { FARTHEST_Q4 = 16 * (SWARM_MAX_SIDE + 100) };

static swarm_corner corner_at(const swarm_stage *stage, swarm_vec point) {
    int32_t bits = stage->subpixel_bits - 4;
    int32_t half_splat_q4 = 8 * (stage->splat_px - 1);
    return (swarm_corner){(int16_t)swarm_min(swarm_max((point.x >> bits) + half_splat_q4, -FARTHEST_Q4), FARTHEST_Q4),
                          (int16_t)swarm_min(swarm_max((point.y >> bits) + half_splat_q4, -FARTHEST_Q4), FARTHEST_Q4)};
}

void swarm_ink_corner(swarm_ink *ink, const swarm_stage *stage, swarm_vec point) {
    if (ink->corner_count < SWARM_INK_CORNERS << ink->smoothing)
        ink->corners[ink->corner_count++] = corner_at(stage, point);
}

static swarm_corner quarter_way(swarm_corner from, swarm_corner to) {
    return (swarm_corner){(int16_t)((3 * from.x + to.x + 2) >> 2), (int16_t)((3 * from.y + to.y + 2) >> 2)};
}

/* Each corner becomes two, a quarter of the way along its edges. */
static void cut_corners(swarm_corner *corners, int32_t count) {
    swarm_corner to = corners[0];
    for (int32_t i = count - 1; i >= 0; i--) {
        swarm_corner from = corners[i];
        corners[2 * i] = quarter_way(from, to);
        corners[2 * i + 1] = quarter_way(to, from);
        to = from;
    }
}

/* The first row whose middle is below a corner. */
static int32_t row_below(const swarm_corner *corner) {
    return (corner->y + 8) >> 4;
}

/* Splits an outline whose last corner is its first again. Returns false if there is no room. */
static bool add_slopes(swarm_ink *ink, int32_t first, int32_t last) {
    const swarm_corner *corners = ink->corners;
    while (first < last) {
        int32_t end = first + 1;
        int32_t way = corners[end].y >= corners[first].y ? 1 : -1;
        while (end < last && way * (corners[end + 1].y - corners[end].y) >= 0)
            end++;
        int32_t upper = way > 0 ? first : end;
        swarm_slope slope = {(int16_t)row_below(&corners[upper]), (int16_t)row_below(&corners[first + end - upper]),
                             (int16_t)(way * upper)};
        if (ink->slope_count == SWARM_INK_SLOPES)
            return false;
        if (slope.top < slope.bottom)
            ink->slopes[ink->slope_count++] = slope;
        first = end;
    }
    return true;
}

static int16_t inverse_of(int32_t radius_q4) {
    return (int16_t)((1 << 17) / swarm_max(radius_q4, 16));
}

void swarm_ink_close(swarm_ink *ink, const swarm_stage *stage, swarm_ink_layer layer, swarm_brush brush,
                     swarm_vec middle, swarm_vec radii) {
    const int32_t first = ink->first_corner;
    const int32_t first_slope = ink->slope_count;
    swarm_corner *corners = &ink->corners[first];
    int32_t count = ink->corner_count - first;
    ink->corner_count = first;
    if (brush.strength == 0 || first + (count << ink->smoothing) >= SWARM_INK_CORNERS << ink->smoothing ||
        ink->shape_counts[SWARM_INK_UNDER] + ink->shape_counts[SWARM_INK_OVER] == SWARM_INK_SHAPES)
        return;
    for (int32_t cut = 0; cut < ink->smoothing; cut++, count *= 2)
        cut_corners(corners, count);
    corners[count] = corners[0];
    if (!add_slopes(ink, first, first + count)) {
        ink->slope_count = first_slope;
        return;
    }
    ink->first_corner = ink->corner_count = first + count + 1;

    swarm_span across = {FARTHEST_Q4, -FARTHEST_Q4};
    swarm_span down = across;
    for (const swarm_corner *at = corners; at < corners + count; at++) {
        across = swarm_span_join(across, (swarm_span){at->x, at->x});
        down = swarm_span_join(down, (swarm_span){at->y, at->y});
    }
    swarm_corner centre = corner_at(stage, middle);
    radii = (swarm_vec){radii.x >> (stage->subpixel_bits - 4), radii.y >> (stage->subpixel_bits - 4)};
    if (radii.x == 0) {
        centre = (swarm_corner){(int16_t)((across.left + across.right) / 2), (int16_t)((down.left + down.right) / 2)};
        radii = (swarm_vec){across.right - centre.x, down.right - centre.y};
    }
    /* Light fades by itself, which keeps a glow quick to draw. */
    if (brush.mode != SWARM_INK_MIST) {
        brush.light = (uint8_t)(brush.light * brush.strength / 255);
        brush.rim_light = (uint8_t)(brush.rim_light * brush.strength / 255);
    }
    /* Few enough that the light changes by about a level. */
    int32_t contrast = swarm_abs(brush.light - brush.rim_light);
    int32_t step_px =
        contrast == 0 ? UINT8_MAX : swarm_clamp(radii.x / 7 / contrast & ~7, radii.x < 16 * 40 ? 4 : 8, 248);
    swarm_span rows = {swarm_max((down.left + 8) >> 4, 0), swarm_min((down.right + 8) >> 4, stage->area.height)};
    int32_t place = ink->shape_counts[SWARM_INK_UNDER] + ink->shape_counts[SWARM_INK_OVER];
    for (; layer == SWARM_INK_UNDER && place > ink->shape_counts[SWARM_INK_UNDER]; place--)
        ink->shapes[place] = ink->shapes[place - 1];
    ink->shape_counts[layer]++;
    ink->shapes[place] = (swarm_ink_shape){(int16_t)rows.left,
                                           (int16_t)rows.right,
                                           centre,
                                           {inverse_of(radii.x), inverse_of(radii.y)},
                                           brush,
                                           (uint8_t)first_slope,
                                           (uint8_t)ink->slope_count,
                                           (uint8_t)step_px};
    ink->rows[layer] = swarm_span_join(ink->rows[layer], rows);
    ink->columns = swarm_span_join(ink->columns, (swarm_span){(across.left >> 4) - SWARM_INK_BLUR_PX,
                                                              (across.right >> 4) + SWARM_INK_BLUR_PX + 1});
}
