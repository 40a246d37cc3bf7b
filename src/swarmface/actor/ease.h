/* Values that glide to a target from wherever they are. A glide depends only on time, never on the frame rate. */
#ifndef SWARM_EASE_H
#define SWARM_EASE_H

#include <stddef.h>

#include "../base/fixed.h"

/* The clock of a group of values that glide together. All zero is at rest. */
typedef struct {
    uint16_t left_ms, duration_ms;
    int16_t left_q10; /* the share of the way still to go */
} swarm_ease;

typedef struct {
    int16_t from, to;
} swarm_glide;

/* A value or two with a clock of their own. */
typedef struct {
    swarm_ease ease;
    swarm_glide glides[2];
} swarm_dial;

void swarm_ease_advance(swarm_ease *ease, uint32_t step_ms);

/* Starts the group off again from its present values; the caller then sets each `to`. */
void swarm_ease_restart(swarm_ease *ease, swarm_glide *glides, size_t count, uint32_t duration_ms);

int32_t swarm_eased(const swarm_ease *ease, swarm_glide glide);

void swarm_dial_set(swarm_dial *dial, int32_t x, int32_t y, uint32_t duration_ms);
swarm_vec swarm_dial_get(const swarm_dial *dial);

/* Closes `share_q10` of the gap, and at least 1 of it, so that the value does arrive. */
int32_t swarm_chase(int32_t value, int32_t target, int32_t share_q10);

/* Adds to a timer that stops short of wrapping. */
uint32_t swarm_aged(uint32_t age_ms, uint32_t step_ms);

#endif
