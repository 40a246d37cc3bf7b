/* The shapes of the mouth in speech, and what speech engines call them. */
#ifndef SWARM_VISEMES_H
#define SWARM_VISEMES_H

#include "../base/words.h"

typedef enum {
    SWARM_VISEME_REST,
    SWARM_VISEME_LIPS,
    SWARM_VISEME_LIP_BITE,
    SWARM_VISEME_TONGUE,
    SWARM_VISEME_TIP,
    SWARM_VISEME_BACK,
    SWARM_VISEME_SH,
    SWARM_VISEME_S,
    SWARM_VISEME_R,
    SWARM_VISEME_AH,
    SWARM_VISEME_EH,
    SWARM_VISEME_EE,
    SWARM_VISEME_OH,
    SWARM_VISEME_OO,
    SWARM_VISEMES
} swarm_viseme_shape;

swarm_names swarm_viseme_sets(void);
swarm_names swarm_viseme_names(int set);

/* A swarm_viseme_shape, or -1. */
int swarm_find_viseme(int set, swarm_name name);

#endif
