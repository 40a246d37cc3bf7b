/* The Cheap Yellow Displays. Their resistive touch screen has an XPT2046, on pins of its own. */
#include "board_parts.h"
#include "slow_bus.h"

enum { TOUCH_SCLK = 25, TOUCH_MOSI = 32, TOUCH_MISO = 39, TOUCH_CS = 33, TOUCH_SENSE = 36 };

/* Each also powers the chip down afterwards, which is when it pulls TOUCH_SENSE low under a finger. */
enum { MEASURE_ACROSS = 0x90, MEASURE_DOWN = 0xD0 };

/* Readings at the edges of the glass, as LovyanGFX has them. */
enum { AT_LEFT = 200, AT_RIGHT = 3700, AT_TOP = 300, AT_BOTTOM = 3900, WIDTH = 320, HEIGHT = 240 };

static int exchange(uint8_t byte) {
    return swarm_slow_exchange(TOUCH_SCLK, TOUCH_MOSI, TOUCH_MISO, byte);
}

static int measure(uint8_t command) {
    exchange(command);
    int high = exchange(0);
    return (high << 8 | exchange(0)) >> 3 & 0xFFF;
}

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* The middle of three readings, as one may be wild. */
static int measure_px(uint8_t command, int at_start, int at_end, int side_px) {
    int first = measure(command), second = measure(command), third = measure(command);
    int middle = first < second ? clamp(third, first, second) : clamp(third, second, first);
    return clamp((middle - at_start) * side_px / (at_end - at_start), 0, side_px - 1);
}

/* The chip's other pins are taken only once a place is wanted, so a program may have its own driver for it. */
static void feel_cyd(swarm_panel *panel, bool wants_place) {
    swarm_fingers *fingers = &panel->fingers;
    fingers->count = !swarm_io_pin_read(TOUCH_SENSE);
    if (!wants_place || (fingers->count == 0 && panel->touch_pins_taken))
        return;
    if (!panel->touch_pins_taken) {
        swarm_io_pin_set(TOUCH_CS, SWARM_PIN_HIGH);
        swarm_io_pin_set(TOUCH_SCLK, SWARM_PIN_LOW);
        swarm_io_pin_set(TOUCH_MOSI, SWARM_PIN_LOW);
        swarm_io_pin_set(TOUCH_MISO, SWARM_PIN_PULL_UP);
        panel->touch_pins_taken = true;
    }
    swarm_io_pin_write(TOUCH_CS, false);
    fingers->x = measure_px(MEASURE_ACROSS, AT_LEFT, AT_RIGHT, WIDTH);
    fingers->y = measure_px(MEASURE_DOWN, AT_TOP, AT_BOTTOM, HEIGHT);
    swarm_io_pin_write(TOUCH_CS, true);
    if (swarm_io_pin_read(TOUCH_SENSE)) /* a finger that lifted meanwhile leaves readings of nothing */
        fingers->count = 0;
}

static const char *wake_cyd(swarm_panel *panel) {
    (void)panel;
    swarm_io_pin_set(TOUCH_SENSE, SWARM_PIN_PULL_UP);
    return NULL;
}

#define CYD_HARDWARE .soc = "esp32", .wake = wake_cyd, .feel = feel_cyd, .upright.swap_xy = true

static const swarm_hardware ONE_USB = {.controller = &swarm_ili9341, CYD_HARDWARE};
static const swarm_hardware TWO_USB = {.controller = &swarm_st7789, CYD_HARDWARE, .upright.mirror_x = true};

#define CYD                                                                                    \
    BOARD_BUS(2, 14, 13, 15, 2), BOARD_PINS(NO_PIN, 21, TOUCH_CS), BOARD_GLASS(HEIGHT, WIDTH), \
        .buttons = {0, NO_PIN, NO_PIN}, .swap_xy = true, .bgr = true

const swarm_board swarm_board_cyd = {CYD, .hardware = &ONE_USB};
const swarm_board swarm_board_cyd_two_usb = {CYD, .mirror_x = true, .hardware = &TWO_USB};
