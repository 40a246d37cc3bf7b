/* Turns a character into the maps that the baker reads. */
#ifndef FACES_GENERATE_H
#define FACES_GENERATE_H

#include "../../bake/maps.h"
#include "character.h"

/* Works in static layers, so only one thread may call it. */
void generate_maps(const character *who, bake_maps *maps);

#endif
