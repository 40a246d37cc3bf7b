/* Depth for a level face on the canvas: 0 at the ears, 1 at the tip of the nose. */
#ifndef BAKE_RELIEF_H
#define BAKE_RELIEF_H

#include "outline.h"

/* An average head, fitted to the rig and the outline. */
void bake_model_relief(const bake_rig *rig, const bake_outline *outline, bake_plane depth);

/* A smooth skin through the points, which are on the canvas. */
void bake_surface_relief(const bake_vertex *points, int count, const bake_outline *outline, bake_plane depth);

#endif
