/* Cuts each kind of mark into spans. */
#include "tracer.h"

enum {
    UNIT_WEIGHT = 8,         /* of a unit's length of stroke */
    THIN_PEN_Q4 = 48,        /* px */
    FAINTEST = 48,           /* coverage of a lent pixel that gets particles */
    LONGEST_RUN = 256,       /* px of a lent picture in one span */
    FURTHEST_Q6 = 1800 * 64, /* px from its origin, which keeps any point within 32 bits */
    RING_STEP = SWARM_RING_WEIGHT / 64,
    RING_TIP = SWARM_RING_WEIGHT / 180,
    RING_FUSE = SWARM_RING_WEIGHT / 36
};

/* ---- Outlines ---- */

/* The ribs of a round end, in radii of the pen, and the area before each. A thin pen needs only the last two. */
static const struct {
    int16_t along_q10, across_q10;
    uint8_t area_q8;
} round_ends[] = {{0, 1024, 0}, {512, 887, 120}, {887, 512, 64}, {1024, 64, 9}, {0, 1024, 0}, {950, 600, 193}};

static uint32_t end_weight(const swarm_cutter *cutter, int32_t step) {
    return cutter->pen_weight * round_ends[cutter->first_end_rib + step].area_q8 / 256;
}

uint32_t swarm_begin_outline(swarm_cutter *cutter) {
    const swarm_sign_mark *mark = cutter->mark;
    const swarm_outline *outline = &swarm_outlines[mark->shape];
    bool is_thin = mark->pen_q4 < THIN_PEN_Q4;
    cutter->first_end_rib = is_thin ? 4 : 0;
    cutter->end_steps = is_thin ? 1 : 3;
    cutter->pen_weight = (uint32_t)swarm_min(mark->pen_q4 * SWARM_EM * UNIT_WEIGHT / mark->em_q4, 4096);
    cutter->unit_q16 = mark->em_q4 * 4096 / SWARM_EM;
    /* A curve that is cut this short strays by less than half a pixel. */
    cutter->longest_join = swarm_min(SWARM_EM * 16 * 5 / mark->em_q4, 36);
    uint32_t each_end = 0;
    for (int32_t step = 1; step <= cutter->end_steps; step++)
        each_end += end_weight(cutter, step);
    return (uint32_t)outline->length * UNIT_WEIGHT + outline->round_ends * each_end;
}

SWARM_INLINE swarm_vec way_to(const swarm_stroke_point *point) {
    return (swarm_vec){(point->x - point[-1].x) * SWARM_ONE / point->length,
                       (point->y - point[-1].y) * SWARM_ONE / point->length};
}

SWARM_INLINE swarm_rib rib_at(const swarm_cutter *cutter, const swarm_stroke_point *point, swarm_vec way,
                              int32_t across_q8) {
    return (swarm_rib){{point->x * cutter->unit_q16 >> 8, (point->y - SWARM_BASELINE_Y) * cutter->unit_q16 >> 8},
                       {-swarm_mul(across_q8, way.y), swarm_mul(across_q8, way.x)}};
}

/* The rib that is `within` steps into the round start, which are negative, or into the round end. */
SWARM_FOR_SPEED static void set_end_rib(swarm_cutter *cutter, const swarm_stroke_point *point) {
    int32_t step = cutter->first_end_rib + swarm_abs(cutter->within);
    int32_t along_q8 = (cutter->within < 0 ? -1 : 1) * (cutter->mark->pen_q4 * round_ends[step].along_q10 >> 6);
    cutter->rib = rib_at(cutter, point, cutter->way, cutter->mark->pen_q4 * round_ends[step].across_q10 >> 6);
    cutter->rib.at.x += swarm_mul(along_q8, cutter->way.x);
    cutter->rib.at.y += swarm_mul(along_q8, cutter->way.y);
}

