/* Particles alone leave a surface pitted. A glow under each broad area of one tint gives part of its light smoothly,
 * and frees particles for the details. */
#ifndef BAKE_GLOW_H
#define BAKE_GLOW_H

#include "character.h"

/* Adds patches to `parts`, and attaches it to maps in true colours. A character's tints must be set already. */
const char *bake_add_glow(bake_maps *maps, bake_character *parts);

#endif
