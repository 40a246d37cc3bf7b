/* Shapes with crisp edges, drawn row by row under and over the particles' light: the glow under a skin, and a cartoon's
 * eyes and mouth. */
#ifndef SWARM_INK_H
#define SWARM_INK_H

#include "../base/stage.h"
#include "light.h"

enum {
    SWARM_INK_SHAPES = 28,
    SWARM_INK_CORNERS = 460, /* before smoothing */
    SWARM_INK_SLOPES = 96,
    SWARM_INK_BLUR_PX = 4 /* how far an edge may reach past its corners */
};

typedef enum {
    SWARM_INK_GLOW,  /* adds its light, and is opaque */
    SWARM_INK_PAINT, /* covers what is under it; with no light it is black */
    /* These thin out to their rims. */
    SWARM_INK_MIST, /* tints, and adds its light, as a blush does */
    SWARM_INK_HOLE  /* takes light and opacity away */
} swarm_ink_mode;

/* Under is the quicker: there is no light yet to add to. */
typedef enum { SWARM_INK_UNDER, SWARM_INK_OVER, SWARM_INK_LAYERS } swarm_ink_layer;

typedef struct {
    uint8_t mode, tint;
    uint8_t light, rim_light; /* at the middle of its shading, and from its rim outwards */
    uint8_t strength;         /* 0 to 255, as it fades */
} swarm_brush;

typedef struct {
    int16_t x, y; /* 1/16 px of the stage */
} swarm_corner;

/* A stretch of an outline that only goes down, or only up. */
typedef struct {
    int16_t top, bottom; /* the rows that it crosses */
    int16_t corner;      /* the upper end of the edge that a row last crossed; negated if the outline goes up */
} swarm_slope;

typedef struct {
    int16_t top, bottom;          /* the rows that it covers */
    swarm_corner middle, inverse; /* of its shading, which is an ellipse: 2^17 over its radii */
    swarm_brush brush;
    uint8_t first_slope, end_slope;
    uint8_t shade_step_px; /* how many pixels of a row may share one light */
} swarm_ink_shape;

/* A row of the stage. */
typedef struct {
    int32_t y, width;
    swarm_half *sums; /* at every second element */
    uint8_t *opacity; /* NULL on black */
    swarm_span lit;   /* the ink widens it */
} swarm_ink_row;

typedef struct swarm_ink {
    void (*draw)(struct swarm_ink *self, swarm_ink_layer layer,
                 swarm_ink_row *row); /* set with its shapes, so linked only then */
    swarm_corner *corners;
    int32_t smoothing; /* how often each outline's corners are cut, so that they do not show on a large screen */
    int32_t first_corner, corner_count, slope_count;
    int32_t shape_counts[SWARM_INK_LAYERS];
    swarm_span rows[SWARM_INK_LAYERS], columns; /* px of all the shapes */
    swarm_ink_shape shapes[SWARM_INK_SHAPES];   /* those under, then those over */
    swarm_slope slopes[SWARM_INK_SLOPES];
} swarm_ink;

/* For a frame with this shorter side. */
SWARM_INLINE int32_t swarm_ink_smoothing_for(int32_t side_px) {
    return (side_px > 320) + (side_px > 640);
}

SWARM_INLINE void swarm_ink_clear(swarm_ink *ink) {
    ink->first_corner = ink->corner_count = 1; /* so that a slope's can be negated */
    ink->slope_count = ink->shape_counts[SWARM_INK_UNDER] = ink->shape_counts[SWARM_INK_OVER] = 0;
    ink->rows[SWARM_INK_UNDER] = ink->rows[SWARM_INK_OVER] = ink->columns = SWARM_NO_SPAN;
}

/* A shape is its corners in order, as points of the stage, and then this call. One that does not fit is left out.
 * It is shaded from `middle` out to `radii`; with radii of 0, from the middle of its bounds out to them. */
void swarm_ink_corner(swarm_ink *ink, const swarm_stage *stage, swarm_vec point);
void swarm_ink_close(swarm_ink *ink, const swarm_stage *stage, swarm_ink_layer layer, swarm_brush brush,
                     swarm_vec middle, swarm_vec radii);

void swarm_ink_draw(swarm_ink *ink, swarm_ink_layer layer, swarm_ink_row *row);

#endif
