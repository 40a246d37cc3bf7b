/* Swarmface on an ESP32: a face that runs by itself, in tasks of its own.
 *
 *     swarm_esp32 live;
 *     swarm_esp32_config config = swarm_esp32_on_board(&swarm_face_nova, swarm_board_cyd);
 *     if (swarm_esp32_start(&live, &config) == SWARM_OK)
 *         swarm_emote(live.face, "happy", 100);
 *
 * Any task may make the Acting and Text command calls of swarmface.h on `live.face`; none waits for a frame. The port
 * alone steps and draws. It takes all its memory in swarm_esp32_start: internal RAM, unless it is told otherwise. */
#ifndef SWARMFACE_ESP32_H
#define SWARMFACE_ESP32_H

#include "swarmface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Boards: panels that the port drives itself, over SPI ---- */

/* Start from one of the boards below: later releases add fields. A pin is a GPIO number, or -1 for none. */
typedef struct swarm_board {
    int8_t sclk, mosi, cs, dc, reset, backlight;
    int8_t buttons[3];   /* low while pressed */
    int8_t hold_high;    /* driven high and left so: a power latch, or the chip select of a neighbour on the bus */
    bool reset_is_high;  /* the reset line is active high */
    bool light_is_low;   /* the backlight is active low */
    uint8_t pwm_channel; /* the LEDC channel of the backlight; it uses timer 3 */
    uint8_t spi_host;    /* 2 or 3 */
    uint8_t spi_mode;
    uint8_t clock_mhz;
    uint16_t glass_width, glass_height; /* px, before swap_xy */
    uint16_t offset_x, offset_y;        /* px from the controller's memory to the glass, before swap_xy and mirrors */
    bool swap_xy, mirror_x, mirror_y;   /* the controller's MV, MX and MY */
    bool bgr, invert;
    bool shares_spi, shares_i2c;           /* the program has set the bus up already; the board's I2C is port 1 */
    const struct swarm_hardware *hardware; /* the controller, and any power and touch chips */
} swarm_board;

/* A program links the power-chip and I2C code only of the boards that it names. */
extern const swarm_board swarm_board_m5_core_basic, swarm_board_m5_core2, swarm_board_m5_cores3, swarm_board_m5_dial,
    swarm_board_cyd, swarm_board_cyd_two_usb, swarm_board_box3, swarm_board_t_display;

/* Bare modules, for your own wiring: fill in the pins. */
extern const swarm_board swarm_board_ili9341, swarm_board_ili9342c, swarm_board_st7789, swarm_board_gc9a01;

/* The board chosen under "Swarmface" in menuconfig. ESP-IDF only. */
swarm_board swarm_menuconfig_board(void);

/* ---- Displays: panels that the program drives ---- */

/* The drawing task makes these calls. Only `send` is required. */
typedef struct swarm_display {
    /* Gets the changed part of one band, packed, in memory fit for DMA. It may return while the pixels are still going
     * out, provided that those of the call before have gone. */
    void (*send)(void *user, swarm_rect area, const void *pixels);
    void (*begin)(void *user);             /* before the first band of a frame that changes anything */
    void (*end)(void *user);               /* after its last band; if `send` returns early, wait for it here */
    void (*light)(void *user, int amount); /* when the backlight should change; 0 while asleep */
    void *user;
} swarm_display;

/* ---- Panels that the program has set up with ESP-IDF's esp_lcd ---- */

typedef enum swarm_lcd_bus {
    SWARM_LCD_SPI = 0,
    SWARM_LCD_QSPI,
    SWARM_LCD_PARALLEL, /* Intel 8080 */
    SWARM_LCD_RGB,
    SWARM_LCD_DSI
} swarm_lcd_bus;

/* While the face runs, the port alone draws on the panel, and it takes the place of any on_color_trans_done. */
typedef struct swarm_lcd {
    swarm_lcd_bus bus;
    struct esp_lcd_panel_t *panel; /* an esp_lcd_panel_handle_t, for 16-bit colour and switched on */
    struct esp_lcd_panel_io_t *io; /* its esp_lcd_panel_io_handle_t; RGB and DSI need none */
} swarm_lcd;

