#include "film.h"

#include "cli/scene/particles.h"

cli_status film_open(film *opened, const scene *shown, uint32_t start_ms, uint32_t duration_ms, const char *name) {
    swarm_config config = shown->config;
    bool is_clear = config.background == SWARM_CLEAR;
    config.format = is_clear ? SWARM_RGBA8888 : SWARM_RGB888;
    if (particles_outgrow_panels(&config))
        config.particles = particles_for_area(&config);
    *opened = (film){.start_ms = start_ms, .width = config.width, .height = config.height, .bands = is_clear ? 4 : 3};
    opened->frame_count = (uint32_t)MAX(((uint64_t)duration_ms * shown->fps + 999) / 1000, 1);
    opened->progress = cli_progress_start(name);
    return stage_open(&opened->stage, shown, &config, (audience){0});
}

void film_close(film *opened) {
    cli_progress_end(&opened->progress);
    stage_close(&opened->stage);
}

static cli_status advance(film *rolling, uint32_t now_ms) {
    uint32_t end_ms = rolling->start_ms + scene_frame_ms(rolling->stage.scene, rolling->frame_count);
    cli_progress_update(&rolling->progress, now_ms, end_ms);
    return stage_advance(&rolling->stage, now_ms);
}

/* The frames before the first are lived through, and not drawn. */
static cli_status wind_to_start(film *rolling) {
    const scene *shown = rolling->stage.scene;
    for (uint32_t frame = 0; scene_frame_ms(shown, frame) < rolling->start_ms; frame++)
        if (advance(rolling, scene_frame_ms(shown, frame)) != CLI_DONE)
            return CLI_BAD_INPUT;
    return CLI_DONE;
}

cli_status film_next_frame(film *rolling) {
    if (rolling->frames_made == 0 && wind_to_start(rolling) != CLI_DONE)
        return CLI_BAD_INPUT;
    if (advance(rolling, rolling->start_ms + scene_frame_ms(rolling->stage.scene, rolling->frames_made++)) != CLI_DONE)
        return CLI_BAD_INPUT;
    rolling->pixels = stage_frame(&rolling->stage);
    return CLI_DONE;
}
