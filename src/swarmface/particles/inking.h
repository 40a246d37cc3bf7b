/* All the ink of a frame, and the colours that the parts choose for themselves. */
#ifndef SWARM_INKING_H
#define SWARM_INKING_H

#include "../draw/ink.h"
#include "touch.h"

/* For a frame whose particles have been moved. `has_background`: it is drawn over something other than black. */
void swarm_ink_frame(swarm_ink *ink, const swarm_context *context, swarm_touch_spot touch, bool has_background);

void swarm_colour_parts(swarm_context *context);

/* A brush's strength at a point of the canvas: ink goes as the particles there leave, and comes back as they land. */
uint8_t swarm_ink_strength(const swarm_context *context, swarm_vec at);

/* A brush's light, as the scene's brightness and a flame's mood leave it. */
uint8_t swarm_ink_light(const swarm_context *context, int32_t light);

/* One of the corners of an ellipse about 0. */
swarm_vec swarm_on_ellipse(swarm_vec radii, int corner, int corners);

#endif
