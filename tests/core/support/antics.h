/* Random Acting calls with any arguments, and the calls that undo them all. */
#ifndef CORE_ANTICS_H
#define CORE_ANTICS_H

#include "take.h"

/* One call. A morph goes into a built-in face or into `shape`. */
void do_anything(take *shot, const swarm_face *shape, uint32_t *dice);

/* Back to the first face, neutral and with idle off; then `form`, and the time that forming may take. */
void calm_down(take *shot);

#endif
