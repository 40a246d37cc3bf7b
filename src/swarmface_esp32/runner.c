/* The port's public calls: gathers memory, a panel and the tasks, and gives them back. */
#include "panel.h"
#include "pipeline.h"

enum { LEAST_STACK_BYTES = 3072 };

typedef struct swarm_runner {
    swarm_pipeline pipeline;
    swarm_panel panel; /* all zero with a display */
    swarm_blocks blocks;
} swarm_runner;

static swarm_esp32_config defaults(const swarm_face *face, int width, int height) {
    swarm_esp32_config config = {.core = swarm_defaults(face, width, height),
                                 .brightness = 80,
                                 .max_fps = 60,
                                 .priority = 1,
                                 .stack_bytes = 4096};
    config.core.start_scattered = true;
    return config;
}

swarm_esp32_config swarm_esp32_on_board(const swarm_face *face, swarm_board board) {
    swarm_rect frame = swarm_panel_frame(&board);
    swarm_esp32_config config = defaults(face, frame.width, frame.height);
    config.board = board;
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

static const char *check(const swarm_esp32_config *config) {
    if (config->max_fps == 0 || config->stack_bytes < LEAST_STACK_BYTES)
        return "max_fps must be at least 1, and stack_bytes at least 3072";
    if (config->display.send)
        return NULL;
    return is_rgb565(config->core.format) ? swarm_panel_check(&config->board) : "a board's panel takes RGB565 only";
}

static size_t band_bytes(const swarm_config *core) {
    return swarm_painter_row_bytes(core->format, core->width) * SWARM_BAND_ROWS;
}

/* The largest first, while the heap's big pieces are whole. */
static bool allocate_blocks(swarm_blocks *blocks) {
    for (;;) {
        int next = -1;
        for (int i = 0; i < SWARM_BLOCKS; i++)
            if (!blocks->memory[i] && blocks->bytes[i] > (next < 0 ? 0 : blocks->bytes[next]))
                next = i;
        if (next < 0)
            return true;
        if (!(blocks->memory[next] = swarm_os_allocate(blocks->bytes[next])))
            return false;
    }
}

static void free_blocks(const swarm_blocks *blocks) {
    for (int i = 0; i < SWARM_BLOCKS; i++)
        swarm_os_free(blocks->memory[i]);
}

static swarm_error make_runner(swarm_esp32 *live, const swarm_config *core) {
    swarm_blocks blocks;
    swarm_error error = swarm_blocks_needed(core, &blocks);
    if (error != SWARM_OK)
        return error;
    if (!allocate_blocks(&blocks) || !(live->runner = swarm_os_allocate(sizeof *live->runner))) {
        free_blocks(&blocks);
        return SWARM_ERROR_MEMORY;
    }
    live->runner->blocks = blocks;
    swarm_pipeline *pipeline = &live->runner->pipeline;
    for (int i = 0; i < 2; i++)
        if (!(pipeline->painter.bands[i] = swarm_os_allocate(band_bytes(core))))
            return SWARM_ERROR_MEMORY;
    pipeline->mutex = swarm_os_mutex_create();
    return pipeline->mutex ? SWARM_OK : SWARM_ERROR_MEMORY;
}

static void prepare_painter(swarm_runner *runner, const swarm_esp32_config *config, const swarm_config *core) {
    swarm_painter *painter = &runner->pipeline.painter;
    bool own_panel = !config->display.send;
    painter->display = own_panel ? swarm_panel_display(&runner->panel) : config->display;
    painter->frame =
        (swarm_card){(int16_t)core->width, (int16_t)core->height, core->rotation, core->format == SWARM_RGB565_LE};
    painter->format = core->format;
    /* Outside the viewport, a display of the program's own is not ours to clear. */
    painter->shown = own_panel ? SWARM_SHOWS_NOISE : SWARM_SHOWS_FACE;
    painter->light = -1;
    atomic_store(&painter->brightness, clamp_brightness(config->brightness));
    swarm_invalidate(painter->face);
}

/* Sets live->cause only where the error's own text would not name it. */
static swarm_error assemble(swarm_esp32 *live, const swarm_esp32_config *config) {
    if ((live->cause = check(config)))
        return SWARM_ERROR_ARGUMENT;
    swarm_config core = config->core;
    if (!config->display.send) {
        swarm_rect frame = swarm_panel_frame(&config->board);
        core.width = (uint16_t)frame.width;
        core.height = (uint16_t)frame.height;
    }
    swarm_error error = make_runner(live, &core);
    if (error != SWARM_OK)
        return error;

    swarm_runner *runner = live->runner;
    core.lock = swarm_os_mutex_lock;
    core.lock_user = runner->pipeline.mutex;
    error = swarm_init_blocks(&runner->pipeline.painter.face, &core, &runner->blocks);
    if (error != SWARM_OK)
        return error;
    if (!config->display.send && (live->cause = swarm_panel_open(&runner->panel, &config->board, band_bytes(&core))))
        return SWARM_ERROR_DEVICE;
    prepare_painter(runner, config, &core);
    live->face = runner->pipeline.painter.face;
    return swarm_pipeline_start(&runner->pipeline, config) ? SWARM_OK : SWARM_ERROR_MEMORY;
}

swarm_error swarm_esp32_start(swarm_esp32 *live, const swarm_esp32_config *config) {
    if (!live || !config)
        return SWARM_ERROR_ARGUMENT;
    *live = (swarm_esp32){0};
    swarm_error error = assemble(live, config);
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
    if (runner->pipeline.mutex)
        swarm_os_mutex_free(runner->pipeline.mutex);
    swarm_os_free(painter->bands[0]);
    swarm_os_free(painter->bands[1]);
    free_blocks(&runner->blocks);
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

bool swarm_esp32_pressed(swarm_esp32 *live) {
    return live->runner && live->runner->panel.spi && swarm_panel_pressed(&live->runner->panel);
}

swarm_esp32_stats swarm_esp32_get_stats(swarm_esp32 *live) {
    return live->runner ? swarm_pipeline_stats(&live->runner->pipeline) : (swarm_esp32_stats){0};
}
