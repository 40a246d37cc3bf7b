/* Turns sums of light into pixels, through a table that takes each tint from black, through its colour, to white. */
#ifndef SWARM_RAMP_H
#define SWARM_RAMP_H

#include "../base/scene.h"
#include "light.h"
#include "pixels.h"

typedef struct {
    /* By light, then tint. On black they are finished pixels, of 4 bytes for RGB and RGBA and else 2. On any other
     * background they are colours. */
    uint8_t *entries;
    swarm_pixels pixels;
    uint32_t turn;
    uint32_t built[SWARM_TINTS]; /* each tint's colour and dimming as the table has it; 0 before it has any */
} swarm_ramp;

size_t swarm_ramp_bytes(const swarm_pixels *pixels);
void swarm_ramp_set(swarm_ramp *ramp, const swarm_scene *scene);

/* What the scene's dimming leaves of a colour, out of 256. */
uint32_t swarm_dimmer_q8(const swarm_pixels *pixels, const swarm_scene *scene);

/* Writes `count` pixels from every second element of `sums`, and clears those. For whole bytes on black. */
void swarm_ramp_colour(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *out);

/* The same for one bit on black: sets bits from `x` on, in a black row. `y` places the dither. */
void swarm_ramp_dither(const swarm_ramp *ramp, swarm_half *sums, int32_t count, uint8_t *row, int32_t x, int32_t y);

/* The same over any other background. Each pixel is at least as opaque as `opacity` says, which is cleared too. */
void swarm_ramp_blend(const swarm_ramp *ramp, swarm_half *sums, uint8_t *opacity, int32_t count, uint8_t *row,
                      int32_t x, int32_t y);

#endif
