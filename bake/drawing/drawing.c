/* A drawing becomes a character. Its eyes and mouth are painted out of the skin, since the engine draws and moves them.
 */
#include "drawing.h"

#include <stdlib.h>
#include <string.h>

#include "../encode/encode.h"
#include "../glow.h"
#include "features.h"

enum { LEAST_SKIN = 60 /* px */, SKINLESS_PARTICLES = 1500 };

static const float SKINLESS_FULL_LIGHT = 2.6f; /* levels; with no seeds to measure it from, it is as lumi's */

typedef struct {
    bake_figure figure;
    bake_marks marks;
    encode_plane target;
    encode_tints tints;
    bake_region fill;    /* what is drawn in a colour that shows on black */
    bake_region glowing; /* black that must show all the same */
    bake_region spare;
    bake_plane weight, mean, scratch;
} drawing;

static void paint_out_marks(drawing *work) {
    bake_figure *figure = &work->figure;
    bool *covered = work->marks.covered;
    bake_grow(covered, 3, work->scratch);
    bake_distance_to(covered, true, work->weight);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = covered[i] || work->weight[i] > 3 || !figure->body[i] ? 0 : 1.01f - bake_darkness(figure, i);
    for (int channel = 0; channel < 3 && !figure->is_line_art; channel++) {
        float *values = figure->layers.rgb[channel];
        bake_local_mean(values, work->weight, 10, work->mean, work->scratch);
        for (int i = 0; i < BAKE_PIXELS; i++)
            values[i] = !covered[i] ? values[i] : work->scratch[i] > 0 ? work->mean[i] : figure->skin[channel];
    }
    for (int i = 0; i < BAKE_PIXELS; i++)
        figure->ink[i] = !covered[i] ? figure->ink[i] : figure->is_line_art ? 0 : 1;
}

/* Each pixel takes the colour of the solid ink near it, and not of the blend at an edge. */
static void tint(drawing *work, bake_maps *maps) {
    bake_figure *figure = &work->figure;
    for (int channel = 0; channel < 3; channel++)
        bake_local_mean(figure->layers.rgb[channel], work->weight, figure->is_photographed ? 2 : 1.2f,
                        figure->layers.rgb[channel], work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        static const uint8_t slate[3] = {136, 144, 180};
        bake_plane *rgb = figure->layers.rgb;
        if (work->glowing[i])
            memcpy(maps->colour[i], slate, 3);
        else if (maps->density[i])
            bake_show_colour(figure, (float[]){rgb[0][i], rgb[1][i], rgb[2][i]}, maps->colour[i]);
    }
}

/* The lines glow, each in its own colour, and black ones white. */
static void light_lines(drawing *work, bake_maps *maps) {
    const bake_figure *figure = &work->figure;
    memcpy(work->mean, figure->ink, sizeof work->mean);
    bake_blur(work->mean, 1);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        maps->density[i] = bake_byte(bake_ramp(0.08f, 0.6f, work->mean[i]));
        work->weight[i] = figure->ink[i] * figure->ink[i] * figure->ink[i];
    }
}

