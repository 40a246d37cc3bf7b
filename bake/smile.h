/* The engine adds each emotion to the face at rest, so the photograph's own smile is taken out first. */
#ifndef BAKE_SMILE_H
#define BAKE_SMILE_H

#include "view.h"

/* Warps a level picture, and moves the rig with it, so that the lips are shut, level and no wider than at rest.
 * `head` has its surface on the canvas. Returns how broad the smile was, from 0 to 1. */
float bake_rest_mouth(const bake_head *head, bake_rig *rig, bake_layers *layers, bake_plane scratch);

/* From 0 to 1, how near a point is to the creases that a smile draws from the nose, round the mouth. */
float bake_smile_crease(const bake_rig *rig, bake_point at);

#endif
