/* A drawing on the canvas, lifted off whatever it was drawn on. */
#ifndef BAKE_FIGURE_H
#define BAKE_FIGURE_H

#include "../region.h"
#include "../view.h"

typedef struct {
    bake_view view;
    bake_layers layers; /* a photographed page is made white and evenly lit */
    bake_plane ink;     /* from 0 on the bare background to 1 */
    bake_region body;   /* the ink and all that it surrounds */
    bool is_photographed;
    bool is_line_art; /* the face is bare background */
    float skin[3];    /* the face's colour */
    bake_point eyes[2], mouth;
    float gap; /* px between the eyes */
} bake_figure;

/* Stands the drawing upright, and makes it as large as fits. `rig` has the three points, in the picture. */
const char *bake_find_figure(const bake_picture *picture, const bake_rig *rig, bake_figure *figure);

/* How unlike `rgb` a pixel is. From 1 on, it was drawn in another colour. */
float bake_unlikeness(const bake_figure *figure, int index, const float rgb[3]);

/* What a colour of the drawing becomes on the screen. */
void bake_show_colour(const bake_figure *figure, const float rgb[3], uint8_t shown[3]);

/* From 0 to 1, how near a pixel is to black. */
static inline float bake_darkness(const bake_figure *figure, int index) {
    return bake_ramp(0.5f, 0.3f,
                     (bake_value(&figure->layers, index) + bake_luma(&figure->layers, index)) / 2 +
                         (figure->is_photographed ? 0 : 0.1f));
}

#endif
