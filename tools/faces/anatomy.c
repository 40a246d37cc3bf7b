#include "anatomy.h"

#include <math.h>

/* A spline through the widths would end in a point; one through their squares ends in a round chin. */
double head_width_squared(const head_design *head, double y) {
    curve squares = head->half_width;
    for (int i = 0; i < CURVE_KNOTS; i++) {
        squares.knots[i].value *= squares.knots[i].value;
    }
    return curve_at(&squares, y);
}

double inside_head(const head_design *head, point where) {
    double y = fmin(where.y, head->chin_y);
    double squared = head_width_squared(head, y);
    double slope = squared - head_width_squared(head, y - 1);
    double span = sqrt(squared) + fabs(where.x);
    return (squared - square(where.x)) / sqrt(square(span) + square(slope)) - (where.y - y);
}

double inside_eye(const eye_design *eye, point where) {
    double along = (fabs(where.x) - eye->inner.x) / (eye->outer.x - eye->inner.x);
    double middle_y = (eye->inner.y + eye->outer.y) / 2;
    double chord_y = mix(eye->inner.y, eye->outer.y, along);
    double arch = 4 * along * (1 - along);
    return fmin(where.y - chord_y - arch * (eye->upper_y - middle_y),
                chord_y + arch * (eye->lower_y - middle_y) - where.y);
}

mouth_place place_on_mouth(const mouth_design *mouth, point where) {
    double across = fabs(where.x) / mouth->corner.x;
    double bow = 0.7 * bell(square(across / 0.16)) - 0.4 * bell(square((across - 0.3) / 0.16)) +
                 0.5 * bell(square((across - 0.72) / 0.2));
    double below = where.y - mix(mouth->centre_y, mouth->corner.y, square(fmin(across, 1.2))) - bow;
    return (mouth_place){across, below, curve_at(below < 0 ? &mouth->upper : &mouth->lower, across)};
}
