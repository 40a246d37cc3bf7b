/* Frames of any format, and a panel that is sent only what the core reports. */
#ifndef CORE_PANEL_H
#define CORE_PANEL_H

#include "take.h"

typedef struct {
    take *shot;
    size_t stride;  /* bytes */
    uint8_t *shown; /* what the panel has been sent */
    uint8_t *whole; /* the last whole frame */
    uint8_t *band;
    size_t band_bytes;
    swarm_rect sent; /* by the last band that changed */
} panel;

size_t bytes_across(swarm_format format, int pixels);

/* It starts with rubbish inside the viewport, as a real one does. */
panel panel_for(take *shot);

/* Draws a band, with swarm_draw_changes if `packed`, and copies the reported rectangle. Returns its pixels. */
int send_band(panel *screen, int top, int rows, bool packed);
int send_frame(panel *screen, int band_rows, bool packed);

/* Compares the panel with the frame of `source`, drawn in one piece. */
bool shows_frame_of(panel *screen, take *source);

#endif
