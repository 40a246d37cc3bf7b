/* Values that glide to a target from wherever they are. A glide depends only on time, never on the frame rate. */
#ifndef SWARM_EASE_H
#define SWARM_EASE_H

#include <stdbool.h>
#include <stddef.h>

#include "../base/fixed.h"

/* The clock of a group of values that glide together. All zero is at rest. */
typedef struct {
    uint16_t left_ms, duration_ms;
    int16_t left_q10; /* the share of the way still to go */
    bool springs;     /* it draws back first, and overshoots; set after a restart */
} swarm_ease;

typedef struct {
    _Alignas(4) int16_t from; /* so that the pair is loaded in one move */
    int16_t to;
} swarm_tween;

/* A value or two with a clock of their own. */
typedef struct {
    swarm_ease ease;
    swarm_tween tweens[2];
} swarm_eased_pair;

void swarm_ease_advance(swarm_ease *ease, uint32_t step_ms);

/* Starts the group off again from its present values; the caller then sets each `to`. */
void swarm_ease_restart(swarm_ease *ease, swarm_tween *tweens, size_t count, uint32_t duration_ms);

int32_t swarm_eased(const swarm_ease *ease, swarm_tween tween);

void swarm_eased_pair_set(swarm_eased_pair *pair, int32_t x, int32_t y, uint32_t duration_ms);
swarm_vec swarm_eased_pair_get(const swarm_eased_pair *pair);
int32_t swarm_eased_pair_first(const swarm_eased_pair *pair);

/* Closes `share_q10` of the gap, and at least 1 of it, so that the value does arrive. */
int32_t swarm_chase(int32_t value, int32_t target, int32_t share_q10);

/* Adds to a timer that stops short of wrapping. */
uint32_t swarm_aged(uint32_t age_ms, uint32_t step_ms);

#endif
