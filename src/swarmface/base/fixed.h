/* Fixed-point arithmetic. Nothing here is wider than 32 bits, which small cores would have to emulate. */
#ifndef SWARM_FIXED_H
#define SWARM_FIXED_H

#include <stdint.h>

enum {
    SWARM_ONE = 1024, /* a whole, for weights and pose channels ("Q10") */
    SWARM_PX = 16     /* a face pixel, in rig coordinates ("Q4") */
};

/* Hot loops are specialised by inlining, and kept apart so that their callers do not crowd their registers. */
#if defined(__GNUC__)
#define SWARM_INLINE static inline __attribute__((always_inline))
#define SWARM_APART static __attribute__((noinline))
#define SWARM_RARELY(condition) __builtin_expect(!!(condition), 0)
#define SWARM_ALIASED __attribute__((may_alias))
/* Work on a settled value is not repeated, or moved ahead of that point. */
#define SWARM_SETTLE(value) __asm__ volatile("" : "+r"(value))
#else
#define SWARM_INLINE static inline
#define SWARM_APART static
#define SWARM_RARELY(condition) (condition)
#define SWARM_ALIASED
#define SWARM_SETTLE(value) (void)(value)
#endif

/* Arduino builds for size and takes no flags; and GCC's early scheduling needs more registers than Xtensa has. */
#if defined(__GNUC__) && !defined(__clang__) && (defined(__XTENSA__) || defined(__riscv))
#define SWARM_HOT __attribute__((optimize("O2", "no-schedule-insns")))
#else
#define SWARM_HOT
#endif

/* A constant kept in a register is multiplied by in one instruction, where there are registers to spare. */
#if defined(__riscv)
#define SWARM_SETTLE_IF_ROOMY(value) SWARM_SETTLE(value)
#else
#define SWARM_SETTLE_IF_ROOMY(value) (void)(value)
#endif

#define SWARM_LOOP SWARM_APART SWARM_HOT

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

/* The next number of a seeded stream, from `low` to `high`, which are less than 65,536 apart. */
int32_t swarm_random_between(uint32_t *random, int32_t low, int32_t high);

#endif
