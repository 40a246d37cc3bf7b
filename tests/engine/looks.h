/* More of what a viewer would notice in a picture. */
#ifndef ENGINE_LOOKS_H
#define ENGINE_LOOKS_H

#include "tests/core/support/take.h"

/* A still face whose colours no emotion changes. */
take *still_untinted(const swarm_face *face);

/* Runs on in long steps, which are quicker. */
void skip_ahead(take *shot, uint32_t ms);

/* Tells, and photographs the face once it has settled. */
picture snap_after(take *shot, const char *commands);

/* Black where a pixel is darker than this, which leaves the face without its haze and sparks. */
picture brighter_than(picture image, double light);

/* How much the light differs between the rows of a square, or its columns, as a share of its mean. Each is compared
 * with those up to `reach_px` either side of it. */
double stripes_in(picture image, box square, bool are_upright, int reach_px);

/* With SWARM_PICTURES naming a folder, writes the picture there to be looked at. Returns it. */
__attribute__((format(printf, 2, 3))) picture shown(picture image, const char *name_format, ...);

#endif
