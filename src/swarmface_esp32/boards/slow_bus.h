/* SPI a bit at a time on plain pins, at under 400 kHz, for the few bytes that cannot go through the panel's driver. */
#ifndef SWARMFACE_ESP32_SLOW_BUS_H
#define SWARMFACE_ESP32_SLOW_BUS_H

#include "../port_io.h"

enum { M5_SD_CS = 4 }; /* on the Core, Core2 and CoreS3, whose SD slot shares the panel's bus */

/* Drives the panel's clock and data pins, with the panel not selected. Its bus must not have been started. */
bool swarm_slow_take_pins(const swarm_board *board);

/* One byte each way, in mode 0. Either data pin may be -1. */
uint8_t swarm_slow_exchange(int sclk, int out_pin, int in_pin, uint8_t byte);

/* Puts any card in that slot into SPI mode. Until then it ignores its CS pin, and may answer the panel's traffic.
 * A bus that the program shares is left to the program. */
void swarm_quieten_sd_card(const swarm_board *board);

#endif
