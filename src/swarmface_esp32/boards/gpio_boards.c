/* Boards that need nothing but GPIO and SPI, and bare modules. */
#include "../port_os.h"
#include "board_parts.h"

/* The IPS panel needs inversion. M5GFX knows it by a reset line that springs back high against a pull-down. */
static const char *sense_core_basic_panel(swarm_panel *panel) {
    int reset = panel->board.reset;
    swarm_io_pin_set(reset, SWARM_PIN_LOW);
    swarm_io_pin_set(reset, SWARM_PIN_PULL_DOWN);
    panel->board.invert ^= swarm_io_pin_read(reset);
    swarm_io_pin_set(reset, SWARM_PIN_HIGH);
    swarm_os_delay_ms(10);
    return NULL;
}

static const swarm_hardware CORE_BASIC = {&swarm_ili9342c, "esp32", .wake = sense_core_basic_panel};
static const swarm_hardware ESP32_ILI9341 = {.controller = &swarm_ili9341, .soc = "esp32"};
static const swarm_hardware ESP32_ST7789 = {.controller = &swarm_st7789, .soc = "esp32"};

/* GPIO 4 selects the SD card, which shares the bus. */
const swarm_board swarm_board_m5_core_basic = {
    BOARD_BUS(3, 18, 23, 14, 27), BOARD_PINS(33, 32, 4), .buttons = {39, 38, 37},
    BOARD_GLASS(320, 240),        .bgr = true,           .hardware = &CORE_BASIC};

/* While it is not selected (GPIO 33), the touch chip pulls GPIO 36 low under a finger, like a button. */
#define CYD                                                                                                     \
    BOARD_BUS(2, 14, 13, 15, 2), BOARD_PINS(NO_PIN, 21, 33), .buttons = {0, 36, NO_PIN}, BOARD_GLASS(240, 320), \
                                                             .swap_xy = true, .bgr = true

const swarm_board swarm_board_cyd = {CYD, .hardware = &ESP32_ILI9341};
const swarm_board swarm_board_cyd_two_usb = {CYD, .mirror_x = true, .hardware = &ESP32_ST7789};

const swarm_board swarm_board_t_display = {BOARD_BUS(2, 18, 19, 5, 16),
                                           BOARD_PINS(23, 4, NO_PIN),
                                           .buttons = {0, 35, NO_PIN},
                                           BOARD_GLASS(135, 240),
                                           .offset_x = 52,
                                           .offset_y = 40,
                                           .swap_xy = true,
                                           .mirror_x = true,
                                           .bgr = true,
                                           .invert = true,
                                           .hardware = &ESP32_ST7789};

#define UNWIRED(chip)                                                                                   \
    BOARD_BUS(2, NO_PIN, NO_PIN, NO_PIN, NO_PIN), BOARD_PINS(NO_PIN, NO_PIN, NO_PIN), BOARD_NO_BUTTONS, \
        .bgr = true, .hardware = &(const swarm_hardware) {                                              \
        .controller = &(chip)                                                                           \
    }

const swarm_board swarm_board_ili9341 = {UNWIRED(swarm_ili9341), BOARD_GLASS(240, 320), .swap_xy = true};
const swarm_board swarm_board_ili9342c = {UNWIRED(swarm_ili9342c), BOARD_GLASS(320, 240), .invert = true};
const swarm_board swarm_board_gc9a01 = {UNWIRED(swarm_gc9a01), BOARD_GLASS(240, 240), .mirror_x = true, .invert = true};

/* Mode 3, because modules with no CS pin need it and the rest do not mind. */
const swarm_board swarm_board_st7789 = {UNWIRED(swarm_st7789), BOARD_GLASS(240, 320), .spi_mode = 3,
                                        .swap_xy = true,       .mirror_x = true,      .invert = true};
