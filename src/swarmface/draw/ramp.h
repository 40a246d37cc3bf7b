/* Turns cells of light into pixels, through a table that takes each tint from black, through its colour, to white. */
#ifndef SWARM_RAMP_H
#define SWARM_RAMP_H

#include "../base/scene.h"
#include "light.h"

typedef struct {
    uint8_t *pixels; /* by light, then tint: 4 bytes each for RGB and RGBA, else 2 */
    swarm_format format;
    bool is_built;
    uint8_t colours[SWARM_TINTS][3];
} swarm_ramp;

int32_t swarm_format_bits(swarm_format format);
size_t swarm_ramp_bytes(swarm_format format);
void swarm_ramp_set(swarm_ramp *ramp, const swarm_scene *scene);

void swarm_fill_black(swarm_format format, uint8_t *from, uint8_t *to);

/* Writes `count` pixels from every second element of `cells`, and clears those.  */
void swarm_ramp_develop(const swarm_ramp *ramp, swarm_half *cells, int32_t count, uint8_t *out);

/* The same for one bit a pixel: sets bits from `x` on, in a black row. `y` places the dither. */
void swarm_ramp_dither(const swarm_ramp *ramp, swarm_half *cells, int32_t count, uint8_t *row, int32_t x, int32_t y);

#endif
