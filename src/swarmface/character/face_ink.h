/* What a face's patches and features are both drawn with. */
#ifndef SWARM_FACE_INK_H
#define SWARM_FACE_INK_H

#include "character.h"

/* A brush's light, as the scene's brightness and a flame's mood leave it. */
uint8_t swarm_ink_light(const swarm_context *context, int32_t light);

/* One of the corners of an ellipse about 0. */
swarm_vec swarm_on_ellipse(swarm_vec radii, int corner, int corners);

#endif
