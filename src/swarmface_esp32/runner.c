/* The port's public calls: gathers memory, a panel and the tasks, and gives them back. */
#include "board_input.h"
#include "lcd_display.h"
#include "pipeline.h"
#include "port_memory.h"

typedef struct swarm_runner {
    swarm_pipeline pipeline;
    swarm_memory memory;
    swarm_panel panel;     /* all zero unless on a board */
    swarm_lcd_display lcd; /* all zero unless on a panel of esp_lcd */
    bool finger_down;
} swarm_runner;

static swarm_esp32_config defaults(const swarm_face *face, int width, int height) {
    swarm_esp32_config config = {.core = swarm_defaults(face, width, height),
                                 .brightness = 80,
                                 .max_fps = 60,
                                 .priority = 1,
                                 .stack_bytes = 4096,
                                 .step_core = 1};
    config.core.start_scattered = true;
    return config;
}

swarm_esp32_config swarm_esp32_on_board(const swarm_face *face, swarm_board board) {
    swarm_rect frame = swarm_panel_frame(&board);
    swarm_esp32_config config = defaults(face, frame.width, frame.height);
    config.board = board;
    config.core.round = board.hardware && board.hardware->controller->round;
    return config;
}

swarm_esp32_config swarm_esp32_on_lcd(const swarm_face *face, int width, int height, swarm_lcd lcd) {
    swarm_esp32_config config = defaults(face, width, height);
    config.lcd = lcd;
    if (lcd.bus == SWARM_LCD_RGB || lcd.bus == SWARM_LCD_DSI) /* frame buffers, in the processor's own byte order */
        config.core.format = SWARM_RGB565_LE;
    if (lcd.bus == SWARM_LCD_QSPI) /* AMOLED controllers garble a window with an odd edge */
        config.core.align_px = 2;
    return config;
}

swarm_esp32_config swarm_esp32_on_display(const swarm_face *face, int width, int height, swarm_display display) {
    swarm_esp32_config config = defaults(face, width, height);
    config.display = display;
    return config;
}

static bool is_rgb565(swarm_format format) {
    return format == SWARM_RGB565_BE || format == SWARM_RGB565_LE;
}

static int clamp_brightness(int amount) {
    return amount < 1 ? 1 : amount > 100 ? 100 : amount;
}

static bool is_on_board(const swarm_esp32_config *config) {
    return !config->display.send && !config->lcd.panel;
}

static const char *check(const swarm_esp32_config *config) {
    if (config->max_fps == 0 || config->stack_bytes < SWARM_LEAST_STACK_BYTES)
        return "max_fps must be at least 1, and stack_bytes at least 3072";
    if (config->draw_core > 1 || config->step_core > 1)
        return "draw_core and step_core must be 0 or 1";
    if (config->core.align_px && config->band_rows % config->core.align_px != 0)
        return "band_rows must be a multiple of core.align_px";
    if (config->lcd.panel)
        return swarm_lcd_check(&config->lcd);
    if (config->display.send)
        return NULL;
    return is_rgb565(config->core.format) ? swarm_panel_check(&config->board) : "a board's panel takes RGB565 only";
}

/* Fills in what was left to the port. */
static void complete(swarm_esp32_config *config) {
    int align_px = config->core.align_px;
    if (config->band_rows == 0)
        config->band_rows = (uint8_t)(SWARM_BAND_ROWS - (align_px ? SWARM_BAND_ROWS % align_px : 0));
    if (is_on_board(config)) {
        swarm_rect frame = swarm_panel_frame(&config->board);
        config->core.width = (uint16_t)frame.width;
        config->core.height = (uint16_t)frame.height;
    }
}

static swarm_error make_runner(swarm_esp32 *live, swarm_esp32_config *config) {
    swarm_memory memory;
    swarm_error error = swarm_memory_take(&memory, config);
    if (error != SWARM_OK)
        return error;
    if (!(live->runner = swarm_os_allocate(sizeof *live->runner))) {
        swarm_memory_give_back(&memory);
        return SWARM_ERROR_MEMORY;
    }
    live->runner->memory = memory;
    live->runner->pipeline.mutex = swarm_os_mutex_create();
    return live->runner->pipeline.mutex ? SWARM_OK : SWARM_ERROR_MEMORY;
}

/* Returns NULL, or the cause. */
static const char *open_screen(swarm_runner *runner, const swarm_esp32_config *config) {
    swarm_display *display = &runner->pipeline.painter.display;
    if (config->lcd.panel)
        return swarm_lcd_open(&runner->lcd, config, display);
    *display = config->display.send ? config->display : swarm_panel_display(&runner->panel);
    return config->display.send ? NULL : swarm_panel_open(&runner->panel, &config->board, runner->memory.band_bytes);
}

