/* A panel of the program's own esp_lcd, as a display. */
#ifndef SWARMFACE_ESP32_LCD_DISPLAY_H
#define SWARMFACE_ESP32_LCD_DISPLAY_H

#include "port_io.h"

typedef struct {
    swarm_io_lcd *link;
    swarm_display programs; /* for its light */
    bool in_flight, has_failed;
} swarm_lcd_display;

/* Each returns NULL, or the cause. Close one that starts zeroed whether or not it opened. */
const char *swarm_lcd_check(const swarm_lcd *lcd);
const char *swarm_lcd_open(swarm_lcd_display *lcd, const swarm_esp32_config *config, swarm_display *display);
void swarm_lcd_close(swarm_lcd_display *lcd);

#endif
