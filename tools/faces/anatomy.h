/* Where a point lies in relation to a character's features: what shape and paint both need to know. */
#ifndef FACES_ANATOMY_H
#define FACES_ANATOMY_H

#include "character.h"

/* The square of the head's half width. */
double head_width_squared(const head_design *head, double y);

/* About how many px a point is inside the head's outline; negative outside. */
double inside_head(const head_design *head, point where);

/* How many px a point is inside an eye's opening, measured upright; negative outside. */
double inside_eye(const eye_design *eye, point where);

typedef struct {
    double across;    /* 0 at the centre, 1 at either corner */
    double below;     /* px under the line where the lips meet; negative above it */
    double thickness; /* px, of the lip on this side of the line */
} mouth_place;

mouth_place place_on_mouth(const mouth_design *mouth, point where);

#endif
