/* M5Stack's boards with power or touch chips. The register values are those of M5Stack's M5GFX. */
#include "../port_os.h"
#include "i2c_chips.h"
#include "ili9342_probe.h"
#include "slow_bus.h"

enum { POWER_ADDRESS = 0x34, POWER_ID = 0x03, AXP192 = 0x03, AXP2101 = 0x4A };
enum { EXPANDER_ADDRESS = 0x58, EXPANDER_ID = 0x10, AW9523 = 0x23 };
enum { ALL = 0xFF, RESET_MS = 10 };

#define APPLY(chip, edits) swarm_chip_apply(chip, edits, sizeof(edits) / sizeof *(edits))

static const char NO_POWER_CHIP[] = "the power chip did not answer as it should: is this the right board?";

/* The regulator's voltage sets the brightness, and one bit switches it. */
static void dim(swarm_panel *panel, swarm_chip_edit voltage, uint8_t switch_reg, uint8_t bit, int level) {
    const swarm_chip_edit edits[] = {voltage, {switch_reg, (uint8_t)~bit, level ? bit : 0}};
    APPLY(panel->chips[CHIP_POWER], edits);
}

static uint8_t axp2101_voltage(int level) {
    return (uint8_t)((level + 641) / 32);
}

static void light_core2_axp192(swarm_panel *panel, int level) {
    dim(panel, (swarm_chip_edit){0x27, 0x80, (uint8_t)(72 + level / 8)}, 0x12, 0x02, level); /* DCDC3 */
}

static void light_core2_axp2101(swarm_panel *panel, int level) {
    dim(panel, (swarm_chip_edit){0x96, 0, axp2101_voltage(level)}, 0x90, 0x10, level); /* BLDO1 */
}

static void light_cores3(swarm_panel *panel, int level) {
    dim(panel, (swarm_chip_edit){0x99, 0, axp2101_voltage(level)}, 0x90, 0x80, level); /* DLDO1 */
}

/* Newer boards have an ILI9342E. Asking would take the pins from a shared bus, so there the C is assumed. */
static const char *finish_waking(swarm_panel *panel, bool powered) {
    if (!powered)
        return NO_POWER_CHIP;
    swarm_os_delay_ms(RESET_MS);
    swarm_quieten_sd_card(&panel->board);
    if (!panel->board.shares_spi && swarm_is_ili9342e(&panel->board))
        panel->fitted = &swarm_ili9342e;
    return NULL;
}

static const char *wake_core2(swarm_panel *panel);

#define M5_HARDWARE(panel_chip, processor, wake_with, light_with)                                \
    .controller = &(panel_chip), .soc = (processor), .wake = (wake_with), .light = (light_with), \
    .release = swarm_chips_release, .feel = swarm_ft5x06_feel

static const swarm_hardware CORE2 = {M5_HARDWARE(swarm_ili9342c, "esp32", wake_core2, light_core2_axp192)};
static const swarm_hardware CORE2_V1_1 = {M5_HARDWARE(swarm_ili9342c, "esp32", wake_core2, light_core2_axp2101)};

/* The last edit of each list starts the panel's reset. */
enum { CORE2_EDITS = 5 };
static const swarm_chip_edit AXP192_ON[CORE2_EDITS] = {{0x12, 0xFD, 0},    /* backlight off */
                                                       {0x95, 0x72, 0x84}, /* GPIO4, the reset line, is an output */
                                                       {0x28, ALL, 0xF0},  /* LDO2, the panel's supply, at 3.3 V */
                                                       {0x12, ALL, 0x04},  /* and on */
                                                       {0x96, 0xFD, 0}};
static const swarm_chip_edit AXP2101_ON[CORE2_EDITS] = {
    {0x90, 0x6B, 0x08}, /* ALDO4, the panel's supply, on; backlight, speaker and motor off */
    {0x80, ALL, 0x05},  /* DCDC1 and DCDC3 on */
    {0x82, 0, 0x12},    /* both at 3.3 V */
    {0x84, 0, 0x6A},
    {0x90, 0xFD, 0}};

