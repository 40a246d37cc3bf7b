/* Fixed-point arithmetic. Nothing here is wider than 32 bits, which small cores would have to emulate. */
#ifndef SWARM_FIXED_H
#define SWARM_FIXED_H

#include <stdint.h>

#include "compiler.h"

enum {
    SWARM_ONE = 1024, /* a whole, for weights and pose channels ("Q10") */
    SWARM_PX = 16     /* a face pixel, in rig coordinates ("Q4") */
};

#define SWARM_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    int32_t x, y;
} swarm_vec;

SWARM_INLINE int32_t swarm_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

SWARM_INLINE int32_t swarm_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

SWARM_INLINE swarm_vec swarm_add(swarm_vec a, swarm_vec b) {
    return (swarm_vec){a.x + b.x, a.y + b.y};
}

SWARM_INLINE swarm_vec swarm_subtract(swarm_vec a, swarm_vec b) {
    return (swarm_vec){a.x - b.x, a.y - b.y};
}

int32_t swarm_clamp(int32_t value, int32_t low, int32_t high);

SWARM_INLINE int32_t swarm_abs(int32_t value) {
    return value < 0 ? -value : value;
}

SWARM_INLINE int32_t swarm_mul(int32_t value, int32_t weight_q10) {
    return (value * weight_q10) >> 10;
}

SWARM_INLINE int32_t swarm_mix(int32_t from, int32_t to, int32_t weight_q10) {
    return from + swarm_mul(to - from, weight_q10);
}

/* 1 - t squared: a parabola that is a whole at 0 and nothing at either end. */
SWARM_INLINE int32_t swarm_arch(int32_t t_q10) {
    return SWARM_ONE - swarm_mul(t_q10, t_q10);
}

/* An S-curve from 0 to a whole, flat beyond both ends. */
int32_t swarm_smooth(int32_t t_q10);

uint32_t swarm_hash(uint32_t value);

/* Clamps a public amount or direction and turns it into Q10. */
int32_t swarm_from_percent(int percent, int lowest);

/* How far `elapsed_ms` is through `duration_ms` (at most 2,000 s), from 0 to a whole. */
int32_t swarm_progress(uint32_t elapsed_ms, uint32_t duration_ms);

/* The share of a gap that exponential decay closes in one step. */
int32_t swarm_decay(uint32_t step_ms, uint32_t time_constant_ms);

/* Q10 sine of an angle whose full turn is 2^32, so that clock times rate is seamless across the clock's wrap. */
int32_t swarm_sin(uint32_t angle);
int32_t swarm_cos(uint32_t angle);

/* The angle gained each millisecond by something that repeats every `period_ms`. */
#define SWARM_RATE(period_ms) (0xFFFFFFFFU / (period_ms))

int32_t swarm_sqrt(uint32_t value);

/* For parts of less than 46,000. */
int32_t swarm_length(swarm_vec of);

/* The next number of a seeded stream, from `low` to `high`, which are less than 65,536 apart. */
int32_t swarm_random_between(uint32_t *random, int32_t low, int32_t high);

#endif
