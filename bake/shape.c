/* A logo or a drawing: the swarm gathers wherever there is ink, be it dark on light, light on dark or on clear. */
#include <stdlib.h>
#include <string.h>

#include "view.h"

enum { SIDE_SAMPLES = 64, BORDER_SAMPLES = 4 * SIDE_SAMPLES };

static const float FILL = 0.92f;      /* of the canvas, which leaves the shape room to sway */
static const float SAME_PAPER = 0.1f; /* the most that two parts of one background differ by */

typedef enum { ON_CLEAR, ON_PAPER, ON_NOTHING } ground;

typedef struct {
    bake_point at; /* from 0 to 1 across and down the picture */
    float rgb[3];
} swatch;

typedef struct {
    const bake_picture *picture;
    ground ground;
    float paper[4][3]; /* at the corners, in reading order: a photographed page is never lit evenly */
    float paper_noise;
    bake_layers layers;
    bake_plane ink, weight;
} shape;

static float from_paper(const shape *work, const swatch *sample) {
    float most = 0;
    for (int channel = 0; channel < 3; channel++) {
        float top = bake_mix(work->paper[0][channel], work->paper[1][channel], sample->at.x);
        float bottom = bake_mix(work->paper[2][channel], work->paper[3][channel], sample->at.x);
        most = fmaxf(most, fabsf(sample->rgb[channel] - bake_mix(top, bottom, sample->at.y)));
    }
    return most;
}

static void sample_border(const bake_picture *picture, swatch border[BORDER_SAMPLES]) {
    for (int i = 0; i < BORDER_SAMPLES; i++) {
        float along = ((float)(i % SIDE_SAMPLES) + 0.5f) / SIDE_SAMPLES, far = (float)(i / SIDE_SAMPLES % 2);
        bake_point at = i < 2 * SIDE_SAMPLES ? (bake_point){along, far} : (bake_point){far, along};
        size_t x = (size_t)(at.x * (float)(picture->width - 1) + 0.5f);
        size_t y = (size_t)(at.y * (float)(picture->height - 1) + 0.5f);
        border[i].at = at;
        for (int channel = 0; channel < 3; channel++)
            border[i].rgb[channel] = picture->rgba[4 * (y * (size_t)picture->width + x) + (size_t)channel] / 255.0f;
    }
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Takes each corner's paper from the border within `reach` of it. Returns how much of the border then fits. */
static int fit_paper(shape *work, const swatch border[BORDER_SAMPLES], float reach) {
    for (int i = 0; i < 4 * 3; i++) {
        int corner = i / 3, row = corner / 2;
        float values[BORDER_SAMPLES];
        size_t count = 0;
        for (int j = 0; j < BORDER_SAMPLES; j++)
            if (bake_distance(border[j].at, (bake_point){(float)(corner % 2), (float)row}) < reach)
                values[count++] = border[j].rgb[i % 3];
        qsort(values, count, sizeof *values, compare_floats);
        work->paper[corner][i % 3] = values[count / 2];
    }
    int fitting = 0;
    float total = 0;
    for (int j = 0; j < BORDER_SAMPLES; j++) {
        float difference = from_paper(work, &border[j]);
        fitting += difference < SAME_PAPER;
        total += difference < SAME_PAPER ? difference : 0;
    }
    work->paper_noise = 0.008f + 3 * total / (float)(fitting + 1);
    return fitting;
}

static ground find_ground(shape *work) {
    const bake_picture *picture = work->picture;
    size_t pixels = (size_t)picture->width * (size_t)picture->height, clear = 0;
    for (size_t i = 0; i < pixels; i++)
        clear += picture->rgba[4 * i + 3] < 128;
    if (clear * 50 > pixels)
        return ON_CLEAR;
    swatch border[BORDER_SAMPLES];
    sample_border(picture, border);
    if (fit_paper(work, border, 0.2f) > BORDER_SAMPLES * 9 / 10 || fit_paper(work, border, 2) > BORDER_SAMPLES * 6 / 10)
        return ON_PAPER;
    return ON_NOTHING;
}

static float ink_at(const shape *work, const bake_view *view, int index) {
    const bake_layers *layers = &work->layers;
    swatch sample = {bake_to_picture(view, bake_pixel_centre(index)),
                     {layers->rgb[0][index], layers->rgb[1][index], layers->rgb[2][index]}};
    sample.at = (bake_point){sample.at.x / (float)work->picture->width, sample.at.y / (float)work->picture->height};
    float brightness = (bake_luma(layers, index) + fmaxf(sample.rgb[0], fmaxf(sample.rgb[1], sample.rgb[2]))) / 2;
    if (work->ground == ON_PAPER)
        return fmaxf(from_paper(work, &sample) - work->paper_noise, 0);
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
    float strong = bake_quantile(work->ink, work->weight, 0.75f, 0, 1);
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