/* ---- Running ---- */

/* Memory for the face and its particles. The bands and stacks, which must be internal RAM, do not come from it. */
typedef struct swarm_allocator {
    void *(*allocate)(void *user, size_t bytes); /* at any alignment, or NULL */
    void (*release)(void *user, void *memory);   /* may be NULL */
    void *user;
} swarm_allocator;

/* Start from swarm_esp32_on_board, swarm_esp32_on_lcd or swarm_esp32_on_display. */
typedef struct swarm_esp32_config {
    swarm_config core; /* the port sets the lock and, on a board, the size */
    swarm_board board;
    swarm_display display; /* used in place of the board if it has a `send` */
    uint8_t brightness;    /* 1 to 100; default 80 */
    uint8_t max_fps;       /* default 60 */
    uint8_t priority;      /* of the tasks; the default, 1, shares time with app_main and Arduino's loop */
    uint16_t stack_bytes;  /* of the drawing task, on which a display's calls run; default 4096 */

    swarm_lcd lcd;     /* used in place of the board if it has a `panel`; of the display, only `light` is then called */
    uint8_t band_rows; /* a multiple of core.align_px; 0, the default, is SWARM_BAND_ROWS rounded down to one */
    uint8_t draw_core,
        step_core;             /* 0 and 1 by default. If they are the same, or the chip has one, one task does both */
    swarm_allocator allocator; /* none by default */

    /* RAM is short if the face does not fit, or would leave less internal RAM than `keep_free_bytes`. That is an error
     * unless one of these is set. With both, PSRAM is used only if even 1,000 particles do not fit. */
    bool may_use_fewer_particles, may_use_psram;
    uint32_t keep_free_bytes;
} swarm_esp32_config;

swarm_esp32_config swarm_esp32_on_board(const swarm_face *face, swarm_board board);
swarm_esp32_config swarm_esp32_on_lcd(const swarm_face *face, int width, int height, swarm_lcd lcd);
swarm_esp32_config swarm_esp32_on_display(const swarm_face *face, int width, int height, swarm_display display);

typedef struct swarm_esp32 {
    swarm *face;       /* NULL unless running */
    const char *cause; /* why it did not start, which is also logged */
    struct swarm_runner *runner;
    /* What it did because RAM was short, which is also logged. */
    uint32_t fewer_particles; /* how many it has, or 0 if it has them all */
    bool uses_psram;
} swarm_esp32;

/* Takes about half a second on a board, to wake its panel. After an error nothing is left allocated. */
swarm_error swarm_esp32_start(swarm_esp32 *live, const swarm_esp32_config *config);

/* Waits for the frame in progress, puts out the backlight and frees everything. No other task may be using the face,
 * and a display's own calls may not make this one. Like those below, it is harmless if the face is not running. */
void swarm_esp32_stop(swarm_esp32 *live);

void swarm_esp32_set_brightness(swarm_esp32 *live, int amount);

/* Shows a test card in place of the face; docs/boards.md says how to read it. RGB565 only. */
swarm_error swarm_esp32_show_card(swarm_esp32 *live, bool show);

/* Passes a finger on a board's touch screen to the face, and returns whether a button is down. Two fingers count as a
 * button, and so does the strip under a Core2's screen. Call it from one task, every 20 ms or so. */
bool swarm_esp32_poll(swarm_esp32 *live);

/* In place of that, for a program that takes the whole screen as one more button. */
bool swarm_esp32_pressed(swarm_esp32 *live);

/* Means over the last whole second; all zero during the first. Times include those of any task that broke in. */
typedef struct swarm_esp32_stats {
    uint32_t fps_x10;
    uint32_t step_us, draw_us, send_us; /* a frame; sending counts the wait for the bus */
    uint32_t sent_bytes;                /* a frame */
} swarm_esp32_stats;

swarm_esp32_stats swarm_esp32_get_stats(swarm_esp32 *live);

#ifdef __cplusplus
}

#include "swarmface_esp32/gfx_adapter.h"
#endif

#endif
