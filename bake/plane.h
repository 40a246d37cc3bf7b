/* One float for each pixel of the canvas, and the arithmetic that the preparation shares.
 *
 * libm's exp, log, pow and sin differ between targets in their last bits, so none of them is used under bake/. */
#ifndef BAKE_PLANE_H
#define BAKE_PLANE_H

#include <math.h>

#include "maps.h"

typedef float bake_plane[BAKE_PIXELS];

static inline float bake_clamp(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

static inline float bake_mix(float from, float to, float share) {
    return from + (to - from) * share;
}

/* Eases from 0 at `zero` to 1 at `one`, which may be the smaller. */
static inline float bake_ramp(float zero, float one, float value) {
    float t = bake_clamp((value - zero) / (one - zero), 0, 1);
    return t * t * (3 - 2 * t);
}

/* Close to a Gaussian of (x, y) standard deviations, and 0 from three on. */
static inline float bake_bell(float x, float y) {
    float t = bake_clamp(1 - (x * x + y * y) / 9, 0, 1);
    return t * t * t * t;
}

static inline uint8_t bake_byte(float unit) {
    return (uint8_t)(bake_clamp(unit, 0, 1) * 255 + 0.5f);
}

static inline bake_point bake_between(bake_point from, bake_point to, float share) {
    return (bake_point){bake_mix(from.x, to.x, share), bake_mix(from.y, to.y, share)};
}

static inline float bake_distance(bake_point a, bake_point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline bake_point bake_pixel_centre(int index) {
    int row = index / BAKE_WIDTH;
    return (bake_point){(float)(index % BAKE_WIDTH) + 0.5f, (float)row + 0.5f};
}

float bake_log2(float value);
float bake_exp2(float power);

/* Interpolates; beyond the canvas, the nearest edge. */
float bake_sample(const bake_plane plane, float x, float y);

/* In place, with zero beyond the canvas. `sigma` is in px, at most 32. */
void bake_blur(bake_plane plane, float sigma);

/* The local mean of `plane` by `weight`, so that what has no weight does not leak in. */
void bake_local_mean(const bake_plane plane, const bake_plane weight, float sigma, bake_plane mean, bake_plane scratch);

/* The value, between `least` and `most`, below which `share` of the weight lies. */
float bake_quantile(const bake_plane plane, const bake_plane weight, float share, float least, float most);

#endif
