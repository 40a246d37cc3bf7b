/* A logo or a drawing: the swarm gathers wherever there is ink, be it dark on light, light on dark or on clear. */
#include <stdlib.h>
#include <string.h>

#include "paper.h"
#include "view.h"

static const float FILL = 0.92f; /* of the canvas, which leaves the shape room to sway */

typedef enum { ON_CLEAR, ON_PAPER, ON_NOTHING } ground;

typedef struct {
    const bake_picture *picture;
    ground ground;
    bake_paper paper;
    bake_layers layers;
    bake_plane ink, weight;
} shape;

static ground find_ground(shape *work) {
    if (bake_is_cut_out(work->picture))
        return ON_CLEAR;
    return bake_find_paper(work->picture, &work->paper) ? ON_PAPER : ON_NOTHING;
}

static float ink_at(const shape *work, const bake_view *view, int index) {
    const bake_layers *layers = &work->layers;
    float rgb[3] = {layers->rgb[0][index], layers->rgb[1][index], layers->rgb[2][index]};
    if (work->ground == ON_PAPER) {
        bake_point at = bake_to_picture(view, bake_pixel_centre(index));
        at = (bake_point){at.x / (float)work->picture->width, at.y / (float)work->picture->height};
        return bake_ink_on_paper(&work->paper, at, rgb);
    }
    float brightness = (bake_luma(layers, index) + fmaxf(rgb[0], fmaxf(rgb[1], rgb[2]))) / 2;
    return work->ground == ON_CLEAR ? bake_mix(0.3f, 1, brightness) : brightness * brightness;
}

/* Fills `ink`, with its strong parts at 1. Returns false if there is none. */
static bool find_ink(shape *work, const bake_view *view) {
    /* In a picture smaller than the canvas, a lone pixel is meant. */
    bool despeckle = work->picture->width >= BAKE_WIDTH || work->picture->height >= BAKE_HEIGHT;
    bake_resample(work->picture, view, despeckle, &work->layers);
    for (int i = 0; i < BAKE_PIXELS; i++) {
        work->ink[i] = ink_at(work, view, i) * work->layers.alpha[i];
        work->weight[i] = work->ink[i] * work->ink[i];
    }
    float strong = bake_quantile(work->ink, work->weight, work->ground == ON_PAPER ? 0.75f : 0.95f, 0, 1);
    if (strong < 0.002f)
        return false;
    float faint = work->ground == ON_PAPER ? 0.12f : 0.01f; /* shadows on the page, and JPEG's ripples */
    for (int i = 0; i < BAKE_PIXELS; i++)
        work->ink[i] = bake_clamp((work->ink[i] / strong - faint) / (1 - faint), 0, 1);
    return true;
}

static bake_view centred_view(bake_point centre, float scale) {
    return (bake_view){{centre.x - scale * BAKE_WIDTH / 2, centre.y - scale * BAKE_HEIGHT / 2}, {scale, 0}};
}

/* A shape that spans half the canvas keeps its place. One lost in its margins is centred and enlarged. */
static bool close_in(const shape *work, bake_view *view) {
    bake_point least = {BAKE_WIDTH, BAKE_HEIGHT}, most = {0, 0};
    for (int i = 0; i < BAKE_PIXELS; i++) {
        bake_point at = bake_pixel_centre(i);
        if (work->ink[i] > 0.1f) {
            least = (bake_point){fminf(least.x, at.x - 1), fminf(least.y, at.y - 1)};
            most = (bake_point){fmaxf(most.x, at.x + 1), fmaxf(most.y, at.y + 1)};
        }
    }
    float span = fmaxf((most.x - least.x) / BAKE_WIDTH, (most.y - least.y) / BAKE_HEIGHT);
    if (span >= 0.5f * FILL)
        return false;
    *view = centred_view(bake_to_picture(view, bake_between(least, most, 0.5f)), bake_view_scale(view) * span / 0.8f);
    return true;
}

/* The ink's own hue at full brightness; black ink glows white. */
static void tint(const shape *work, bake_maps *maps) {
    for (int i = 0; i < BAKE_PIXELS; i++) {
        const bake_plane *rgb = work->layers.rgb;
        float most = fmaxf(rgb[0][i], fmaxf(rgb[1][i], rgb[2][i]));
        for (int channel = 0; channel < 3 && maps->density[i]; channel++)
            maps->colour[i][channel] = bake_byte((rgb[channel][i] + 0.06f) / (most + 0.06f));
    }
}

static const char *prepare(shape *work, const bake_picture *depth, bake_maps *maps) {
    bake_view view = bake_fitted_view(work->picture);
    view =
        centred_view(bake_to_picture(&view, (bake_point){BAKE_WIDTH / 2.0f, BAKE_HEIGHT / 2.0f}), view.step.x / FILL);
    work->ground = find_ground(work);
    bool inked = find_ink(work, &view);
    if (!inked && work->ground == ON_PAPER) { /* one colour all over: the shape is the picture itself */
        work->ground = ON_NOTHING;
        inked = find_ink(work, &view);
    }
    if (!inked || (close_in(work, &view) && !find_ink(work, &view)))
        return "the picture is all black or all clear, so no particle has anywhere to go";
    memset(maps, 0, sizeof *maps);
    for (int i = 0; i < BAKE_PIXELS; i++)
        maps->density[i] = bake_byte(work->ink[i]);
    tint(work, maps);
    if (depth)
        bake_resample_map(depth, work->picture, &view, &work->layers, maps->depth);
    return NULL;
}

const char *bake_shape(const bake_picture *picture, const bake_picture *depth, bake_maps *maps) {
    shape *work = malloc(sizeof *work);
    if (!work)
        return BAKE_NO_MEMORY;
    work->picture = picture;
    const char *fault = prepare(work, depth, maps);
    free(work);
    return fault;
}
