/* The edge of the face on a canvas where it is level: a radius for each of many directions from its middle. */
#ifndef BAKE_OUTLINE_H
#define BAKE_OUTLINE_H

#include "view.h"

enum { BAKE_RAYS = 64 };

typedef struct {
    bake_point centre;
    float radii[BAKE_RAYS]; /* px, clockwise from straight up */
} bake_outline;

/* Starts from an average face fitted to the rig, and follows the edges that the picture has near it. */
void bake_trace_outline(const bake_layers *layers, const bake_rig *rig, bake_outline *outline);

/* Wraps the head's surface, which is moved onto the canvas. With no surface, traces the picture. */
void bake_find_outline(bake_head *head, const bake_view *view, const bake_layers *layers, const bake_rig *rig,
                       bake_outline *outline);

/* 0 at the middle, 1 on the edge and more beyond it. */
float bake_outline_share(const bake_outline *outline, bake_point point);

#endif
