/* From the makers' board support: M5GFX, esp-bsp, TFT_eSPI's set-ups and the Cheap Yellow Display's community pages. */
#include <string.h>

#include "sim_board.h"

#define ILI9341(order) \
    { 240, 320, 320, 240, .madctl = (order), .first_setup = 0xCF }
#define ILI9342C(order, invert) \
    { 320, 240, 320, 240, .madctl = (order), .inverted = (invert), .first_setup = 0xC8 }
#define ILI9342E \
    { 320, 240, 320, 240, .madctl = 0x08, .inverted = true, .first_setup = 0xDD }
#define ST7789(w, h, x, y, invert) \
    { 240, 320, w, h, x, y, 0x68, invert, .st7789 = true, .first_setup = 0xB2 }
#define GC9A01 \
    { 240, 240, 240, 240, .madctl = 0x48, .inverted = true, .first_setup = 0xFE }
#define OWN_PINS 6, 7, 10, 4, 5, 3, -1, -1

/* The numbers are SCLK, MOSI, CS, DC, reset, backlight, a button, and a pin that must be high. */
const sim_model sim_models[] = {
    {"core-basic-tn", "esp32", &swarm_board_m5_core_basic, ILI9342C(0x08, false), 18, 23, 14, 27, 33, 32, 39, 4},
    {"core-basic-ips", "esp32", &swarm_board_m5_core_basic, ILI9342C(0x08, true), 18, 23, 14, 27, 33, 32, 37, 4,
     .reset_springs_high = true},
    {"core2", "esp32", &swarm_board_m5_core2, ILI9342C(0x08, true), 18, 23, 5, 15, -1, -1, -1, 4, SIM_CORE2_AXP192, 21,
     22, 0x38},
    {"core2-v1.1", "esp32", &swarm_board_m5_core2, ILI9342C(0x08, true), 18, 23, 5, 15, -1, -1, -1, 4,
     SIM_CORE2_AXP2101, 21, 22, 0x38},
    {"cores3", "esp32s3", &swarm_board_m5_cores3, ILI9342C(0x08, true), 36, 37, 3, 35, -1, -1, -1, 4, SIM_CORES3, 12,
     11, 0x38},
    {"core2-ili9342e", "esp32", &swarm_board_m5_core2, ILI9342E, 18, 23, 5, 15, -1, -1, -1, 4, SIM_CORE2_AXP192, 21, 22,
     0x38},
    {"cores3-ili9342e", "esp32s3", &swarm_board_m5_cores3, ILI9342E, 36, 37, 3, 35, -1, -1, -1, 4, SIM_CORES3, 12, 11,
     0x38},
    {"cyd", "esp32", &swarm_board_cyd, ILI9341(0x28), 14, 13, 15, 2, -1, 21, 0, 33},
    {"cyd-two-usb", "esp32", &swarm_board_cyd_two_usb, ST7789(320, 240, 0, 0, false), 14, 13, 15, 2, -1, 21, 0, 33},
    {"box3", "esp32s3", &swarm_board_box3, ILI9342C(0xC8, false), 7, 6, 5, 4, 48, 47, 0, -1, SIM_PLAIN, 8, 18, 0x14,
     true},
    {"box3-st7789",
     "esp32s3",
     &swarm_board_box3,
     {320, 240, 320, 240, .madctl = 0xC8, .first_setup = 0xB0},
     7,
     6,
     5,
     4,
     48,
     47,
     0,
     -1,
     SIM_PLAIN,
     8,
     18,
     0x24,
     true},
    {"t-display", "esp32", &swarm_board_t_display, ST7789(240, 135, 40, 53, true), 18, 19, 5, 16, 23, 4, 35, -1},
    {"dial", "esp32s3", &swarm_board_m5_dial, GC9A01, 6, 5, 7, 4, 8, 9, 42, 46, SIM_PLAIN, 11, 12, 0x38},
    {"ili9341", "esp32c3", &swarm_board_ili9341, ILI9341(0x28), OWN_PINS},
    {"ili9342c", "esp32c3", &swarm_board_ili9342c, ILI9342C(0x08, true), OWN_PINS},
    {"st7789", "esp32c3", &swarm_board_st7789, ST7789(320, 240, 0, 0, true), OWN_PINS},
    {"gc9a01", "esp32c3", &swarm_board_gc9a01, GC9A01, OWN_PINS},
};
const size_t sim_model_count = sizeof sim_models / sizeof *sim_models;

const sim_model *sim_find(const char *name) {
    const sim_model *model = sim_models;
    while (strcmp(model->name, name) != 0)
        model++;
    return model;
}

swarm_board sim_wired(const sim_model *model) {
    swarm_board board = *model->board;
    if (board.sclk < 0) {
        board.sclk = (int8_t)model->sclk;
        board.mosi = (int8_t)model->mosi;
        board.cs = (int8_t)model->cs;
        board.dc = (int8_t)model->dc;
        board.reset = (int8_t)model->reset;
        board.backlight = (int8_t)model->backlight;
    }
    return board;
}
