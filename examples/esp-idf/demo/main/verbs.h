/* The firmware's own commands. Their `user` is the demo. */
#ifndef VERBS_H
#define VERBS_H

#include "swarmface.h"

extern const swarm_verb demo_verbs[];
extern const size_t demo_verb_count;

#endif
