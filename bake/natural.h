#ifndef BAKE_NATURAL_H
#define BAKE_NATURAL_H

#include "prepare.h"

/* bake_portrait, for the natural style. */
const char *bake_natural_portrait(const bake_picture *picture, const bake_head *head, const bake_picture *depth,
                                  bake_maps *maps);

#endif
