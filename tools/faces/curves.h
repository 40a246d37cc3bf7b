/* Smooth functions made of +, -, *, / and sqrt alone. IEEE 754 fixes those, so every machine makes the same faces. */
#ifndef FACES_CURVES_H
#define FACES_CURVES_H

enum { CURVE_KNOTS = 12 };

/* A smooth function through knots in rising order of `at`, level beyond both ends. Unused knots are zero. */
typedef struct {
    struct {
        double at, value;
    } knots[CURVE_KNOTS];
} curve;

double curve_at(const curve *shape, double at);

/* Close to exp(-squared), and exactly 0 from BELL_REACH squared on. */
double bell(double squared);
enum { BELL_REACH = 4 };

/* Eases from 0 at `from` to 1 at `to`; either may be the larger. */
double ease(double from, double to, double at);

static inline double square(double value) {
    return value * value;
}

static inline double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

static inline double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

#endif
