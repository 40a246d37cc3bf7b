/* Paints hair and beards as a few bold strands: finer ones would be lost in the particles' grain. */
#ifndef FACES_HAIR_H
#define FACES_HAIR_H

#include "character.h"

/* Paints over `brightness`, and sets `cover` to the share of each sample that is hair. */
void paint_hair(const hair_design *hair, layer *brightness, layer *cover);

#endif
