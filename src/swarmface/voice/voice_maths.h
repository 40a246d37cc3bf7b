/* Arithmetic that the stages of lip-sync share. */
#ifndef SWARM_VOICE_MATHS_H
#define SWARM_VOICE_MATHS_H

#include <stdint.h>

static inline int32_t voice_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t voice_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t voice_clamp(int32_t value, int32_t least, int32_t most) {
    return voice_min(voice_max(value, least), most);
}

static inline int32_t voice_abs(int32_t value) {
    return value < 0 ? -value : value;
}

#endif
