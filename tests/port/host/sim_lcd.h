/* The esp_lcd panels of port_io.h, simulated. Like DMA, a bus reads its pixels as late as it may. */
#ifndef SIM_LCD_H
#define SIM_LCD_H

#include "sim_panel.h"
#include "swarmface_esp32.h"

struct esp_lcd_panel_t {
    int width, height;
    int most_bytes; /* in one transfer */
    uint16_t glass[SIM_MAX_SIDE * SIM_MAX_SIDE];
    int tallest_band;
    bool has_callback;
};

#endif
