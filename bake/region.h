/* A set of the canvas's pixels, and the polygons that bound one. */
#ifndef BAKE_REGION_H
#define BAKE_REGION_H

#include "plane.h"

typedef bool bake_region[BAKE_PIXELS];

/* The pixel that holds the point, or the nearest one. */
static inline int bake_pixel_at(bake_point point) {
    return (int)bake_clamp(point.y, 0, BAKE_HEIGHT - 1) * BAKE_WIDTH + (int)bake_clamp(point.x, 0, BAKE_WIDTH - 1);
}

int bake_area(const bake_region region);

/* Makes `piece` all of `region` that is joined, side to side, to the pixel `start`. */
void bake_piece_at(const bake_region region, int start, bake_region piece);

/* Adds to `piece` all of `region` that is joined to it. */
void bake_spread(const bake_region region, bake_region piece);

/* Adds whatever the region surrounds. */
void bake_fill_holes(bake_region region, bake_region scratch);

/* For each pixel, about how many px it is from the nearest one that is in the region (`wanted` true) or out of it. */
void bake_distance_to(const bake_region region, bool wanted, bake_plane distance);

/* Moves the edge outwards by `px`, or inwards if that is negative. */
void bake_grow(bake_region region, float px, bake_plane scratch);

/* Takes away what is thinner than twice `px`. A negative `px` bridges gaps of that width instead. */
void bake_prune(bake_region region, float px, bake_plane scratch);

/* A clockwise polygon of up to `most` points round the region's topmost piece. Returns how many it has, which is 0 if
 * the region is empty or memory is short. */
int bake_trace_region(const bake_region region, bake_point *points, int most);

void bake_fill_polygon(const bake_point *points, int count, bake_region region);

#endif
