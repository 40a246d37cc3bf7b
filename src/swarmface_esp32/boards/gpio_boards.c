/* Boards that need nothing but GPIO and SPI, and bare modules. */
#include "board_parts.h"
#include "slow_bus.h"

enum { CORE_BASIC_SPEAKER = 25 };

/* The IPS panel needs inversion. M5GFX knows it by a reset line that springs back high against a pull-down. */
static const char *wake_core_basic(swarm_panel *panel) {
    int reset = panel->board.reset;
    swarm_io_pin_set(CORE_BASIC_SPEAKER, SWARM_PIN_LOW); /* its amplifier is always on, and hisses if the pin floats */
    swarm_io_pin_set(reset, SWARM_PIN_LOW);
    swarm_io_pin_set(reset, SWARM_PIN_PULL_DOWN);
    panel->board.invert ^= swarm_io_pin_read(reset);
    swarm_quieten_sd_card(&panel->board);
    return NULL;
}

static const swarm_hardware CORE_BASIC = {&swarm_ili9342c, "esp32", .wake = wake_core_basic};
static const swarm_hardware T_DISPLAY = {.controller = &swarm_st7789, .soc = "esp32"};

const swarm_board swarm_board_m5_core_basic = {BOARD_BUS(3, 18, 23, 14, 27),
                                               BOARD_PINS(33, 32, M5_SD_CS),
                                               .buttons = {39, 38, 37},
                                               BOARD_GLASS(320, 240),
                                               .bgr = true,
                                               .hardware = &CORE_BASIC};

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
                                           .hardware = &T_DISPLAY};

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
