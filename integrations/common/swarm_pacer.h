/* Makes and paints frames a little at a time, for a host whose one loop must never be held for long. */
#ifndef SWARM_PACER_H
#define SWARM_PACER_H

#include "swarmface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A pass starts no new piece of work after SWARM_PASS_US, and no piece takes longer than that on a 160 MHz ESP32-C3. So
 * a pass is over within twice that. */
enum { SWARM_PASS_US = 5000 };

typedef struct {
    uint32_t (*now_us)(void *user); /* may wrap */
    /* One short piece of work that is more urgent than the picture, such as lip-sync. False if there was none. */
    bool (*chore)(void *user);
    /* Paints whole rows. `changed` is the part of them that may differ from what the panel shows. */
    void (*paint)(void *user, swarm_rect changed);
    void (*frame_done)(void *user, bool was_painted);
    void *user;
} swarm_pacer_host;

typedef enum { SWARM_PACER_WAITING = 0, SWARM_PACER_STEPPING, SWARM_PACER_PAINTING } swarm_pacer_stage;

/* Fill in the first four fields, and leave the rest zero. */
typedef struct {
    swarm *face;
    swarm_pacer_host host;
    int32_t band_rows;
    uint32_t frame_us;

    swarm_error error; /* the last that a step gave; the host may clear it */
    swarm_pacer_stage stage;
    bool has_started, was_painted;
    uint32_t due_us, frame_ms;
    swarm_rect changed;
    int32_t next_row;
} swarm_pacer;

/* The most rows, up to SWARM_BAND_ROWS and a multiple of `align_px`, that a bus sends in a piece of work. A rate of 0
 * is a panel whose pixels are only copied. */
int32_t swarm_pacer_band_rows(int32_t width, int32_t pixel_bits, uint32_t bus_bits_per_second, int32_t align_px);

/* One pass. Returns how many microseconds the host may rest before the next. */
uint32_t swarm_pacer_run(swarm_pacer *pacer, uint32_t now_ms);

/* For a host that must draw at once: completes the step that is under way, if there is one. */
void swarm_pacer_finish_step(swarm_pacer *pacer);

#ifdef __cplusplus
}
#endif

#endif
