/* Layers of numbers over the canvas, and the brush that marks them. Here x is px right of the face's middle line. */
#ifndef FACES_LAYER_H
#define FACES_LAYER_H

#include "../../src/swarmface/face/landmarks.h"

enum {
    LAYER_SCALE = 2, /* samples along each side of a pixel */
    LAYER_WIDTH = SWARM_CANVAS_WIDTH * LAYER_SCALE,
    LAYER_HEIGHT = SWARM_CANVAS_HEIGHT * LAYER_SCALE,
    LAYER_SAMPLES = LAYER_WIDTH * LAYER_HEIGHT
};

typedef struct {
    double at[LAYER_SAMPLES];
} layer;

typedef struct {
    double x, y; /* px */
} point;

/* The parabola through three points. */
typedef struct {
    point start, middle, end;
} path;

/* A soft mark along a path; a dab if the three points are one. */
typedef struct {
    double amount;
    path along;
    double radii[3]; /* px at the start, middle and end */
    double taper;    /* the share of the length over which each end fades; 0 for round ends */
    double firmness; /* 0 for an airbrush, 1 for a flat core with a short edge */
} stroke;

point layer_point(int sample);
/* The nearest sample's value. */
double layer_value(const layer *source, point where);
void layer_fill(layer *target, double value);
void layer_blur(layer *target, double sigma_px);

/* What a stroke does to a sample that it covers by 0 to 1. */
typedef double (*brush)(double value, double amount, double cover);
double brush_add(double value, double amount, double cover);
double brush_scale(double value, double amount, double cover); /* by 1 + amount */
double brush_cover(double value, double amount, double cover); /* with amount */

enum { STROKE_SEGMENTS = 24 };

/* Draws a stroke through any joints, in place of its own path. */
void layer_trail(layer *target, const stroke *mark, const point joints[STROKE_SEGMENTS + 1], brush apply);

/* Draws each stroke, up to one of amount 0, and its mirror image. */
void layer_mirrored_strokes(layer *target, const stroke *marks, brush apply);

#endif
