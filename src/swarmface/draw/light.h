/* Light is added up a few rows at a time, in sums that also say which tint last lit them.
 *
 * A sum is 16 bits: light in bits 4 to 10 and tint in bits 1 to 3, so that it is the byte offset of its own colour in
 * a table of 16-bit pixels. A word holds one column's sums for an even row and the odd row after it. */
#ifndef SWARM_LIGHT_H
#define SWARM_LIGHT_H

#include "../base/fill.h"

enum {
    SWARM_LIGHT_SHIFT = 4,
    SWARM_TINT_SHIFT = 1,
    SWARM_LIGHTS = 128,
    SWARM_FULL_LIGHT = 40, /* the mean light where the density is full; the rest is room for particles that overlap */
    SWARM_MAX_SPLAT_PX = 12
};

/* Columns from `left` up to `right`; empty when right <= left. */
typedef struct {
    int32_t left, right;
} swarm_span;

#define SWARM_NO_SPAN ((swarm_span){0x7FFF, 0})

SWARM_INLINE swarm_span swarm_span_join(swarm_span a, swarm_span b) {
    return (swarm_span){swarm_min(a.left, b.left), swarm_max(a.right, b.right)};
}

#endif
