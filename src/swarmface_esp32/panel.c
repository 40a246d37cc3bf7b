#include "panel.h"

#include <string.h>

#include "port_os.h"

enum {
    NOTHING = 0x00,
    SOFT_RESET = 0x01,
    SLEEP_IN = 0x10,
    SLEEP_OUT = 0x11,
    INVERSION_OFF = 0x20,
    INVERSION_ON = 0x21,
    DISPLAY_OFF = 0x28,
    DISPLAY_ON = 0x29,
    COLUMNS = 0x2A,
    ROWS = 0x2B,
    WRITE_MEMORY = 0x2C,
    MADCTL = 0x36,
    PIXEL_FORMAT = 0x3A
};

enum { MADCTL_MY = 0x80, MADCTL_MX = 0x40, MADCTL_MV = 0x20, MADCTL_BGR = 0x08, FORMAT_RGB565 = 0x55 };
enum { RESET_PULSE_MS = 10, SETTLE_MS = 120 };

static const char BAD_PIN[] = "this chip cannot use one of the board's pins in that way";

/* Where the glass lies in the controller's address space: a mirror counts its offset from the far side. */
static swarm_rect window_of(const swarm_board *board) {
    const swarm_controller *controller = board->hardware->controller;
    int x = board->mirror_x ? controller->columns - board->glass_width - board->offset_x : board->offset_x;
    int y = board->mirror_y ? controller->rows - board->glass_height - board->offset_y : board->offset_y;
    swarm_rect frame = swarm_panel_frame(board);
    frame.x = (int16_t)(board->swap_xy ? y : x);
    frame.y = (int16_t)(board->swap_xy ? x : y);
    return frame;
}

swarm_rect swarm_panel_frame(const swarm_board *board) {
    int16_t width = (int16_t)board->glass_width, height = (int16_t)board->glass_height;
    return board->swap_xy ? (swarm_rect){0, 0, height, width} : (swarm_rect){0, 0, width, height};
}

const char *swarm_panel_check(const swarm_board *board) {
    const swarm_hardware *hardware = board->hardware;
    if (!hardware)
        return "there is neither a board nor a display nor an lcd.panel to draw on";
    /* Another chip's pins could be those of this one's flash. */
    if (hardware->soc && strcmp(hardware->soc, swarm_os_chip()) != 0)
        return "that board has a different chip from the one this was built for";
    if (board->sclk < 0 || board->mosi < 0 || board->dc < 0)
        return "the board's sclk, mosi and dc pins must be set";
    if (board->offset_x + board->glass_width > hardware->controller->columns ||
        board->offset_y + board->glass_height > hardware->controller->rows)
        return "the glass and its offset do not fit the controller's memory";
    if (board->clock_mhz == 0 || board->clock_mhz > 80 || board->spi_mode > 3)
        return "the SPI clock must be 1 to 80 MHz, and its mode 0 to 3";
    return NULL;
}

static void command(swarm_panel *panel, uint8_t code, const uint8_t *data, size_t bytes) {
    _Alignas(4) uint8_t in_ram[SWARM_CONTROLLER_MAX_DATA] = {0};
    if (bytes)
        memcpy(in_ram, data, bytes);
    swarm_io_spi_command(panel->spi, code, in_ram, bytes);
}

static void start_controller(swarm_panel *panel) {
    const swarm_board *board = &panel->board;
    const swarm_controller *controller = panel->fitted ? panel->fitted : board->hardware->controller;
    command(panel, SOFT_RESET, NULL, 0);
    swarm_os_delay_ms(SETTLE_MS);
    for (const uint8_t *row = controller->setup; row[0]; row += 2 + row[1])
        command(panel, row[0], row + 2, row[1]);

    uint8_t format = FORMAT_RGB565;
    uint8_t order = (uint8_t)((board->mirror_y ? MADCTL_MY : 0) | (board->mirror_x ? MADCTL_MX : 0) |
                              (board->swap_xy ? MADCTL_MV : 0) | (board->bgr ? MADCTL_BGR : 0));
    command(panel, PIXEL_FORMAT, &format, 1);
    command(panel, MADCTL, &order, 1);
    command(panel, board->invert ? INVERSION_ON : INVERSION_OFF, NULL, 0);
    command(panel, SLEEP_OUT, NULL, 0);
    swarm_os_delay_ms(SETTLE_MS);
    command(panel, DISPLAY_ON, NULL, 0);
}

