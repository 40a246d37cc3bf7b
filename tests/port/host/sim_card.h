/* An SD card, as far as its change to SPI mode. */
#ifndef SIM_CARD_H
#define SIM_CARD_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int idle_clocks;
    uint64_t heard;
    bool in_spi_mode;
} sim_card;

/* A rising edge of the clock. */
void sim_card_clock(sim_card *card, bool selected, bool line);

#endif