/* Both power chips have one address and the same register numbers, with different meanings: ask before writing. */
static const char *wake_core2(swarm_panel *panel) {
    if (!swarm_chips_open(panel, 21, 22, (const uint8_t[]){FT5X06_ADDRESS, POWER_ADDRESS, 0}))
        return swarm_chips_no_bus;
    swarm_io_i2c *power = panel->chips[CHIP_POWER];
    int id = swarm_chip_read(power, POWER_ID);
    if (id != AXP192 && id != AXP2101)
        return NO_POWER_CHIP;
    panel->board.hardware = id == AXP192 ? &CORE2 : &CORE2_V1_1;
    const swarm_chip_edit *edits = id == AXP192 ? AXP192_ON : AXP2101_ON;
    const swarm_chip_edit end_reset[] = {{edits[CORE2_EDITS - 1].reg, ALL, 0x02}};
    if (!swarm_chip_apply(power, edits, CORE2_EDITS))
        return NO_POWER_CHIP;
    swarm_os_delay_ms(RESET_MS);
    return finish_waking(panel, APPLY(power, end_reset));
}

/* Some stacked modules drag the bus low until they have their 5 V. A battery's charge is not spent on any others. */
static bool bus_is_dragged_low(const swarm_board *board) {
    const int8_t pins[] = {board->dc, board->sclk, board->mosi};
    bool any_high = board->shares_spi;
    for (size_t i = 0; i < sizeof pins && !any_high; i++) {
        swarm_io_pin_set(pins[i], SWARM_PIN_PULL_UP);
        swarm_os_delay_ms(1);
        any_high = swarm_io_pin_read(pins[i]);
    }
    return !any_high;
}

/* The expander holds the panel's reset line high, and the driver resets by command. */
static const char *wake_cores3(swarm_panel *panel) {
    static const swarm_chip_edit expander_on[] = {{0x02, ALL, 0x05}, {0x03, ALL, 0x03},    /* resets released */
                                                  {0x04, 0, 0x18},   {0x05, 0, 0x0C},      /* directions */
                                                  {0x11, 0, 0x10},                         /* push-pull */
                                                  {0x12, 0, 0xFF},   {0x13, 0, 0xFF}};     /* GPIO, not LED drive */
    static const swarm_chip_edit five_volts_on[] = {{0x02, ALL, 0x02}, {0x03, ALL, 0x80}}; /* the output, its booster */
    static const swarm_chip_edit power_on[] = {{0x94, 0, 0x1C},
                                               {0x95, 0, 0x1C},  /* ALDO3 and ALDO4 at 3.3 V */
                                               {0x90, 0, 0x3F}}; /* every supply on but the backlight */
    if (!swarm_chips_open(panel, 12, 11, (const uint8_t[]){FT5X06_ADDRESS, POWER_ADDRESS, EXPANDER_ADDRESS, 0}))
        return swarm_chips_no_bus;
    swarm_io_i2c *power = panel->chips[CHIP_POWER], *expander = panel->chips[CHIP_EXPANDER];
    bool running = swarm_chip_read(power, POWER_ID) == AXP2101 && swarm_chip_read(expander, EXPANDER_ID) == AW9523 &&
                   (!bus_is_dragged_low(&panel->board) || APPLY(expander, five_volts_on)) &&
                   APPLY(expander, expander_on) && APPLY(power, power_on);
    return finish_waking(panel, running);
}

static const char *wake_dial(swarm_panel *panel) {
    return swarm_chips_open(panel, 11, 12, (const uint8_t[]){FT5X06_ADDRESS, 0}) ? NULL : swarm_chips_no_bus;
}

static const swarm_hardware CORES3 = {M5_HARDWARE(swarm_ili9342c, "esp32s3", wake_cores3, light_cores3)};
static const swarm_hardware DIAL = {M5_HARDWARE(swarm_gc9a01, "esp32s3", wake_dial, NULL), .upright.mirror_x = true};

#define CORE_PANEL \
    BOARD_PINS(NO_PIN, NO_PIN, M5_SD_CS), BOARD_NO_BUTTONS, BOARD_GLASS(320, 240), .bgr = true, .invert = true

const swarm_board swarm_board_m5_core2 = {BOARD_BUS(3, 18, 23, 5, 15), CORE_PANEL, .hardware = &CORE2};
const swarm_board swarm_board_m5_cores3 = {BOARD_BUS(2, 36, 37, 3, 35), CORE_PANEL, .hardware = &CORES3};

/* GPIO 46 keeps the power on when running from a battery. */
const swarm_board swarm_board_m5_dial = {
    BOARD_BUS(2, 6, 5, 7, 4), BOARD_PINS(8, 9, 46), .buttons = {42, NO_PIN, NO_PIN},
    BOARD_GLASS(240, 240),    .mirror_x = true,     .bgr = true,
    .invert = true,           .hardware = &DIAL};
