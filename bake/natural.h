#ifndef BAKE_NATURAL_H
#define BAKE_NATURAL_H

#include "prepare.h"

/* A photograph in the natural style, before its glow is added. The arguments are as for bake_portrait. */
const char *bake_natural_portrait(const bake_picture *picture, const bake_head *head, const bake_picture *depth,
                                  bake_maps *maps);

#endif
