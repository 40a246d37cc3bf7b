#include "features.h"

#include <string.h>

enum { FILL_LIGHT = 38, DEEP_LIGHT = 11 };

static const float TALLEST = 62; /* px from a feature's centre that the format holds */
static const float CYAN[3] = {0.2f, 0.8f, 1};

typedef struct {
    const bake_figure *figure;
    bake_feature_tints *tints;
    float size; /* px; about the gap between the eyes */
} shaping;

static uint8_t tint_for(const shaping *work, const float rgb[3]) {
    bake_feature_tints *tints = work->tints;
    uint8_t colour[3];
    bake_show_colour(work->figure, rgb, colour);
    if (bake_are_alike(colour, (const uint8_t[]){255, 255, 255}))
        return SWARM_TINT_WHITE;
    int slot = 0;
    while (slot < tints->count && slot < BAKE_FEATURE_TINTS - 1 && !bake_are_alike(colour, tints->colours[slot]))
        slot++;
    if (slot == tints->count)
        memcpy(tints->colours[tints->count++], colour, 3);
    return (uint8_t)(SWARM_TINT_WHITE - 1 - slot);
}

static void fill_with(bake_feature *feature, uint8_t tint) {
    feature->tint = tint;
    feature->light = FILL_LIGHT;
    feature->rim_light = FILL_LIGHT - 8;
}

/* Black ink would not show without a skin, so on line art it glows. */
static void fill_with_ink(const shaping *work, bake_feature *feature) {
    feature->glows = work->figure->is_line_art;
    if (feature->glows)
        fill_with(feature, SWARM_TINT_WHITE);
}

static void fill_as_drawn(const shaping *work, const bake_mark *mark, bake_feature *feature) {
    fill_with_ink(work, feature);
    if (feature->glows || !mark->is_dark)
        fill_with(feature, tint_for(work, mark->rgb));
    /* An emotion may turn the skin the same hue, so what was drawn darker must stay darker. */
    if (!feature->glows && feature->light > 0 && bake_luma_of(mark->rgb) < bake_luma_of(work->figure->skin))
        feature->light = feature->rim_light = DEEP_LIGHT;
    feature->outline = mark->has_rim && !feature->glows ? bake_clamp(work->size / 32, 1.5f, 3) : 0;
}

/* The outline is drawn outside the shape, and was measured as part of it. */
static void copy_shape(const bake_mark *mark, float scale, bake_feature *feature) {
    feature->half_width = fmaxf(scale * mark->half_width - feature->outline, 3);
    float squeeze = fminf(fmaxf(scale * mark->half_height - feature->outline, 1), TALLEST) / mark->half_height;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        feature->top[column] = squeeze * mark->top[column];
        feature->bottom[column] = squeeze * mark->bottom[column];
    }
}

static void make_oval(bake_feature *feature, float half_width, float half_height) {
    feature->half_width = half_width;
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++) {
        float x = 0.99f * bake_column_x(column);
        feature->bottom[column] = fminf(half_height, TALLEST) * sqrtf(1 - x * x);
        feature->top[column] = -feature->bottom[column];
    }
}

/* A dot is too small to show a lid, so it grows. An eye that was drawn shut is opened. */
static void own_eye(const shaping *work, const bake_mark *mark, bake_feature *eye) {
    float least = fminf(fmaxf(0.15f * work->size, 8), 0.3f * work->figure->gap);
    float scale = fmaxf(least / sqrtf(mark->half_width * mark->half_height), 1);
    fill_as_drawn(work, mark, eye);
    if (mark->is_line || scale > 2)
        make_oval(eye, fmaxf(0.9f * least, 0.7f * mark->half_width), fmaxf(1.1f * least, 0.8f * mark->half_width));
    else
        copy_shape(mark, scale, eye);
    eye->half_width = fmaxf(eye->half_width, 0.95f * least - eye->outline);
    eye->pupil_radius = fminf(scale * mark->pupil_radius, 0.8f * eye->half_width);
    eye->glint_radius = mark->has_glint ? 0.3f * eye->half_width : 0;
}

