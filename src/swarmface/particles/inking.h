/* All the ink of a frame, and the colours that the parts choose for themselves. */
#ifndef SWARM_INKING_H
#define SWARM_INKING_H

#include "../draw/ink.h"
#include "touch.h"

/* For a frame whose particles have been moved. `has_background`: it is drawn over something other than black. */
void swarm_ink_frame(swarm_ink *ink, const swarm_context *context, swarm_touch_spot touch, bool has_background);

void swarm_colour_parts(swarm_context *context, bool is_one_bit);

/* A brush's strength at a point of the canvas: ink goes as the particles there leave, and comes back as they land. */
uint8_t swarm_ink_strength(const swarm_context *context, swarm_vec at);

/* About the plane's origin. */
void swarm_ink_ellipse(swarm_ink *ink, const swarm_stage *stage, const swarm_plane *plane, swarm_vec radii, int corners,
                       swarm_brush brush);

#endif
