#include "fixed.h"

int32_t swarm_from_percent(int percent, int lowest) {
    return swarm_clamp(percent, lowest, 100) * SWARM_ONE / 100;
}

SWARM_OUT_OF_LINE int32_t swarm_progress(uint32_t elapsed_ms, uint32_t duration_ms) {
    return elapsed_ms >= duration_ms ? SWARM_ONE : (int32_t)(elapsed_ms * SWARM_ONE / duration_ms);
}

int32_t swarm_decay(uint32_t step_ms, uint32_t time_constant_ms) {
    return swarm_progress(2 * step_ms, 2 * time_constant_ms + step_ms);
}

int32_t swarm_sin(uint32_t angle) {
    /* A parabola, then a correction towards its own square: within 0.2% of the sine. */
    int32_t x = (int32_t)((angle >> 16) & 0x7FFFU);
    int32_t parabola = (x * (0x8000 - x)) >> 14;
    int32_t height = (parabola * (12698 + ((parabola * 3686) >> 14)) + (1 << 17)) >> 18;
    return (angle >> 31) != 0 ? -height : height;
}

int32_t swarm_cos(uint32_t angle) {
    return swarm_sin(angle + 0x40000000U);
}

int32_t swarm_sqrt(uint32_t value) {
    uint32_t root = 0;
    for (uint32_t bit = value > UINT16_MAX ? 1U << 15 : 1U << 7; bit != 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= value)
            root |= bit;
    }
    return (int32_t)root;
}

int32_t swarm_length(swarm_vec of) {
    return swarm_sqrt((uint32_t)(of.x * of.x) + (uint32_t)(of.y * of.y));
}

int32_t swarm_random_between(uint32_t *random, int32_t low, int32_t high) {
    *random += 0x6A09E667U;
    return low + (int32_t)(((swarm_hash(*random) >> 16) * (uint32_t)(high - low + 1)) >> 16);
}

int32_t swarm_smooth(int32_t t_q10) {
    int32_t t = swarm_clamp(t_q10, 0, SWARM_ONE);
    return swarm_mul(swarm_mul(t, t), 3 * SWARM_ONE - 2 * t);
}

uint32_t swarm_hash(uint32_t value) {
    value = (value ^ (value >> 15)) * 0x9E3779B1U;
    value = (value ^ (value >> 14)) * 0x85EBCA77U;
    return value ^ (value >> 15);
}

int32_t swarm_clamp(int32_t value, int32_t low, int32_t high) {
    return swarm_min(swarm_max(value, low), high);
}
