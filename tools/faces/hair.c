#include "hair.h"

#include <math.h>

/* A fixed scatter of values from 0 to 1. */
static double scatter(int index) {
    uint32_t bits = (uint32_t)(index + 1) * 2654435761U;
    bits = (bits ^ bits >> 15U) * 2246822519U;
    return (bits >> 16U) / 65535.0;
}

/* Follows the line that lies `share` of the way from a lock's first guide to its last. */
static void trace_strand(const lock_design *lock, double share, double side, point joints[STROKE_SEGMENTS + 1]) {
    curve x = {0};
    curve y = {0};
    int count = 0;
    for (; count < GUIDE_POINTS && lock->first[count].y > 0; count++) {
        x.knots[count].at = y.knots[count].at = count;
        x.knots[count].value = side * mix(lock->first[count].x, lock->last[count].x, share);
        y.knots[count].value = mix(lock->first[count].y, lock->last[count].y, share);
    }
    for (int i = 0; i <= STROKE_SEGMENTS; i++) {
        double at = (count - 1.0) * i / STROKE_SEGMENTS;
        joints[i] = (point){curve_at(&x, at), curve_at(&y, at)};
    }
}

/* Each strand lies in its own shadow, which parts it from its neighbours. */
static void paint_lock(const lock_design *lock, double side, double underlight, layer *brightness, layer *cover) {
    const double lit = side * lock->first[1].x < 0 ? 1 : 0.85; /* the key is on the viewer's left */
    for (int i = 0; i < lock->strands; i++) {
        double share = i / (lock->strands - 1.0);
        point joints[STROKE_SEGMENTS + 1];
        trace_strand(lock, share, side, joints);
        double radius = lock->radius * (0.8 + 0.4 * scatter(i + lock->strands));
        double tone = lit * mix(lock->first_tone, lock->last_tone, share);
        stroke shadow = {.amount = tone * underlight,
                         .radii = {radius, 1.8 * radius, 0.8 * radius},
                         .taper = lock->taper * mix(0.5, 1.2, underlight),
                         .firmness = 0.5};
        layer_trail(brightness, &shadow, joints, brush_cover);
        stroke strand = {
            .amount = tone, .radii = {0.5 * radius, radius, 0.3 * radius}, .taper = lock->taper, .firmness = 0.3};
        layer_trail(brightness, &strand, joints, brush_cover);
        shadow.amount = 1;
        layer_trail(cover, &shadow, joints, brush_cover);
    }
}

void paint_hair(const hair_design *hair, layer *brightness, layer *cover) {
    static layer shade;
    layer_fill(cover, 0);
    for (const lock_design *lock = hair->locks; lock->strands > 0; lock++) {
        paint_lock(lock, 1, hair->underlight, brightness, cover);
        if (lock->mirrored) {
            paint_lock(lock, -1, hair->underlight, brightness, cover);
        }
    }
    /* The hair shades the skin beside it, which frames the face. */
    shade = *cover;
    layer_blur(&shade, 4);
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        brightness->at[i] *= 1 - hair->shade * ease(0, 0.5, shade.at[i]) * ease(0.9, 0.6, cover->at[i]);
    }
}
