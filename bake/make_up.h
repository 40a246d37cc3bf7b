/* Stage make-up. Emotions are read from the brows and the line of the lips, which a photograph may hardly show. */
#ifndef BAKE_MAKE_UP_H
#define BAKE_MAKE_UP_H

#include "plane.h"

/* Darkens each by as much as it lacks. `detail` is in stops from the skin around, on a level canvas. */
void bake_make_up(const bake_rig *rig, bake_plane detail);

/* How far the middle of an average brow stands above its ends, in gaps between the eyes. */
#define BAKE_BROW_ARCH 0.0625f

#endif
