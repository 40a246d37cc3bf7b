/* Where a human face's seeds go. */
#ifndef FACES_GRAIN_H
#define FACES_GRAIN_H

#include "../../bake/character.h"
#include "character.h"

/* Gives the maps seeds of their own, which last until the next call: many faint ones on the skin, and most of all where
 * it stretches, and a few bright ones in the hair. False when out of memory. */
bool sow_grain(const character *who, bake_maps *maps);

#endif
