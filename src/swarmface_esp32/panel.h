/* The port's own panel driver, and what a board must tell it. */
#ifndef SWARMFACE_ESP32_PANEL_H
#define SWARMFACE_ESP32_PANEL_H

#include "controllers.h"
#include "port_io.h"

enum { SWARM_PANEL_CHIPS = 3 };

/* What a touch chip last reported. */
typedef struct {
    int count;
    int x, y; /* px of the first, on the screen as its maker holds it */
} swarm_fingers;

typedef struct swarm_panel {
    swarm_board board;              /* a copy, which `wake` may correct to suit the revision that it finds */
    const swarm_controller *fitted; /* set by `wake` if it finds another controller, of the same size */
    swarm_io_spi *spi;
    swarm_io_i2c *chips[SWARM_PANEL_CHIPS]; /* the board's own to use */
    swarm_fingers fingers;
    bool dimmable, started, touch_pins_taken;
} swarm_panel;

/* The part of a board that is not plain numbers. Every function may be NULL. */
typedef struct swarm_hardware {
    const swarm_controller *controller;
    const char *soc; /* the chip that the pins belong to; NULL for any */
    /* Runs before the bus is started and any reset pin is pulsed. Powers the panel, and returns the cause if it cannot.
     */
    const char *(*wake)(swarm_panel *panel);
    const char *(*after_reset)(swarm_panel *panel);
    void (*light)(swarm_panel *panel, int level); /* 0 to 255 */
    void (*release)(swarm_panel *panel);          /* also after a failed `wake` */

    /* Updates panel->fingers. It may leave the place out unless that is wanted. */
    void (*feel)(swarm_panel *panel, bool wants_place);
    struct {
        bool swap_xy, mirror_x, mirror_y;
    } upright; /* the board's settings under which a finger's place is also its place in the frame */
} swarm_hardware;

/* The frame that a board shows. */
swarm_rect swarm_panel_frame(const swarm_board *board);

/* Each returns NULL, or the cause. Close a panel that starts zeroed whether or not it opened. */
const char *swarm_panel_check(const swarm_board *board);
const char *swarm_panel_open(swarm_panel *panel, const swarm_board *board, size_t band_bytes);
void swarm_panel_close(swarm_panel *panel);

swarm_display swarm_panel_display(swarm_panel *panel);

#endif
