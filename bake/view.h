/* How a picture lies on the canvas: turned, scaled and moved, but never stretched. */
#ifndef BAKE_VIEW_H
#define BAKE_VIEW_H

#include <stdlib.h>

#include "plane.h"
#include "prepare.h"

#define BAKE_NO_MEMORY "there is not enough memory"
#define BAKE_BLANK_FACE "the picture is blank where the face should be"

typedef struct {
    bake_point origin; /* the canvas's top-left corner, in the picture */
    bake_point step;   /* one canvas pixel to the right, in the picture */
} bake_view;

typedef struct {
    bake_plane rgb[3]; /* sRGB, 0 to 1, alpha not multiplied in */
    bake_plane alpha;  /* 0 beyond the picture */
} bake_layers;

/* The largest view that shows the whole picture, centred. */
bake_view bake_fitted_view(const bake_picture *picture);

/* Levels the pupils, `eye_gap` px apart, with their middle at `eyes` on the canvas. */
bake_view bake_level_view(const bake_rig *rig, bake_point eyes, float eye_gap);

bake_point bake_to_picture(const bake_view *view, bake_point on_canvas);
bake_point bake_to_canvas(const bake_view *view, bake_point in_picture);

/* Picture pixels to one canvas pixel. */
float bake_view_scale(const bake_view *view);

/* To 0.01 px, as a rig file keeps it, so that maps written out and taken back give the same face. */
bake_rig bake_rig_on_canvas(const bake_view *view, const bake_rig *rig);

/* With `despeckle`, a pixel far from all its neighbours gives way to their median. Thin lines survive that. */
void bake_resample(const bake_picture *picture, const bake_view *view, bool despeckle, bake_layers *layers);

/* A grey map of any size that covers the same scene as `picture`; clear counts as black. `layers` is scratch. */
void bake_resample_map(const bake_picture *map, const bake_picture *picture, const bake_view *view, bake_layers *layers,
                       uint8_t bytes[BAKE_PIXELS]);

/* Whether one tint could stand for the other. */
static inline bool bake_are_alike(const uint8_t one[3], const uint8_t other[3]) {
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) + abs(one[2] - other[2]) < 80;
}

/* The largest of red, green and blue. */
static inline float bake_value(const bake_layers *layers, int index) {
    return fmaxf(layers->rgb[0][index], fmaxf(layers->rgb[1][index], layers->rgb[2][index]));
}

/* The colour, channel by channel, that half of the weight lies below. */
void bake_median_colour(const bake_layers *layers, const bake_plane weight, float rgb[3]);

static inline float bake_luma_of(const float rgb[3]) {
    return 0.3f * rgb[0] + 0.59f * rgb[1] + 0.11f * rgb[2];
}

static inline float bake_luma(const bake_layers *layers, int index) {
    return bake_luma_of((const float[]){layers->rgb[0][index], layers->rgb[1][index], layers->rgb[2][index]});
}

#endif
