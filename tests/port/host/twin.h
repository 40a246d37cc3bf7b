/* The reference: a second face, given the same commands and times as the port's, but stepped and drawn whole on the
 * test's own thread. The build renames the port's calls to the core, so that they pass through here. */
#ifndef TWIN_H
#define TWIN_H

#include "swarmface.h"

/* Before the port starts. `config` has the frame's real size. */
void twin_start(swarm_config config);
void twin_stop(void);

/* These need the tasks to be blocked. */
void twin_command(swarm *live, const char *line);
int twin_frames_painted(void);
const uint16_t *twin_picture(void); /* the last frame painted, as native RGB565 */

/* What the port last passed to swarm_touch_pixel, and how often it has. */
typedef struct {
    int x, y, count;
} twin_touch;

twin_touch twin_last_touch(void);

#endif
