/* Tells an ILI9342E from an ILI9342C. They give the same identity, but each needs its own set-up. */
#ifndef SWARMFACE_ESP32_ILI9342_PROBE_H
#define SWARMFACE_ESP32_ILI9342_PROBE_H

#include "../port_io.h"

/* The panel must be powered and out of reset, and its bus not yet started: this drives the pins itself. */
bool swarm_is_ili9342e(const swarm_board *board);

#endif
