/* The ESP32-S3-BOX-3. It comes with one of two panels, told apart by their touch chips. */
#include "i2c_chips.h"

enum { SDA = 8, SCL = 18, TT21100_ADDRESS = 0x24, GT911_ADDRESS = 0x5D, GT911_OTHER_ADDRESS = 0x14 };
enum { GT911_HAS_NEWS = 0x80, TT21100_BUTTON_REPORT_BYTES = 14, TT21100_HEADER_BYTES = 7, GLASS_WIDTH = 320 };

static int low_byte_first(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8;
}

/* Both chips report only news, so the last report stands until the next. */
static void feel_gt911(swarm_panel *panel, bool wants_place) {
    (void)wants_place;
    static const uint8_t clear_status[] = {0x81, 0x4E, 0}; /* the first two bytes are the register */
    swarm_io_i2c *chip = panel->chips[CHIP_TOUCH];
    uint8_t report[6]; /* the status, then the first finger's number, x and y */
    if (chip && swarm_io_i2c_transfer(chip, clear_status, 2, report, sizeof report) && (report[0] & GT911_HAS_NEWS)) {
        panel->fingers = (swarm_fingers){report[0] & 0x0F, low_byte_first(report + 2), low_byte_first(report + 4)};
        swarm_io_i2c_transfer(chip, clear_status, sizeof clear_status, NULL, 0);
    }
}

/* Its x runs from the right. */
static void feel_tt21100(swarm_panel *panel, bool wants_place) {
    (void)wants_place;
    swarm_io_i2c *chip = panel->chips[CHIP_TOUCH];
    uint8_t report[64] = {0};
    const uint8_t *first = report + TT21100_HEADER_BYTES;
    size_t bytes = swarm_io_i2c_transfer(chip, NULL, 0, report, 2) ? (size_t)low_byte_first(report) : 0;
    if (bytes >= TT21100_HEADER_BYTES && bytes <= sizeof report &&
        swarm_io_i2c_transfer(chip, NULL, 0, report, bytes) && bytes != TT21100_BUTTON_REPORT_BYTES)
        panel->fingers =
            (swarm_fingers){report[5] & 0x1F, GLASS_WIDTH - 1 - low_byte_first(first + 2), low_byte_first(first + 4)};
}

static const char *find_before_reset(swarm_panel *panel);
static const char *find_after_reset(swarm_panel *panel);

#define BOX3(chip, feel_with)                                                                                   \
    {                                                                                                           \
        .controller = &(chip), .soc = "esp32s3", .wake = find_before_reset, .after_reset = find_after_reset,    \
        .release = swarm_chips_release, .feel = (feel_with), .upright.mirror_x = true, .upright.mirror_y = true \
    }

static const swarm_hardware WITH_ILI9342C = BOX3(swarm_ili9342c_box3, feel_gt911);
static const swarm_hardware WITH_ST7789 = BOX3(swarm_st7789_box3, feel_tt21100);

/* Tries each address, up to a zero, until a touch chip has been found. With none at all, the face still runs. */
static const char *find_touch_chip(swarm_panel *panel, const uint8_t *addresses) {
    for (; *addresses && !panel->chips[CHIP_TOUCH]; addresses++) {
        if (!swarm_chips_open(panel, SDA, SCL, (const uint8_t[]){*addresses, 0}))
            return swarm_chips_no_bus;
        if (!swarm_io_i2c_answers(panel->chips[CHIP_TOUCH]))
            swarm_chips_release(panel);
        else if (*addresses == TT21100_ADDRESS)
            panel->board.hardware = &WITH_ST7789;
    }
    return NULL;
}

/* The panel's reset line is also the touch chip's. A TT21100 may be slow to answer after it, so Espressif asks first.
 */
static const char *find_before_reset(swarm_panel *panel) {
    return find_touch_chip(panel, (const uint8_t[]){TT21100_ADDRESS, 0});
}

/* A GT911 chooses one of its two addresses at each reset. */
static const char *find_after_reset(swarm_panel *panel) {
    return find_touch_chip(panel, (const uint8_t[]){GT911_ADDRESS, GT911_OTHER_ADDRESS, TT21100_ADDRESS, 0});
}

const swarm_board swarm_board_box3 = {
    BOARD_BUS(3, 7, 6, 5, 4),  BOARD_PINS(48, 47, NO_PIN), .reset_is_high = true, .buttons = {0, NO_PIN, NO_PIN},
    BOARD_GLASS(320, 240),     .mirror_x = true,           .mirror_y = true,      .bgr = true,
    .hardware = &WITH_ILI9342C};
