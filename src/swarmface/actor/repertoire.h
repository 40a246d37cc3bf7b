/* The built-in emotions and assistant states, and the names that other systems give them. */
#ifndef SWARM_REPERTOIRE_H
#define SWARM_REPERTOIRE_H

#include "../../swarmface.h"
#include "../base/words.h"

/* A state is an emotion that can also play on the light itself. */
typedef struct {
    swarm_emotion mood;
    int8_t ripple; /* direction: rings run outwards, or inwards */
    int8_t glow;   /* direction */
    uint8_t glitch;
    bool is_idle;
    bool is_listening; /* sound stirs the swarm, and leaves the mouth shut */
} swarm_state;

/* The program's own emotions, which come before the built-in ones. */
typedef struct {
    const swarm_emotion *own;
    size_t count;
} swarm_repertoire;

swarm_names swarm_emotion_names(const swarm_repertoire *repertoire);
swarm_names swarm_state_names(void);

/* The place in swarm_emotion_names of what a name, an alias or an emoji means; -1 if it is unknown. */
int swarm_emotion_index(const swarm_repertoire *repertoire, swarm_name name);

/* NULL for an unknown name. */
const swarm_emotion *swarm_find_emotion(const swarm_repertoire *repertoire, swarm_name name);
const swarm_state *swarm_find_state(swarm_name name);

#endif
