/* How many particles a large frame gets. The core's own choice suits a small panel, and would look enlarged. */
#ifndef CLI_PARTICLES_H
#define CLI_PARTICLES_H

#include "swarmface.h"

/* Whether a frame of this size is larger than the panels of boards, which --size is also used to preview. */
bool particles_outgrow_panels(const swarm_config *config);

/* As many as keep the grain of 320x240, up to the core's limit; or the config's own, if it has some. 0 leaves the
 * choice to the core. */
uint32_t particles_for_area(const swarm_config *config);

/* The same, but no more than this processor can move and draw at `fps`. */
uint32_t particles_for_frame_rate(const swarm_config *config, uint32_t fps);

#endif