/* Black lines on a colour are left dark. Black that stands against the background, as an aerial or hair does, glows. */
static void find_glowing(drawing *work) {
    const bake_figure *figure = &work->figure;
    bake_distance_to(work->fill, true, work->mean);
    bake_distance_to(figure->body, false, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->weight[i] = figure->body[i] && work->scratch[i] <= 1 && work->mean[i] < 9 ? 1 : 0;
    float beyond_outline = bake_quantile(work->mean, work->weight, 0.7f, 0, 9) + 2;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        work->spare[i] = figure->body[i] && work->mean[i] > beyond_outline;
        work->glowing[i] = work->spare[i] && work->scratch[i] <= 2 && work->mean[i] > beyond_outline + 4;
    }
    bake_spread(work->spare, work->glowing);
    bake_grow(work->glowing, beyond_outline, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->glowing[i] = work->glowing[i] && figure->body[i] && !work->fill[i];
}

static void light_colours(drawing *work, bake_maps *maps) {
    const bake_figure *figure = &work->figure;
    for (int i = 0; i < BAKE_PIXELS; i++) {
        work->fill[i] = figure->body[i] && bake_darkness(figure, i) < 0.5f && figure->layers.alpha[i] > 0.5f;
        work->spare[i] = figure->body[i];
    }
    /* The blend of a black outline with a white page is no colour of the drawing's. */
    bake_grow(work->spare, -1.5f, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->glowing[i] = work->fill[i] && work->spare[i];
    bake_grow(work->glowing, 1.5f, work->scratch);
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->fill[i] = work->fill[i] && work->glowing[i];
    find_glowing(work);

    for (int i = 0; i < BAKE_PIXELS; i++) {
        work->weight[i] = work->fill[i] ? 1 : 0;
        work->mean[i] = bake_value(&figure->layers, i);
    }
    bake_local_mean(work->mean, work->weight, 5, work->mean, work->scratch);
    float skin = fmaxf(figure->skin[0], fmaxf(figure->skin[1], figure->skin[2]));
    for (int i = 0; i < BAKE_PIXELS; i++) {
        float shade = fminf(bake_value(&figure->layers, i) / (fminf(work->mean[i], skin) + 0.01f), 1);
        float lit = work->glowing[i] ? 0.7f : work->weight[i] * shade * shade * shade;
        maps->density[i] = bake_byte(0.9f * lit * figure->layers.alpha[i]);
        work->weight[i] *= (work->spare[i] ? 1 : 0.05f) * (0.01f + figure->ink[i]);
    }
}

/* A cushion, which fades where the canvas cuts the drawing off. */
static void round_off(drawing *work, bake_maps *maps) {
    const bake_figure *figure = &work->figure;
    bake_point face = bake_between(bake_between(figure->eyes[0], figure->eyes[1], 0.5f), figure->mouth, 0.4f);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        float margin = fminf(fminf(at.x, BAKE_WIDTH - at.x), fminf(at.y, BAKE_HEIGHT - at.y));
        maps->density[i] = bake_byte(maps->density[i] / 255.0f * bake_ramp(1, 11, margin));
        maps->depth[i] = bake_byte(0.8f * bake_bell((at.x - face.x) / 70, (at.y - face.y) / 70));
    }
}

/* Two eyes and a mouth with nothing round them make a character of light, with no skin. */
static void do_without_skin(drawing *work, const bake_maps *maps, bake_character *who) {
    int lit = 0;
    for (int i = 0; i < BAKE_PIXELS; i++)
        lit += maps->density[i] > 128;
    if (lit >= LEAST_SKIN)
        return;
    work->figure.is_line_art = true;
    who->fit = (bake_point){BAKE_WIDTH, BAKE_HEIGHT};
    who->particles = SKINLESS_PARTICLES;
    who->full_light = SKINLESS_FULL_LIGHT;
}

static void cast_character(drawing *work, const bake_head *head, const bake_maps *maps, bake_character *who) {
    static const uint8_t white_and_pink[2][3] = {{255, 255, 255}, {255, 108, 140}};
    bake_feature_tints own;
    bake_shape_features(&work->figure, &work->marks, head, who, &own);
    encode_target(maps, &work->target);
    encode_find_some_tints(maps, &work->target, SWARM_TINT_WHITE - own.count, &work->tints);
    memcpy(who->tints, work->tints.colours, sizeof who->tints);
    memcpy(who->tint_of_pixel, work->tints.of_pixel, sizeof who->tint_of_pixel);
    for (int slot = 0; slot < own.count; slot++)
        memcpy(who->tints[SWARM_TINT_WHITE - 1 - slot], own.colours[slot], 3);
    memcpy(who->tints[SWARM_TINT_WHITE], white_and_pink, sizeof white_and_pink);
}

static const char *prepare(drawing *work, const bake_picture *picture, const bake_head *head, bake_maps *maps,
                           bake_character *who) {
    const char *fault = bake_check_head(head, picture->width, picture->height);
    if (!fault)
        fault = bake_find_figure(picture, &head->rig, &work->figure);
    if (!fault)
        fault = bake_find_marks(&work->figure, &work->marks);
    if (fault)
        return fault;
    memset(maps, 0, sizeof *maps);
    maps->true_colours = true;
    paint_out_marks(work);
    (work->figure.is_line_art ? light_lines : light_colours)(work, maps);
    tint(work, maps);
    round_off(work, maps);
    do_without_skin(work, maps, who);
    cast_character(work, head, maps, who);
    maps->character = who;
    return work->figure.is_line_art ? NULL : bake_add_glow(maps, who);
}

const char *bake_drawing(const bake_picture *picture, const bake_head *head, const bake_picture *depth, bake_maps *maps,
                         bake_character *who) {
    drawing *work = calloc(1, sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    const char *fault = prepare(work, picture, head, maps, who);
    if (!fault && depth)
        bake_resample_map(depth, picture, &work->figure.view, &work->figure.layers, maps->depth);
    free(work);
    return fault;
}
