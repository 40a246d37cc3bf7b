#include "paint.h"

#include <math.h>

#include "anatomy.h"
#include "hair.h"

static const double lid_tone = 0.58;
static const double soft_tone = 1;

/* The skin round an eye is kept even, so that a lid drawn over the eye matches it. */
static void paint_lids(const eye_design *eye, layer *brightness) {
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        double near = ease(-16, -3, inside_eye(eye, layer_point(i)));
        brightness->at[i] = mix(brightness->at[i], lid_tone, 0.6 * near);
    }
}

static void paint_eyes(const eye_design *eye, portrait *picture) {
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        point where = layer_point(i);
        double inside = inside_eye(eye, where);
        point off = {where.x - copysign(eye->pupil.x, where.x), where.y - eye->pupil.y};
        point on = {off.x / eye->iris_radius, off.y / eye->iris_radius};
        double out = sqrt(square(on.x) + square(on.y));
        double iris = ease(1.06, 0.94, out);
        double ring = (0.45 + 0.3 * on.y) * ease(0.36, 0.5, out) * ease(1.05, 0.7, out);
        double glint = bell((square(on.x + 0.33) + square(on.y + 0.33)) / 0.04);
        double ball = mix(0.95 - 0.14 * out, ring, iris) + glint;
        double lashes = off.y < 0 || fabs(where.x) > eye->outer.x - 5 ? ease(-3.2, -2, inside) : ease(-2, 0.8, inside);
        double open = ease(-0.4, 0.8, inside);
        picture->brightness.at[i] = mix(picture->brightness.at[i] * (1 - 0.92 * lashes), ball, open);
        picture->iris.at[i] = iris * open;
    }
}

static void paint_lips(const mouth_design *mouth, portrait *picture) {
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        mouth_place place = place_on_mouth(mouth, layer_point(i));
        double within = ease(1.08, 0.96, place.across);
        double lip = within * ease(-0.9, 0.9, place.thickness - fabs(place.below));
        double line = within * bell(square(place.below / 1.3));
        double tone = place.below < 0 ? mouth->upper_tone : mouth->lower_tone;
        picture->brightness.at[i] *= mix(1, tone, lip) * (1 - 0.97 * line);
        picture->lips.at[i] = fmax(picture->lips.at[i], lip);
    }
}

static void fade_outline(const head_design *head, layer *brightness) {
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        point where = layer_point(i);
        double crown = ease(112, 62, sqrt(square(where.x * 0.95) + square(fmax(122 - where.y, 0))));
        brightness->at[i] *= ease(0, 4, inside_head(head, where)) * mix(crown, 1, ease(50, 120, where.y));
    }
}

void paint_head(const character *who, portrait *picture) {
    layer_fill(&picture->lips, 0);
    paint_lids(&who->eye, &picture->brightness);
    for (int i = 0; i < LAYER_SAMPLES; i++) {
        picture->brightness.at[i] = mix(picture->brightness.at[i], soft_tone, who->softness);
    }
    layer_mirrored_strokes(&picture->brightness, who->shading, brush_scale);
    layer_mirrored_strokes(&picture->lips, who->blush, brush_add);
    fade_outline(&who->head, &picture->brightness);
    paint_lips(&who->mouth, picture);
    paint_eyes(&who->eye, picture);
    const stroke brows[2] = {who->brow};
    layer_mirrored_strokes(&picture->brightness, brows, brush_scale);
    paint_hair(&who->hair, &picture->brightness, &picture->hair);
}
