/* A board's buttons and touch screen. */
#ifndef SWARMFACE_ESP32_BOARD_INPUT_H
#define SWARMFACE_ESP32_BOARD_INPUT_H

#include "panel.h"

typedef struct {
    bool button, touched;
    int x, y; /* px of the frame, while it is touched */
} swarm_input;

swarm_input swarm_board_read_input(swarm_panel *panel);

/* A button, or anywhere on the screen. */
bool swarm_board_is_pressed(swarm_panel *panel);

#endif
