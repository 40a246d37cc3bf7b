/* The classic particle face, written the straightforward way: the yardstick for the benchmark.
 * Floats, one struct per particle, rejection sampling, a flow map in RAM, four warpers tested on
 * every particle, and every band walking every particle. */
#ifndef BENCH_CLASSIC_H
#define BENCH_CLASSIC_H

#include <stdint.h>

enum { CLASSIC_W = 320, CLASSIC_H = 240, CLASSIC_BAND_ROWS = 24, CLASSIC_COUNT = 2000 };

typedef enum { CLASSIC_HOLD, CLASSIC_FORM, CLASSIC_FREE } classic_state;

/* Both maps are CLASSIC_W x CLASSIC_H and must outlive the engine. */
void classic_init(const uint8_t *density, const uint16_t *rgb565);
void classic_update(classic_state state);
void classic_draw_band(int top, uint16_t *band);

#endif