SWARM_FOR_SPEED bool swarm_cut_outline(swarm_cutter *cutter, swarm_mark_span *span) {
    const swarm_outline *outline = &swarm_outlines[cutter->mark->shape];
    const swarm_stroke_point *point = &swarm_stroke_points[outline->first_point + cutter->at];
    bool is_stroke_over = cutter->at == outline->points || point->length < SWARM_SHORTEST_SEGMENT;
    bool is_in_end = is_stroke_over && (cutter->ends & SWARM_ROUND_END) != 0 && cutter->within < cutter->end_steps;
    if (is_stroke_over && !is_in_end) {
        if (cutter->at == outline->points)
            return false;
        cutter->ends = point->length;
        cutter->within = (cutter->ends & SWARM_ROUND_START) != 0 ? -cutter->end_steps : 0;
        cutter->way = way_to(point + 1);
        set_end_rib(cutter, point++);
        cutter->at++;
    }
    span->from = cutter->rib;
    if (is_in_end || cutter->within < 0) {
        cutter->within++;
        span->weight = end_weight(cutter, is_in_end ? cutter->within : 1 - cutter->within);
        set_end_rib(cutter, point - 1);
        return true;
    }
    int32_t length = point->length;
    int32_t next = 0;
    for (;; length += next, point++) {
        next = ++cutter->at < outline->points && point[1].length >= SWARM_SHORTEST_SEGMENT ? point[1].length : 0;
        if (next == 0 || length + next > cutter->longest_join)
            break;
    }
    swarm_vec way = length == point->length ? cutter->way : way_to(point);
    cutter->way = next > 0 ? way_to(point + 1) : way;
    cutter->rib = rib_at(cutter, point, swarm_add(way, cutter->way), cutter->mark->pen_q4 * 8);
    span->weight = (uint32_t)length * UNIT_WEIGHT;
    return true;
}

/* ---- Lent pictures: each run of lit pixels in a row is a span ---- */

static uint32_t pixel_weight(const swarm_glyph *glyph, int32_t x, int32_t y) {
    uint32_t coverage = swarm_glyph_coverage(glyph, x, y);
    return coverage >= FAINTEST ? (coverage + 1) / 16 : 0;
}

SWARM_APART int32_t scaled_q8(const swarm_sign_mark *mark, const swarm_glyph *glyph, int32_t length_q2) {
    return swarm_clamp(length_q2 * mark->em_q4 / glyph->size_px, -FURTHEST_Q6, FURTHEST_Q6) * 4;
}

SWARM_FOR_SPEED uint32_t swarm_picture_weight(const swarm_sign_mark *mark, const swarm_glyph *glyph, int32_t *area_q4) {
    const swarm_glyph picture = *glyph;
    uint32_t weight = 0;
    for (int32_t y = 0; y < picture.height; y++) {
        for (int32_t x = 0; x < picture.width; x++)
            weight += pixel_weight(&picture, x, y);
    }
    int32_t side_q2 = scaled_q8(mark, glyph, swarm_sqrt(weight)) / 64;
    *area_q4 = side_q2 * side_q2;
    return weight;
}

/* A long run that is only partly covered is the edge of a bar, so it is thinner and lies against the rest of that. */
static swarm_rib run_rib(const swarm_cutter *cutter, const swarm_glyph *glyph, int32_t first, int32_t length,
                         uint32_t weight) {
    int32_t x = first + length / 3;
    int32_t y = cutter->at;
    int32_t thickness_q4 = length >= 6 ? swarm_min((int32_t)weight / length + 2, 16) : 16;
    uint32_t above = y > 0 ? pixel_weight(glyph, x, y - 1) : 0;
    uint32_t below = y + 1 < glyph->height ? pixel_weight(glyph, x, y + 1) : 0;
    int32_t half_q8 = swarm_min(scaled_q8(cutter->mark, glyph, 2), 64 * 256);
    int32_t lean_q8 = ((below > above) - (above > below)) * half_q8 * (16 - thickness_q4) / 16;
    return (swarm_rib){{0, scaled_q8(cutter->mark, glyph, (y - glyph->top) * 4 + 2) + lean_q8},
                       {0, half_q8 * thickness_q4 / 16}};
}

SWARM_FOR_SPEED bool swarm_cut_picture(swarm_cutter *cutter, const swarm_glyph *glyph, swarm_mark_span *span) {
    const swarm_glyph picture = *glyph;
    for (int32_t x = cutter->within; cutter->at < picture.height; cutter->at++, x = 0) {
        int32_t y = cutter->at;
        while (x < picture.width && pixel_weight(&picture, x, y) == 0)
            x++;
        if (x >= picture.width)
            continue;
        int32_t first = x;
        span->weight = 0;
        for (uint32_t more; x < picture.width && x - first < LONGEST_RUN && (more = pixel_weight(&picture, x, y)) > 0;
             x++)
            span->weight += more;
        cutter->within = x;
        /* A pixel at an end that is only partly covered is so on its inner side. */
        int32_t left_q2 = first * 4 + (x - first > 1 ? 4 - (int32_t)pixel_weight(&picture, first, y) / 4 : 0);
        int32_t right_q2 = x * 4 - (x - first > 1 ? 4 - (int32_t)pixel_weight(&picture, x - 1, y) / 4 : 0);
        span->from = cutter->rib = run_rib(cutter, glyph, first, x - first, span->weight);
        span->from.at.x = scaled_q8(cutter->mark, glyph, picture.left * 4 + left_q2);
        cutter->rib.at.x = scaled_q8(cutter->mark, glyph, picture.left * 4 + right_q2);
        span->ember_mask = UINT32_MAX;
        return true;
    }
    return false;
}