static void prepare_painter(swarm_runner *runner, const swarm_esp32_config *config) {
    swarm_painter *painter = &runner->pipeline.painter;
    const swarm_config *core = &config->core;
    painter->frame =
        (swarm_card){(int16_t)core->width, (int16_t)core->height, core->rotation, core->format == SWARM_RGB565_LE};
    painter->format = core->format;
    painter->band_rows = config->band_rows;
    painter->bands[0] = runner->memory.bands[0];
    painter->bands[1] = runner->memory.bands[1];
    /* Outside the viewport, a display of the program's own is not ours to clear. */
    painter->shown = config->lcd.panel || is_on_board(config) ? SWARM_SHOWS_NOISE : SWARM_SHOWS_FACE;
    painter->light = -1;
    atomic_store(&painter->brightness, clamp_brightness(config->brightness));
    swarm_invalidate(painter->face);
}

/* Sets live->cause only where the error's own text would not name it. */
static swarm_error assemble(swarm_esp32 *live, swarm_esp32_config config) {
    if ((live->cause = check(&config)))
        return SWARM_ERROR_ARGUMENT;
    complete(&config);
    swarm_error error = make_runner(live, &config);
    if (error != SWARM_OK)
        return error;

    swarm_runner *runner = live->runner;
    config.core.lock = swarm_os_mutex_lock;
    config.core.lock_user = runner->pipeline.mutex;
    error = swarm_init_blocks(&runner->pipeline.painter.face, &config.core, &runner->memory.blocks);
    if (error != SWARM_OK)
        return error;
    if ((live->cause = open_screen(runner, &config)))
        return SWARM_ERROR_DEVICE;
    prepare_painter(runner, &config);
    live->face = runner->pipeline.painter.face;
    live->fewer_particles = runner->memory.fewer_particles;
    live->uses_psram = runner->memory.in_psram;
    return swarm_pipeline_start(&runner->pipeline, &config) ? SWARM_OK : SWARM_ERROR_MEMORY;
}

swarm_error swarm_esp32_start(swarm_esp32 *live, const swarm_esp32_config *config) {
    if (!live || !config)
        return SWARM_ERROR_ARGUMENT;
    *live = (swarm_esp32){0};
    swarm_error error = assemble(live, *config);
    if (error == SWARM_OK)
        return SWARM_OK;
    swarm_esp32_stop(live);
    if (!live->cause)
        live->cause = swarm_error_text(error);
    swarm_os_log_error(live->cause);
    return error;
}

void swarm_esp32_stop(swarm_esp32 *live) {
    swarm_runner *runner = live->runner;
    if (!runner)
        return;
    swarm_painter *painter = &runner->pipeline.painter;
    swarm_pipeline_stop(&runner->pipeline);
    if (painter->light > 0)
        swarm_painter_set_light(painter, 0);
    swarm_panel_close(&runner->panel); /* waits for the last band, so it comes before freeing them */
    swarm_lcd_close(&runner->lcd);
    if (runner->pipeline.mutex)
        swarm_os_mutex_free(runner->pipeline.mutex);
    swarm_memory_give_back(&runner->memory);
    swarm_os_free(runner);
    live->runner = NULL;
    live->face = NULL;
}

void swarm_esp32_set_brightness(swarm_esp32 *live, int amount) {
    if (live->runner)
        atomic_store(&live->runner->pipeline.painter.brightness, clamp_brightness(amount));
}

swarm_error swarm_esp32_show_card(swarm_esp32 *live, bool show) {
    if (!live->runner || !is_rgb565(live->runner->pipeline.painter.format))
        return SWARM_ERROR_ARGUMENT;
    atomic_store(&live->runner->pipeline.painter.wants_card, show);
    return SWARM_OK;
}

static void wake_if_asleep(swarm *face) {
    swarm_phase phase = swarm_get_phase(face);
    if (phase == SWARM_ASLEEP || phase == SWARM_FADING)
        swarm_do(face, SWARM_WAKE);
}

bool swarm_esp32_poll(swarm_esp32 *live) {
    swarm_runner *runner = live->runner;
    if (!runner || !runner->panel.started)
        return false;
    swarm_input input = swarm_board_read_input(&runner->panel);
    if (input.touched && !runner->finger_down) /* a sleeping face's screen is dark, and nothing else would answer */
        wake_if_asleep(live->face);
    if (input.touched)
        swarm_touch_pixel(live->face, input.x, input.y);
    else if (runner->finger_down)
        swarm_do(live->face, SWARM_TOUCH_OFF);
    runner->finger_down = input.touched;
    return input.button;
}

bool swarm_esp32_pressed(swarm_esp32 *live) {
    return live->runner && live->runner->panel.started && swarm_board_is_pressed(&live->runner->panel);
}

swarm_esp32_stats swarm_esp32_get_stats(swarm_esp32 *live) {
    return live->runner ? swarm_pipeline_stats(&live->runner->pipeline) : (swarm_esp32_stats){0};
}
