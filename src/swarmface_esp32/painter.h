/* Puts one frame on a display, band by band through two buffers, and minds the backlight. It knows no task. */
#ifndef SWARMFACE_ESP32_PAINTER_H
#define SWARMFACE_ESP32_PAINTER_H

#include <stdatomic.h>

#include "../swarmface_esp32.h"
#include "test_card.h"

typedef enum { SWARM_SHOWS_NOISE, SWARM_SHOWS_FACE, SWARM_SHOWS_CARD } swarm_shown;

typedef struct {
    swarm *face;
    swarm_display display;
    swarm_card frame;
    swarm_format format;
    int band_rows;
    uint8_t *bands[2];

    /* Any task may set these. */
    atomic_int brightness, wants_card;

    swarm_shown shown; /* noise until it is cleared */
    int8_t light;      /* the amount last given to the display; -1 before the first */
    uint8_t free_band;
    bool sending;             /* between the display's begin and end */
    swarm_esp32_stats totals; /* since they were last cleared; the painter adds draw_us, send_us and sent_bytes */
} swarm_painter;

size_t swarm_painter_row_bytes(swarm_format format, int width);

/* Draws and sends a frame. `drawn` hears, before each band is sent, that the face is finished with above that row. */
void swarm_painter_paint(swarm_painter *painter, bool asleep, void (*drawn)(void *user, int rows), void *user);

void swarm_painter_set_light(swarm_painter *painter, int amount);

#endif
