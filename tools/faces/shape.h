/* Sculpts a character as a height field. */
#ifndef FACES_SHAPE_H
#define FACES_SHAPE_H

#include "character.h"

/* Heights are px towards the viewer, and go on falling past the outline. */
void shape_head(const character *who, layer *height);

#endif