/* ---- The ring: its particles keep their angles, and those past the fill draw together into a faint track ---- */

SWARM_FOR_SPEED static swarm_rib ring_rib(const swarm_sign_mark *mark, const swarm_sign_ink *ink, int32_t at,
                                          int32_t width_q8) {
    uint32_t angle = (uint32_t)at << 19;
    swarm_vec out = {swarm_sin(angle), -swarm_cos(angle)};
    int32_t radius_q8 = mark->em_q4 * 16;
    int32_t pen_q8 = mark->pen_q4 * width_q8 / 16;
    /* When it rings, swellings chase each other round it. */
    if (ink->alarm_q10 > 0) {
        int32_t wave = swarm_mul(ink->alarm_q10, swarm_sin(angle * 3 - ink->clock_ms * SWARM_RATE(380)));
        int32_t swelling_q8 = swarm_mul(pen_q8, wave) * 3 / 4;
        radius_q8 -= swelling_q8;
        pen_q8 += swelling_q8;
    }
    return (swarm_rib){{swarm_mul(radius_q8, out.x), swarm_mul(radius_q8, out.y)},
                       {swarm_mul(pen_q8, out.x), swarm_mul(pen_q8, out.y)}};
}

bool swarm_cut_ring(swarm_cutter *cutter, const swarm_sign_ink *ink, swarm_mark_span *span) {
    enum { TRACK_Q8 = 100, TRACK_LIGHT_Q8 = 26, DOTTED_LIGHT_Q8 = 200 };
    int32_t from = cutter->at;
    if (from == SWARM_RING_WEIGHT)
        return false;
    int32_t tip = ink->fill_q13 > 0 ? ink->fill_q13 + RING_TIP : 0;
    int32_t fuse = ink->has_fuse && !ink->is_one_bit ? tip + RING_FUSE : tip;
    int32_t boundary = from < ink->fill_q13 ? ink->fill_q13 : from < tip ? tip : from < fuse ? fuse : INT32_MAX;
    int32_t to = swarm_min((from / RING_STEP + 1) * RING_STEP, boundary);
    int32_t from_q8 = 256;
    int32_t to_q8 = 256;
    if (from >= fuse && ink->is_one_bit) {
        /* One bit has no faint light, so the track is a row of dots. */
        from_q8 = to_q8 = 0;
        span->light_q8 = from / RING_STEP % 2 == 0 ? DOTTED_LIGHT_Q8 / 2 : 0;
    } else if (from >= fuse) {
        from_q8 = to_q8 = TRACK_Q8;
        span->light_q8 = TRACK_LIGHT_Q8;
        span->ember_mask = UINT32_MAX;
    } else if (from >= tip) {
        from_q8 = 120 + (from - tip) * 300 / RING_FUSE;
        to_q8 = 120 + (to - tip) * 300 / RING_FUSE;
        span->light_q8 = 90 + 330 * (fuse - from) / RING_FUSE;
        span->ember_mask = SWARM_EMBERS(1);
    } else if (from >= ink->fill_q13) {
        from_q8 = 256 - (from - ink->fill_q13) * (256 - TRACK_Q8) / RING_TIP;
        to_q8 = 256 - (to - ink->fill_q13) * (256 - TRACK_Q8) / RING_TIP;
    } else if (ink->alarm_q10 > 0 && !ink->is_one_bit) {
        span->ember_mask = SWARM_EMBERS(4);
    } else if (from < RING_TIP / 2 && fuse < SWARM_RING_WEIGHT) {
        to = swarm_min(to, RING_TIP / 2);
        from_q8 = 150;
    }
    bool is_joined = from > 0 && cutter->within == from_q8;
    span->from = is_joined ? cutter->rib : ring_rib(cutter->mark, ink, from, from_q8);
    cutter->rib = ring_rib(cutter->mark, ink, to, to_q8);
    span->weight = (uint32_t)(to - from);
    cutter->within = to_q8;
    cutter->at = to;
    return true;
}
