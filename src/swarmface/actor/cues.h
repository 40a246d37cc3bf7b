/* Mouth shapes that wait for their times, in two bytes each. */
#ifndef SWARM_CUES_H
#define SWARM_CUES_H

#include "visemes.h"

enum { SWARM_CUE_SLOTS = 256 };

/* A slot holds a shape and the ms since the cue before it. A gap of over 4 s takes one or two slots more. */
typedef struct {
    uint32_t used;
    uint32_t waited_ms;              /* of the first gap */
    uint16_t slots[SWARM_CUE_SLOTS]; /* soonest first */
} swarm_cues;

/* After any others of the same time. False if there is no room. */
bool swarm_cues_add(swarm_cues *cues, swarm_viseme_shape shape, uint32_t delay_ms);

/* Passes time, up to `most_ms` or the next cue, whose shape then goes in `*shape`. Returns the ms that passed. */
uint32_t swarm_cues_pass(swarm_cues *cues, uint32_t most_ms, uint8_t *shape);

/* The ms until the last cue; 0 if there is none. */
uint32_t swarm_cues_left_ms(const swarm_cues *cues);

#endif
