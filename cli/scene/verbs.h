/* The commands that the desktop adds to the core's. Their user pointer is the stage. */
#ifndef CLI_VERBS_H
#define CLI_VERBS_H

#include "swarmface.h"

enum { STAGE_VERBS = 6 };

extern const swarm_verb stage_verbs[STAGE_VERBS];

#endif
