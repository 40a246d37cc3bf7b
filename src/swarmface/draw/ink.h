/* Shapes with crisp edges, laid on the particles' light row by row: a cartoon's eyes and mouth, the glow under its
 * skin, and the matte that keeps a face opaque over a background. */
#ifndef SWARM_INK_H
#define SWARM_INK_H

#include "../base/stage.h"
#include "light.h"

enum {
    SWARM_INK_SHAPES = 28,
    SWARM_INK_CORNERS = 440,
    SWARM_INK_BLUR_PX = 4 /* how far an edge may reach past its corners */
};

typedef enum {
    SWARM_INK_GLOW,  /* adds its light, and is opaque */
    SWARM_INK_PAINT, /* covers what is under it; with no light it is black */
    SWARM_INK_MIST,  /* adds light that thins out to its rim, as a blush does */
    SWARM_INK_HOLE,  /* takes light away, less so at its rim */
    SWARM_INK_SHADOW /* only makes things opaque, less so at its rim */
} swarm_ink_mode;

typedef struct {
    uint8_t mode, tint;
    uint8_t light, rim_light; /* at the middle of its shading, and from its rim outwards */
    uint8_t strength;         /* 0 to 255, as it fades */
} swarm_brush;

typedef struct {
    int16_t x, y; /* 1/16 px of the stage */
} swarm_corner;

typedef struct {
    swarm_brush brush;
    uint8_t corner_count;
    uint16_t first_corner;
    int16_t top, bottom;          /* the rows that it covers */
    swarm_corner middle, inverse; /* of its shading, which is an ellipse: 2^17 over its radii */
} swarm_ink_shape;

typedef struct {
    uint8_t shape_count;
    uint16_t corner_count;
    swarm_span rows, columns; /* px of all the shapes */
    swarm_ink_shape shapes[SWARM_INK_SHAPES];
    swarm_corner corners[SWARM_INK_CORNERS];
} swarm_ink;

void swarm_ink_clear(swarm_ink *ink);

/* A shape is its corners in order, as points of the stage, and then this call. One that does not fit is left out.
 * It is shaded from `middle` out to `radii`; with radii of 0, from the middle of its bounds out to them. */
void swarm_ink_corner(swarm_ink *ink, const swarm_stage *stage, swarm_vec point);
void swarm_ink_close(swarm_ink *ink, const swarm_stage *stage, swarm_brush brush, swarm_vec middle, swarm_vec radii);

/* A row of the stage that is ready to be coloured. */
typedef struct {
    int32_t y, width;
    swarm_half *sums; /* at every second element */
    uint8_t *opacity; /* NULL on black */
    swarm_span lit;   /* the ink widens it */
} swarm_ink_row;

void swarm_ink_draw(const swarm_ink *ink, swarm_ink_row *row);

#endif
