#include "shape.h"

#include <math.h>

#include "anatomy.h"

static const double chin_roll = 16; /* px: how far the underside of the chin turns away */

/* Each level section is an arc whose crest follows the profile. */
static double skull(const head_design *head, point where) {
    double width_squared = head_width_squared(head, where.y);
    double inside = width_squared - square(where.x);
    double arc = inside > 0 ? sqrt(inside + 30) : 2 * sqrt(30) - sqrt(30 - inside);
    return curve_at(&head->profile, where.y) + head->roundness * (arc - sqrt(width_squared + square(chin_roll)));
}

static double eyeball(const eye_design *eye, point where) {
    double half_width = (eye->outer.x - eye->inner.x) / 2;
    double squared = square((fabs(where.x) - eye->inner.x - half_width) / half_width) +
                     square((where.y - eye->pupil.y) / (0.8 * (eye->lower_y - eye->upper_y)));
    return eye->bulge * bell(mix(squared, square(squared), 0.4));
}

static double nose(const nose_design *design, point where) {
    double across = square(where.x / curve_at(&design->half_width, where.y));
    double ridge = fmax(curve_at(&design->height, where.y), 0) * mix(bell(across), bell(across / 4), 0.3);
    double squared =
        (square(fabs(where.x) - design->wing.x) + square(where.y - design->wing.y)) / square(design->wing_radius);
    double wing = design->wing_height * bell(mix(squared, square(squared), 0.6));
    return sqrt(square(ridge) + square(wing));
}

/* Both lips roll in to the line where they meet. The upper crests at its border, the lower half way down. */
static double lips(const mouth_design *mouth, point where) {
    mouth_place place = place_on_mouth(mouth, where);
    double away = fabs(place.below);
    double crest = fmax(place.thickness, 2) * (place.below < 0 ? 0.95 : 0.55);
    double fall = place.below < 0 ? 11 : 6.5;
    double section = away < crest ? 1 - 0.65 * square(1 - away / crest) : bell(square((away - crest) / fall));
    return mouth->pout * section * ease(1.15, 0.05, place.across);
}

void shape_head(const character *who, layer *height) {
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        height->at[i] = skull(&who->head, layer_point(i));
    }
    layer_mirrored_strokes(height, who->modelling, brush_add);
    layer_blur(height, 1.5);
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        point where = layer_point(i);
        height->at[i] += eyeball(&who->eye, where) + nose(&who->nose, where) + lips(&who->mouth, where);
    }
    layer_blur(height, 0.6);
}