static int duty_of(const swarm_board *board, int amount) {
    int duty = amount * SWARM_PWM_FULL / 100;
    return board->light_is_low ? SWARM_PWM_FULL - duty : duty;
}

static bool set_pins(swarm_panel *panel) {
    const swarm_board *board = &panel->board;
    if (board->hold_high >= 0 && !swarm_io_pin_set(board->hold_high, SWARM_PIN_HIGH))
        return false;
    for (size_t i = 0; i < sizeof board->buttons; i++)
        if (board->buttons[i] >= 0 && !swarm_io_pin_set(board->buttons[i], SWARM_PIN_PULL_UP))
            return false;
    if (board->backlight < 0)
        return true;
    panel->dimmable = swarm_io_pwm_open(board->pwm_channel, board->backlight, duty_of(board, 0));
    return panel->dimmable;
}

/* The clock takes up its resting level only with the first transfer. A panel with no CS pin counts that edge as a bit,
 * and stays out of step until it is reset, so the reset comes after a transfer. */
static bool pulse_reset(swarm_panel *panel) {
    const swarm_board *board = &panel->board;
    if (board->reset < 0)
        return true;
    if (!swarm_io_pin_set(board->reset, board->reset_is_high ? SWARM_PIN_HIGH : SWARM_PIN_LOW))
        return false;
    command(panel, NOTHING, NULL, 0);
    swarm_os_delay_ms(RESET_PULSE_MS);
    swarm_io_pin_set(board->reset, board->reset_is_high ? SWARM_PIN_LOW : SWARM_PIN_HIGH);
    swarm_os_delay_ms(SETTLE_MS);
    return true;
}

const char *swarm_panel_open(swarm_panel *panel, const swarm_board *board, size_t band_bytes) {
    const swarm_hardware *hardware = board->hardware;
    panel->board = *board;
    if (!set_pins(panel))
        return BAD_PIN;
    const char *cause = hardware->wake ? hardware->wake(panel) : NULL;
    if (cause)
        return cause;
    panel->spi = swarm_io_spi_open(board, band_bytes);
    if (!panel->spi)
        return "the SPI bus did not start: it is in use (see shares_spi), its pins or host are wrong, or memory is "
               "short";
    if (!pulse_reset(panel))
        return BAD_PIN;
    cause = hardware->after_reset ? hardware->after_reset(panel) : NULL;
    if (cause)
        return cause;
    start_controller(panel);
    panel->started = true;
    return NULL;
}

void swarm_panel_close(swarm_panel *panel) {
    const swarm_board *board = &panel->board;
    if (panel->started) {
        command(panel, DISPLAY_OFF, NULL, 0);
        command(panel, SLEEP_IN, NULL, 0);
    }
    if (panel->spi)
        swarm_io_spi_close(panel->spi);
    if (panel->dimmable) {
        swarm_io_pwm_close(board->pwm_channel, board->backlight);
        swarm_io_pin_set(board->backlight, board->light_is_low ? SWARM_PIN_HIGH : SWARM_PIN_LOW);
    }
    if (board->hardware && board->hardware->release)
        board->hardware->release(panel);
}

static void set_range(swarm_panel *panel, uint8_t code, int first, int count) {
    int last = first + count - 1;
    uint8_t range[4] = {(uint8_t)(first >> 8), (uint8_t)first, (uint8_t)(last >> 8), (uint8_t)last};
    command(panel, code, range, sizeof range);
}

static void send_band(void *user, swarm_rect area, const void *pixels) {
    swarm_panel *panel = user;
    swarm_rect window = window_of(&panel->board);
    set_range(panel, COLUMNS, window.x + area.x, area.width);
    set_range(panel, ROWS, window.y + area.y, area.height);
    swarm_io_spi_pixels(panel->spi, WRITE_MEMORY, pixels, (size_t)(area.width * area.height) * 2);
}

static void set_light(void *user, int amount) {
    swarm_panel *panel = user;
    if (panel->dimmable)
        swarm_io_pwm_set(panel->board.pwm_channel, duty_of(&panel->board, amount));
    if (panel->board.hardware->light)
        panel->board.hardware->light(panel, amount * 255 / 100);
}

swarm_display swarm_panel_display(swarm_panel *panel) {
    return (swarm_display){.send = send_band, .light = set_light, .user = panel};
}
