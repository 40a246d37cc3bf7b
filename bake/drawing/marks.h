/* The eyes and the mouth as they were drawn, found from a point on each. */
#ifndef BAKE_MARKS_H
#define BAKE_MARKS_H

#include "../character.h"
#include "figure.h"

typedef struct {
    bool is_found;
    bake_point centre;
    float half_width, half_height;                                   /* px */
    float top[SWARM_FEATURE_COLUMNS], bottom[SWARM_FEATURE_COLUMNS]; /* px below the centre, from left to right */
    float rgb[3];                                                    /* of its fill */
    bool is_dark, is_line, has_rim, has_glint;
    float pupil_radius; /* px; 0 if it has none */
} bake_mark;

typedef struct {
    bake_mark eyes[2], mouth;
    bake_region covered; /* by all three */
} bake_marks;

const char *bake_find_marks(const bake_figure *figure, bake_marks *marks);

#endif