static void built_in_eye(const shaping *work, bake_eye_style style, const bake_mark *mark, bake_feature *eye) {
    float gap = work->figure->gap, drawn = mark->is_found ? sqrtf(mark->half_width * mark->half_height) : 0;
    float radius = fmaxf(fminf(fmaxf(0.22f * work->size, 0.85f * drawn), 0.38f * gap), 3);
    make_oval(eye, radius, 1.15f * radius);
    fill_with_ink(work, eye);
    if (style == BAKE_GLOWING_EYES)
        fill_with(eye, tint_for(work, CYAN));
    if (style == BAKE_ROUND_EYES)
        fill_with(eye, SWARM_TINT_WHITE);
    eye->outline = eye->glows || style == BAKE_SHINY_EYES ? 0 : 0.13f * radius;
    eye->pupil_radius = radius * (style == BAKE_ROUND_EYES                 ? 0.52f
                                  : style == BAKE_SHINY_EYES && eye->glows ? 0.75f
                                                                           : 0);
    eye->glint_radius = radius * (style == BAKE_ROUND_EYES ? 0.18f : 0.33f);
}

static bake_feature shape_eye(const shaping *work, bake_eye_style style, const bake_mark *mark, bake_point point) {
    bake_feature eye = {.centre = mark->is_found ? mark->centre : point, .has_brows = true};
    if (style == BAKE_OWN_EYES && mark->is_found)
        own_eye(work, mark, &eye);
    else
        built_in_eye(work, style == BAKE_OWN_EYES ? BAKE_SHINY_EYES : style, mark, &eye);
    eye.stroke = bake_clamp(0.42f * eye.half_width, 3, 7);
    return eye;
}

static void own_mouth(const shaping *work, const bake_mark *mark, bake_feature *mouth) {
    fill_as_drawn(work, mark, mouth);
    copy_shape(mark, fmaxf(0.11f * work->size / mark->half_width, 1), mouth);
    if (!mark->is_line)
        return;
    const int quarter = SWARM_FEATURE_COLUMNS / 2 - 1;
    mouth->stroke = bake_clamp(mouth->bottom[quarter] - mouth->top[quarter], mouth->stroke, 8);
    for (int column = 0; column < SWARM_FEATURE_COLUMNS; column++)
        mouth->top[column] = mouth->bottom[column] = (mouth->top[column] + mouth->bottom[column]) / 2;
}

static void built_in_mouth(const shaping *work, bake_mouth_style style, bake_feature *mouth) {
    static const float cat[] = {-0.2f, -0.1f, 0.1f, 0.22f, 0.25f, 0.12f, -0.2f}; /* from a corner to the middle */
    float half_width = 0.24f * work->size;
    bake_feature_line(mouth, half_width, 0.4f * half_width);
    for (int column = 0; column < SWARM_FEATURE_COLUMNS && style == BAKE_CAT_MOUTH; column++)
        mouth->top[column] = mouth->bottom[column] =
            half_width * cat[swarm_min(column, SWARM_FEATURE_COLUMNS - 1 - column)];
    fill_with_ink(work, mouth);
    if (style == BAKE_GLOWING_MOUTH) {
        fill_with(mouth, tint_for(work, CYAN));
        mouth->outline = mouth->glows ? 0 : 1.5f;
    }
}

static bake_feature shape_mouth(const shaping *work, bake_mouth_style style, const bake_mark *mark) {
    bool is_own = style == BAKE_OWN_MOUTH && mark->is_found;
    bake_feature mouth = {.centre = is_own ? mark->centre : work->figure->mouth,
                          .stroke = bake_clamp(work->size / 20, 3, 5)};
    if (is_own)
        own_mouth(work, mark, &mouth);
    else
        built_in_mouth(work, style, &mouth);
    return mouth;
}

void bake_shape_features(const bake_figure *figure, const bake_marks *marks, const bake_head *head, bake_character *who,
                         bake_feature_tints *tints) {
    bake_point eyes = bake_between(figure->eyes[0], figure->eyes[1], 0.5f);
    /* Close-set eyes do not make a small face. */
    shaping work = {figure, tints,
                    bake_clamp(0.9f * bake_distance(eyes, figure->mouth), figure->gap, 1.6f * figure->gap)};
    tints->count = 0;
    for (int side = 0; side < 2; side++)
        who->eyes[side] = shape_eye(&work, head->eye_style, &marks->eyes[side], figure->eyes[side]);
    who->mouth = shape_mouth(&work, head->mouth_style, &marks->mouth);
    who->size = work.size;
    who->pivot = figure->mouth;
}
