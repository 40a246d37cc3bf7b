/* Plays one random show in three ways at once, and holds them to the same pixels and to the header's promises. */
#ifndef ENGINE_TRIAL_H
#define ENGINE_TRIAL_H

#include "oddities.h"

/* The show starts with `first`, and morphs into the built-in faces and `guest`. */
void run_trial(const swarm_face *first, const swarm_face *guest, uint32_t seed);

#endif
