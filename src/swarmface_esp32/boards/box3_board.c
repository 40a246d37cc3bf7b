/* The ESP32-S3-BOX-3. It comes with one of two panels, told apart by their touch chips. */
#include "i2c_chips.h"

enum { SDA = 8, SCL = 18, TT21100_ADDRESS = 0x24, GT911_ADDRESS = 0x5D, GT911_OTHER_ADDRESS = 0x14 };
enum { GT911_HAS_NEWS = 0x80, TT21100_BUTTON_REPORT_BYTES = 14, TT21100_HEADER_BYTES = 7 };

/* Both chips report only news, so the last report stands until the next. */
static bool gt911_touched(swarm_panel *panel) {
    static const uint8_t clear_status[] = {0x81, 0x4E, 0}; /* the first two bytes are the register */
    swarm_io_i2c *chip = panel->chips[CHIP_TOUCH];
    uint8_t status;
    if (chip && swarm_io_i2c_transfer(chip, clear_status, 2, &status, 1) && (status & GT911_HAS_NEWS)) {
        panel->was_touched = (status & 0x0F) != 0;
        swarm_io_i2c_transfer(chip, clear_status, sizeof clear_status, NULL, 0);
    }
    return panel->was_touched;
}

static bool tt21100_touched(swarm_panel *panel) {
    swarm_io_i2c *chip = panel->chips[CHIP_TOUCH];
    uint8_t report[64];
    if (!swarm_io_i2c_transfer(chip, NULL, 0, report, 2))
        return false;
    size_t bytes = (size_t)(report[0] | report[1] << 8);
    if (bytes >= TT21100_HEADER_BYTES && bytes <= sizeof report &&
        swarm_io_i2c_transfer(chip, NULL, 0, report, bytes) && bytes != TT21100_BUTTON_REPORT_BYTES)
        panel->was_touched = (report[5] & 0x1F) != 0;
    return panel->was_touched;
}

static const char *wake_box3(swarm_panel *panel);

static const swarm_hardware WITH_ILI9342C = {&swarm_ili9342c_box3, "esp32s3",          wake_box3, NULL,
                                             gt911_touched,        swarm_chips_release};
static const swarm_hardware WITH_ST7789 = {&swarm_st7789_box3, "esp32s3",          wake_box3, NULL,
                                           tt21100_touched,    swarm_chips_release};

/* With no touch chip at all, the face still runs. */
static const char *wake_box3(swarm_panel *panel) {
    static const uint8_t addresses[] = {TT21100_ADDRESS, GT911_ADDRESS, GT911_OTHER_ADDRESS};
    for (size_t i = 0; i < sizeof addresses; i++) {
        if (!swarm_chips_open(panel, SDA, SCL, (const uint8_t[]){addresses[i], 0}))
            return swarm_chips_no_bus;
        if (swarm_io_i2c_answers(panel->chips[CHIP_TOUCH])) {
            panel->board.hardware = addresses[i] == TT21100_ADDRESS ? &WITH_ST7789 : &WITH_ILI9342C;
            break;
        }
        swarm_chips_release(panel);
    }
    return NULL;
}

const swarm_board swarm_board_box3 = {
    BOARD_BUS(3, 7, 6, 5, 4),  BOARD_PINS(48, 47, NO_PIN), .reset_is_high = true, .buttons = {0, NO_PIN, NO_PIN},
    BOARD_GLASS(320, 240),     .mirror_x = true,           .mirror_y = true,      .bgr = true,
    .hardware = &WITH_ILI9342C};
