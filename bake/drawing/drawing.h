#ifndef BAKE_DRAWING_H
#define BAKE_DRAWING_H

#include "../prepare.h"

/* bake_rigged, for a drawing. `who` starts as all zero. */
const char *bake_drawing(const bake_picture *picture, const bake_head *head, const bake_picture *depth, bake_maps *maps,
                         bake_character *who);

#endif
