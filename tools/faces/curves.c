#include "curves.h"

static int last_knot(const curve *shape) {
    int last = 0;
    while (last + 1 < CURVE_KNOTS && shape->knots[last + 1].at > shape->knots[last].at) {
        last++;
    }
    return last;
}

static double chord_slope(const curve *shape, int from) {
    return (shape->knots[from + 1].value - shape->knots[from].value) /
           (shape->knots[from + 1].at - shape->knots[from].at);
}

/* The slope of the parabola through a knot and its neighbours. */
static double knot_slope(const curve *shape, int knot, int last) {
    if (knot == 0 || knot == last) {
        return chord_slope(shape, knot == 0 ? 0 : last - 1);
    }
    double before = shape->knots[knot].at - shape->knots[knot - 1].at;
    double after = shape->knots[knot + 1].at - shape->knots[knot].at;
    return mix(chord_slope(shape, knot - 1), chord_slope(shape, knot), before / (before + after));
}

double curve_at(const curve *shape, double at) {
    int last = last_knot(shape);
    if (at <= shape->knots[0].at) {
        return shape->knots[0].value;
    }
    if (at >= shape->knots[last].at) {
        return shape->knots[last].value;
    }
    int from = 0;
    while (shape->knots[from + 1].at < at) {
        from++;
    }
    double span = shape->knots[from + 1].at - shape->knots[from].at;
    double t = (at - shape->knots[from].at) / span;
    double bend = (1 - t) * knot_slope(shape, from, last) - t * knot_slope(shape, from + 1, last);
    return mix(shape->knots[from].value, shape->knots[from + 1].value, ease(0, 1, t)) + span * t * (1 - t) * bend;
}

double bell(double squared) {
    double base = 1 - squared / (BELL_REACH * BELL_REACH);
    return base <= 0 ? 0 : square(square(square(square(base))));
}

double ease(double from, double to, double at) {
    double t = clamp((at - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}
