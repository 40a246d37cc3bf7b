#include "make_up.h"

enum { SAMPLES = 16 };

/* The parabola through three points, from left to right. */
typedef struct {
    bake_point first, middle, last;
    float thickness; /* px: a standard deviation */
    float darkness;  /* stops */
} stroke;

static float height_at(const stroke *line, float x) {
    bake_point a = line->first, b = line->middle, c = line->last;
    float slope = (b.y - a.y) / (b.x - a.x), bend = ((c.y - b.y) / (c.x - b.x) - slope) / (c.x - a.x);
    return a.y + (x - a.x) * (slope + bend * (x - b.x));
}

static float darkness_along(const stroke *line, const bake_plane detail) {
    float sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        float x = bake_mix(line->first.x, line->last.x, ((float)i + 2.5f) / (SAMPLES + 4)), y = height_at(line, x);
        float beside = fminf(bake_sample(detail, x, y - line->thickness), bake_sample(detail, x, y + line->thickness));
        sum -= fmaxf(fminf(bake_sample(detail, x, y), beside), -1.5f * line->darkness);
    }
    return sum / SAMPLES;
}

static void draw(const stroke *line, bake_plane detail) {
    if (line->middle.x - line->first.x < 2 || line->last.x - line->middle.x < 2)
        return;
    float lacking = bake_clamp(line->darkness - darkness_along(line, detail), 0, line->darkness);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float along = (at.x - line->first.x) / (line->last.x - line->first.x);
        float taper = bake_ramp(-0.1f, 0.2f, fminf(along, 1 - along));
        if (taper > 0)
            detail[i] -=
                lacking * taper * bake_bell((at.y - height_at(line, at.x)) / (line->thickness * (0.5f + taper / 2)), 0);
    }
}

void bake_make_up(const bake_rig *rig, bake_plane detail) {
    const bake_point *at = rig->points;
    float gap = bake_distance(at[SWARM_PUPIL_LEFT], at[SWARM_PUPIL_RIGHT]);
    for (int side = 0; side < 2; side++) {
        bake_point first = at[side ? SWARM_BROW_INNER_RIGHT : SWARM_BROW_OUTER_LEFT];
        bake_point last = at[side ? SWARM_BROW_OUTER_RIGHT : SWARM_BROW_INNER_LEFT];
        bake_point middle = bake_between(first, last, 0.5f);
        middle.y -= BAKE_BROW_ARCH * gap;
        draw(&(stroke){first, middle, last, 0.034f * gap, 2.6f}, detail);
    }
    draw(&(stroke){at[SWARM_MOUTH_CORNER_LEFT], at[SWARM_MOUTH_CENTRE], at[SWARM_MOUTH_CORNER_RIGHT], 0.018f * gap,
                   2.8f},
         detail);
}
