/* Light is added up a few rows at a time, in sums that also say which tint last lit them.
 *
 * A sum is 16 bits: light in bits 4 to 10 and tint in bits 1 to 3, so that it is the byte offset of its own colour in
 * a table of 16-bit pixels. A word holds one column's sums for an even row and the odd row after it. */
#ifndef SWARM_LIGHT_H
#define SWARM_LIGHT_H

#include "../base/fill.h"
#include "../base/packed.h"
#include "../base/rect.h"

enum {
    SWARM_LIGHT_SHIFT = 4,
    SWARM_TINT_SHIFT = 1,
    SWARM_LIGHTS = 128,
    SWARM_FULL_LIGHT = 40, /* the mean light where the density is full; the rest is room for particles that overlap */
    SWARM_SUM_LIGHT = (SWARM_LIGHTS - 1) << SWARM_LIGHT_SHIFT,
    SWARM_SUM_TINT = 7 << SWARM_TINT_SHIFT,
    SWARM_SUM_CARRY = SWARM_LIGHTS << SWARM_LIGHT_SHIFT, /* set when light has overflowed */
    SWARM_MAX_SPLAT_PX = 12
};

SWARM_INLINE bool swarm_sums_overflowed(uint32_t sums) {
    return (sums & SWARM_BOTH(SWARM_SUM_CARRY)) != 0;
}

/* Both sums of a word at once: a carry is smeared down over the light, and cleared. */
SWARM_INLINE uint32_t swarm_sums_saturated(uint32_t sums) {
    SWARM_ASSERT((sums & ~SWARM_BOTH(2 * SWARM_SUM_CARRY - 1)) == 0);
    uint32_t carries = sums & SWARM_BOTH(SWARM_SUM_CARRY);
    return (sums ^ carries) | (carries - carries / SWARM_LIGHTS);
}

/* A tint as the bits of both sums. */
SWARM_INLINE uint32_t swarm_tint_bits(uint32_t tint) {
    SWARM_ASSERT(tint <= 7);
    return tint * SWARM_BOTH(1 << SWARM_TINT_SHIFT);
}

/* Replaces the bits that are not `kept`. */
SWARM_INLINE uint32_t swarm_sums_tinted(uint32_t sums, uint32_t tint_bits, uint32_t kept) {
    SWARM_ASSERT((tint_bits & kept) == 0 && (kept | SWARM_BOTH(SWARM_SUM_TINT)) == UINT32_MAX);
    return (sums & kept) | tint_bits;
}

/* The word of a row that a position's splat starts on. */
SWARM_INLINE swarm_word *swarm_sums_at(swarm_word *row, uint32_t position, int32_t subpixel_bits) {
    uint32_t whole_px = position & (0x10000U - (1U << subpixel_bits));
    return (swarm_word *)(void *)((uint8_t *)row + (whole_px >> (subpixel_bits - 2)));
}

#endif
