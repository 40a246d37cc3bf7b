/* A cartoon eye: it grows, leans and squashes, lids cut across it, and it melts into arcs, hearts and shades. */
#include "outline.h"

enum { HALF = SWARM_LAST_COLUMN / 2 + 1 };

/* The left half of a shape, in hundredths of the eye's half width. */
typedef struct {
    int8_t top[HALF], bottom[HALF];
} profile;

static const profile heart = {{-34, -56, -74, -84, -86, -72, -42}, {-30, -8, 14, 36, 58, 80, 100}};
static const profile lens = {{-52, -58, -58, -58, -58, -58, -58}, {-30, 4, 32, 52, 62, 67, 68}};
static const profile rainbow = {{6, -10, -28, -46, -60, -69, -72}, {12, 20, 28, 29, 4, -18, -25}};
/* The middle of a stroke, and in `bottom` how much its slant thickens it. */
static const profile arch = {{24, 22, 10, -12, -31, -42, -45}, {100, 115, 127, 127, 114, 104, 100}};

static int half_column(int column) {
    return swarm_min(column, SWARM_LAST_COLUMN - column);
}

static void melt_column(swarm_outline *eye, int column, int32_t top, int32_t bottom, int32_t share_q10) {
    eye->top[column] = (int16_t)swarm_mix(eye->top[column], top, share_q10);
    eye->bottom[column] = (int16_t)swarm_mix(eye->bottom[column], bottom, share_q10);
}

static void melt_into(swarm_outline *eye, const profile *shape, int32_t half_width, int32_t share_q10) {
    eye->half_width = swarm_mix(eye->half_width, half_width, share_q10);
    for (int column = 0; share_q10 > 0 && column < SWARM_FEATURE_COLUMNS; column++)
        melt_column(eye, column, shape->top[half_column(column)] * half_width / 100,
                    shape->bottom[half_column(column)] * half_width / 100, share_q10);
}

/* A stroke that is arched as in a smile, or below 0 hangs as in sleep. */
static void melt_into_stroke(swarm_outline *eye, int32_t y, int32_t bow_q10, int32_t slant_q10, int32_t share_q10) {
    for (int column = 0; share_q10 > 0 && column < SWARM_FEATURE_COLUMNS; column++) {
        int32_t middle = y + swarm_mul(arch.top[half_column(column)] * eye->half_width / 100, bow_q10) +
                         swarm_mul(swarm_outline_x(eye, column), slant_q10);
        int32_t half = swarm_half_stroke(eye, column);
        half = swarm_mix(half, half * arch.bottom[half_column(column)] / 100, swarm_abs(bow_q10));
        melt_column(eye, column, middle - half, middle + half, share_q10);
    }
}

static void resize(swarm_outline *eye, int32_t across_q10, int32_t down_q10, int32_t about_y) {
    eye->half_width = swarm_mul(eye->half_width, across_q10);
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        eye->top[column] = (int16_t)swarm_mix(about_y, eye->top[column], down_q10);
        eye->bottom[column] = (int16_t)swarm_mix(about_y, eye->bottom[column], down_q10);
    }
}

/* Both lids bulge up, the lower one more. */
static void cut_by_lids(swarm_outline *eye, int32_t upper_q10, int32_t slant_q10, int32_t lower_q10) {
    int32_t top = eye->top[HALF - 1];
    int32_t height = eye->bottom[HALF - 1] - top;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        int32_t bulge = swarm_mul(height, 2 * swarm_column_round[column] - 180);
        int32_t upper = top + swarm_mul(height, upper_q10) + swarm_mul(swarm_outline_x(eye, column), slant_q10) - bulge;
        int32_t lower = top + height - swarm_mul(swarm_mul(height, lower_q10), 512 + 4 * swarm_column_round[column]);
        int32_t bottom = swarm_max(swarm_min(eye->bottom[column], lower_q10 > 0 ? lower : INT16_MAX), eye->top[column]);
        eye->top[column] = (int16_t)swarm_max(eye->top[column], upper_q10 > 0 ? upper : INT16_MIN);
        /* Where the lid has passed the eye's corner, what is left of the column closes up on the lid. */
        eye->bottom[column] = (int16_t)swarm_max(bottom, eye->top[column]);
    }
}

