/* Turns sums of light into pixels, through a table that takes each tint from black, through its colour, to white. */
#ifndef SWARM_RAMP_H
#define SWARM_RAMP_H

#include "../base/scene.h"
#include "light.h"

typedef struct {
    uint8_t *pixels; /* by light, then tint: 4 bytes each for RGB and RGBA, else 2 */
    swarm_format format;
    uint32_t turn;
    uint32_t built[SWARM_TINTS]; /* each tint's colour as the table has it; 0 before it has any */
} swarm_ramp;

int32_t swarm_format_bits(swarm_format format);
size_t swarm_ramp_bytes(swarm_format format);
void swarm_ramp_set(swarm_ramp *ramp, const swarm_scene *scene);

/* A word of black pixels. */
uint32_t swarm_format_black(swarm_format format);

/* Writes `count` pixels from every second element of `sums`, and clears those.  */
void swarm_ramp_colour(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *out);

/* The same for one bit a pixel: sets bits from `x` on, in a black row. `y` places the dither. */
void swarm_ramp_dither(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *row, int32_t x, int32_t y);

#endif
