/* Shorthand for the tables of boards. */
#ifndef SWARMFACE_ESP32_BOARD_PARTS_H
#define SWARMFACE_ESP32_BOARD_PARTS_H

#include "../panel.h"

enum { NO_PIN = -1 };

/* Channel 5 is the last that every chip has, and so the least likely to be the program's. */
#define BOARD_BUS(host, sclk_pin, mosi_pin, cs_pin, dc_pin)                                                      \
    .spi_host = (host), .sclk = (sclk_pin), .mosi = (mosi_pin), .cs = (cs_pin), .dc = (dc_pin), .clock_mhz = 40, \
    .pwm_channel = 5

#define BOARD_PINS(reset_pin, backlight_pin, high_pin) \
    .reset = (reset_pin), .backlight = (backlight_pin), .hold_high = (high_pin)

#define BOARD_GLASS(width, height) .glass_width = (width), .glass_height = (height)

#define BOARD_NO_BUTTONS .buttons = {NO_PIN, NO_PIN, NO_PIN}

#endif