void swarm_pose_eye(swarm_outline *eye, const swarm_context *context, int side) {
    const swarm_scene *scene = &context->scene;
    const int16_t *channel = &scene->pose[side * SWARM_SIDE_CHANNELS];
    const int32_t inwards = side == 0 ? 1 : -1;
    const int32_t rest_width = eye->half_width;
    const int32_t rest_height = eye->bottom[HALF - 1] - eye->top[HALF - 1];
    const int32_t shut = swarm_max(-channel[SWARM_LID_UPPER], 0);
    const int32_t squint = swarm_max(channel[SWARM_LID_LOWER], 0);
    /* Down towards the nose in anger, and away from it in sorrow. */
    int32_t scowl = swarm_clamp(channel[SWARM_BROW_OUTER] - channel[SWARM_BROW_INNER], -1300, 1300);
    scowl += swarm_max(-channel[SWARM_BROW_INNER] - channel[SWARM_BROW_OUTER], 0) / 2;
    scowl -= swarm_clamp(scowl, -200, 200);
    const int32_t joy = swarm_smooth(4 * (swarm_min(2 * squint, channel[SWARM_MOUTH_CORNER]) - 600));

    /* An eye grows as it looks up, or away from the other, and shrinks as it looks down. */
    int32_t growth =
        swarm_max(channel[SWARM_LID_UPPER], 0) / 7 - channel[SWARM_IRIS_Y] / 16 - inwards * channel[SWARM_IRIS_X] / 16;
    int32_t squash = swarm_mul(shut, shut);
    resize(eye, SWARM_ONE + growth + squash / 6 + joy / 16, swarm_mul(SWARM_ONE + growth, SWARM_ONE - squash * 5 / 8),
           rest_height / 8 * shut / SWARM_ONE);
    int32_t upper = swarm_mul(shut, 560) + swarm_mul(swarm_abs(scowl), scowl > 0 ? 330 : 170) +
                    swarm_max(-channel[SWARM_BROW_INNER] - channel[SWARM_BROW_OUTER], 0) / 8;
    cut_by_lids(eye, swarm_max(upper - 40, 0), inwards * swarm_mul(scowl, scowl > 0 ? 560 : 440),
                swarm_mul(squint, 460));

    const int32_t closed = swarm_smooth(7 * (shut - 600));
    const int32_t cheer = swarm_clamp(3 * swarm_min(squint, channel[SWARM_MOUTH_CORNER]), 0, SWARM_ONE);
    const int32_t bow = swarm_mix(-600, swarm_mix(SWARM_ONE, 800, closed), swarm_max(cheer, joy));
    melt_into_stroke(eye, swarm_mix(rest_height / 7, -rest_height / 16, swarm_max(cheer, joy)), bow,
                     inwards * scowl / 4, swarm_max(closed, joy));
    /* A line of light is thick, and the arch would shear its round ends into points. */
    const bool glows = (eye->record->flags & SWARM_FEATURE_GLOWS) != 0;
    melt_into(eye, &rainbow, eye->half_width, glows ? joy : 0);

    int32_t beat = swarm_max(swarm_sin(scene->clock_ms * SWARM_RATE(800)), 0) / 8;
    int32_t large = swarm_max(rest_width, rest_height / 2);
    eye->heart_q10 = swarm_mul(swarm_effect_strength(scene, SWARM_EFFECT_HEARTS), SWARM_ONE - closed);
    eye->shades_q10 = swarm_effect_strength(scene, SWARM_EFFECT_SHADES);
    melt_into(eye, &heart, swarm_mul(large, SWARM_ONE + beat), eye->heart_q10);
    melt_into(eye, &lens, swarm_min(large * 3 / 2, swarm_abs(eye->centre.x - context->warp.focus.x) * 7 / 8),
              eye->shades_q10);
    eye->joy_q10 = joy;
    eye->open_q10 = SWARM_ONE - swarm_max(swarm_max(closed, joy), swarm_max(eye->heart_q10, eye->shades_q10));

    /* With no white for a pupil to cross, the whole eye must travel further. */
    int32_t travel = glows ? rest_width / 2 : rest_width / 4;
    eye->plane.origin = swarm_plane_point(&eye->plane, swarm_mul(travel, channel[SWARM_IRIS_X]),
                                          swarm_mul(travel, channel[SWARM_IRIS_Y]));
}
