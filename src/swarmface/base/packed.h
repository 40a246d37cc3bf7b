/* Two 16-bit numbers in one word, y above x, so that one addition or multiplication works on both.
 *
 * A particle's "position" is such a pair, in subpixels of the stage. The lowest four bits of x hold its level. */
#ifndef SWARM_PACKED_H
#define SWARM_PACKED_H

#include <stdbool.h>

#include "fixed.h"

enum { SWARM_LEVEL_MASK = 15 };

/* Either half may be negative, as a step between positions is. */
SWARM_INLINE uint32_t swarm_pack(int32_t x, int32_t y) {
    return ((uint32_t)y << 16) + (uint32_t)x;
}

/* The reverse, for halves that fit in 16 signed bits. */
SWARM_INLINE swarm_vec swarm_unpack(uint32_t packed) {
    return (swarm_vec){(int32_t)(packed << 16) >> 16, (int32_t)(packed + 0x8000U) >> 16};
}

/* The same value in both halves. */
#define SWARM_BOTH(value) ((uint32_t)(value)*0x00010001U)

SWARM_INLINE bool swarm_either_is_negative(uint32_t packed) {
    return (packed & SWARM_BOTH(0x8000U)) != 0;
}

SWARM_INLINE uint32_t swarm_level_of(uint32_t position) {
    return position & SWARM_LEVEL_MASK;
}

SWARM_INLINE uint32_t swarm_unlit(uint32_t position) {
    return position & ~(uint32_t)SWARM_LEVEL_MASK;
}

SWARM_INLINE uint32_t swarm_lit(uint32_t position, uint32_t level) {
    SWARM_ASSERT(level <= SWARM_LEVEL_MASK);
    return swarm_unlit(position) | level;
}

/* A position's subpixels, without its level. */
SWARM_INLINE swarm_vec swarm_point_of(uint32_t position) {
    return (swarm_vec){(int32_t)(swarm_unlit(position) & 0xFFFFU), (int32_t)(position >> 16)};
}

SWARM_INLINE uint32_t swarm_column_of(uint32_t position, int32_t subpixel_bits) {
    return (position & 0xFFFFU) >> subpixel_bits;
}

SWARM_INLINE uint32_t swarm_row_of(uint32_t position, int32_t subpixel_bits) {
    return position >> (16 + subpixel_bits);
}

/* `sixteenths` of the way from one position to another. The result's level is not to be used. An unlit
 * particle has not been flying, so it does not come from where it was left. */
SWARM_INLINE uint32_t swarm_approach(uint32_t from, uint32_t to, uint32_t sixteenths) {
    SWARM_ASSERT(sixteenths <= 16);
    if (SWARM_RARELY(swarm_level_of(from) == 0))
        return to;
    uint32_t start = (from >> 4) & SWARM_BOTH(0x0FFF);
    return (start << 4) + (((to >> 4) & SWARM_BOTH(0x0FFF)) - start) * sixteenths;
}

/* An even scatter of any number of points over a square, in Q16. */
SWARM_INLINE uint32_t swarm_even_point(uint32_t index) {
    return index * 0xC13F91E1U;
}

/* A point of that scatter, or of a hash, in a rectangle about 0. */
SWARM_INLINE swarm_vec swarm_spread(uint32_t point, int32_t width, int32_t height) {
    SWARM_ASSERT(width < 0x10000 && height < 0x10000);
    return (swarm_vec){(((int32_t)(point >> 16) - 0x8000) * width) >> 16,
                       (((int32_t)(point & 0xFFFFU) - 0x8000) * height) >> 16};
}

#endif
