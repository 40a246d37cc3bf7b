#include "layer.h"

#include <math.h>

#include "curves.h"

enum { BLUR_TAPS = 128 };

static int column_of(double x) {
    return (int)clamp(x * LAYER_SCALE + LAYER_WIDTH / 2.0, 0, LAYER_WIDTH - 1);
}

static int row_of(double y) {
    return (int)clamp(y * LAYER_SCALE, 0, LAYER_HEIGHT - 1);
}

point layer_point(int sample) {
    int row = sample / LAYER_WIDTH;
    return (point){(sample % LAYER_WIDTH + 0.5 - LAYER_WIDTH / 2.0) / LAYER_SCALE, (row + 0.5) / LAYER_SCALE};
}

double layer_value(const layer *source, point where) {
    return source->at[row_of(where.y) * LAYER_WIDTH + column_of(where.x)];
}

void layer_fill(layer *target, double value) {
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        target->at[i] = value;
    }
}

/* Blurs `count` samples, `stride` apart, by weights for distances 0 to `reach`. */
static void blur_line(double *samples, int count, int stride, const double *weights, int reach) {
    double padded[LAYER_WIDTH + 2 * BLUR_TAPS] = {0};
    for (int i = -reach, end = count + reach; i < end; i++) {
        int from = (int)clamp(i, 0, count - 1) * stride;
        padded[i + reach] = samples[from];
    }
    for (int i = 0, to = 0; i < count; i++, to += stride) {
        double sum = padded[i + reach] * weights[0];
        for (int tap = 1; tap <= reach; tap++) {
            sum += (padded[i + reach - tap] + padded[i + reach + tap]) * weights[tap];
        }
        samples[to] = sum;
    }
}

void layer_blur(layer *target, double sigma_px) {
    double sigma = sigma_px * LAYER_SCALE;
    int reach = (int)clamp(3 * sigma, 1, BLUR_TAPS - 1);
    double weights[BLUR_TAPS] = {1};
    double total = 1;
    for (int tap = 1; tap <= reach; tap++) {
        weights[tap] = bell(square(tap / sigma) / 2);
        total += 2 * weights[tap];
    }
    for (int tap = 0; tap <= reach; tap++) {
        weights[tap] /= total;
    }
    for (int first = 0; first < LAYER_SAMPLES; first += LAYER_WIDTH) {
        blur_line(&target->at[first], LAYER_WIDTH, 1, weights, reach);
    }
    for (int first = 0; first < LAYER_WIDTH; first++) {
        blur_line(&target->at[first], LAYER_HEIGHT, LAYER_WIDTH, weights, reach);
    }
}

static double parabola(double start, double middle, double end, double share) {
    return mix(start, end, share) + 4 * share * (1 - share) * (middle - (start + end) / 2);
}

double brush_add(double value, double amount, double cover) {
    return value + amount * cover;
}

double brush_scale(double value, double amount, double cover) {
    return value * (1 + amount * cover);
}

double brush_cover(double value, double amount, double cover) {
    return mix(value, amount, cover);
}

static double stroke_cover(const stroke *mark, const point joints[STROKE_SEGMENTS + 1], point where) {
    double nearest = HUGE_VAL;
    double share = 0;
    for (int i = 0; i < STROKE_SEGMENTS; i++) {
        point run = {joints[i + 1].x - joints[i].x, joints[i + 1].y - joints[i].y};
        point off = {where.x - joints[i].x, where.y - joints[i].y};
        double t = clamp((off.x * run.x + off.y * run.y) / (square(run.x) + square(run.y) + 1e-9), 0, 1);
        double squared = square(off.x - t * run.x) + square(off.y - t * run.y);
        if (squared < nearest) {
            nearest = squared;
            share = (i + t) / STROKE_SEGMENTS;
        }
    }
    double squared = nearest / square(parabola(mark->radii[0], mark->radii[1], mark->radii[2], share));
    double fade = mark->taper > 0 ? ease(0, mark->taper, share) * ease(1, 1 - mark->taper, share) : 1;
    return fade * bell(mix(squared, square(squared), mark->firmness));
}

void layer_trail(layer *target, const stroke *mark, const point joints[STROKE_SEGMENTS + 1], brush apply) {
    point low = joints[0];
    point high = low;
    for (int i = 0; i <= STROKE_SEGMENTS; i++) {
        low = (point){fmin(low.x, joints[i].x), fmin(low.y, joints[i].y)};
        high = (point){fmax(high.x, joints[i].x), fmax(high.y, joints[i].y)};
    }
    double reach = BELL_REACH * fmax(mark->radii[0], fmax(mark->radii[1], mark->radii[2]));
    for (int row = row_of(low.y - reach); row <= row_of(high.y + reach); row++) {
        for (int column = column_of(low.x - reach); column <= column_of(high.x + reach); column++) {
            int i = row * LAYER_WIDTH + column;
            target->at[i] = apply(target->at[i], mark->amount, stroke_cover(mark, joints, layer_point(i)));
        }
    }
}

static void draw_side(layer *target, const stroke *mark, double side, brush apply) {
    const path *along = &mark->along;
    point joints[STROKE_SEGMENTS + 1];
    for (int i = 0; i <= STROKE_SEGMENTS; i++) {
        double share = (double)i / STROKE_SEGMENTS;
        joints[i] = (point){side * parabola(along->start.x, along->middle.x, along->end.x, share),
                            parabola(along->start.y, along->middle.y, along->end.y, share)};
    }
    layer_trail(target, mark, joints, apply);
}

void layer_mirrored_strokes(layer *target, const stroke *marks, brush apply) {
    for (; marks->amount != 0; marks++) {
        draw_side(target, marks, 1, apply);
        draw_side(target, marks, -1, apply);
    }
}
