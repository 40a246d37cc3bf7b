/* The firmware's own commands. Their `user` is the demo. */
#ifndef VERBS_H
#define VERBS_H

#include "swarmface.h"

extern const swarm_verb demo_verbs[];
extern const size_t demo_verb_count;

/* A queued command runs on the task that steps the face, which must not write to flash or touch the demo's state. */
bool queues_a_demo_verb(const char *line);

#endif
