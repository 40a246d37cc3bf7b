#include "player.h"

#include <string.h>

#include "cli/scene/particles.h"
#include "cli/scene/rehearsal.h"

enum {
    WINDOW_WIDTH = 960,
    WINDOW_HEIGHT = 720,
    RESIZE_WAIT_MS = 150, /* a new face is made once a drag pauses, not at each pixel of it */
    ASLEEP_FRAME_MS = 50
};

static uint32_t clock_ms(const player *running) {
    return running->has_ticked ? SDL_GetTicks() - running->start_ticks : 0;
}

/* ---- Sound ---- */

static uint32_t start_sound(void *user, sound_format format, uint32_t at_ms) {
    player *running = user;
    uint32_t buffer_ms = loudspeaker_prepare(&running->loudspeaker, format);
    return clock_ms(running) - at_ms + buffer_ms; /* reading the file and opening the device took time too */
}

static void play_sound(void *user, const sound *piece) {
    loudspeaker_queue(&((player *)user)->loudspeaker, piece);
}

static void stop_sound(void *user, uint32_t at_ms) {
    (void)at_ms;
    loudspeaker_stop(&((player *)user)->loudspeaker);
}

static double sound_left_ms(void *user) {
    return loudspeaker_left_ms(&((player *)user)->loudspeaker);
}

/* A file is said as any other sound is. A pipe is followed for good. */
static cli_status take_pcm(stage *playing, sound_source *source) {
    const scene *shown = playing->scene;
    char cause[SOUND_CAUSE_BYTES];
    if (source->size >= 0)
        return stage_say(playing, source, shown->bare_format, cause) ? CLI_DONE
                                                                     : cli_fail(shown->pcm_path, "%s", cause);
    source->has_writers = true;
    speech_follow_pipe(&playing->speech, sound_reader_new(source, shown->bare_format));
    return CLI_DONE;
}

/* ---- The window ---- */

/* Unless it keeps its size, the frame has the window's own pixels, as far as the core's largest side allows. */
static swarm_config sized_config(const player *running, const scene *shown) {
    swarm_config config = shown->config;
    if (!running->options.has_window || running->options.keeps_size)
        return config;
    SDL_Point size = window_size(&running->window);
    double shrink = MAX(MAX(size.x, size.y) / (double)SWARM_MAX_SIDE, 1);
    config.width = (uint16_t)MAX(size.x / shrink, SWARM_MIN_SIDE);
    config.height = (uint16_t)MAX(size.y / shrink, SWARM_MIN_SIDE);
    return config;
}

static void add_particles(const player *running, const scene *shown, swarm_config *config) {
    if (!running->options.keeps_size || particles_outgrow_panels(config))
        config->particles = particles_for_frame_rate(config, shown->fps);
}

static cli_status follow_window(player *running) {
    stage *playing = &running->stage;
    swarm_config wanted = sized_config(running, playing->scene);
    if (wanted.width == playing->config.width && wanted.height == playing->config.height)
        return CLI_DONE;
    add_particles(running, playing->scene, &wanted);
    return stage_reconfigure(playing, &wanted);
}

static cli_status open_window(player *running, const scene *shown) {
    bool sized = running->options.keeps_size;
    int width = sized ? shown->config.width : WINDOW_WIDTH, height = sized ? shown->config.height : WINDOW_HEIGHT;
    int zoom = MAX(MIN(WINDOW_WIDTH / width, WINDOW_HEIGHT / height), 1);
    if (window_open(&running->window, width * zoom, height * zoom) != CLI_DONE)
        return CLI_BAD_INPUT;
    running->window.whole_pixels = sized;
    running->window.background = shown->config.background;
    if (running->options.is_full_screen)
        window_set_full_screen(&running->window, true);
    return CLI_DONE;
}

static cli_status attend_to_window(player *running) {
    stage *playing = &running->stage;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
            running->resized_ms = playing->now_ms;
        running->window.is_stale |= event.type == SDL_WINDOWEVENT;
        controls_handle(running, &event);
    }
    controls_update(running);
    if (playing->now_ms - running->resized_ms >= RESIZE_WAIT_MS && follow_window(running) != CLI_DONE)
        return CLI_BAD_INPUT;
    const uint8_t *frame = stage_frame(playing);
    if (playing->changes != running->changes_shown || running->window.is_stale)
        window_present(&running->window, frame, playing->config.width, playing->config.height);
    running->changes_shown = playing->changes;
    return CLI_DONE;
}

/* ---- Running ---- */

cli_status player_open(player *opened, const scene *shown, player_options options) {
    *opened = (player){.options = options};
    if (rehearsal_check(shown) != CLI_DONE)
        return CLI_BAD_INPUT;
    char cause[SOUND_CAUSE_BYTES];
    g_autoptr(sound_source) pcm = shown->pcm_path ? sound_source_open(shown->pcm_path, cause) : NULL;
    if (shown->pcm_path && !pcm)
        return cli_fail(shown->pcm_path, "%s", cause);
    if ((options.has_microphone && microphone_open(&opened->microphone, NULL)) ||
        (options.has_window && open_window(opened, shown)))
        return CLI_BAD_INPUT;
    swarm_config config = sized_config(opened, shown);
    add_particles(opened, shown, &config);
    audience listeners = {start_sound, play_sound, stop_sound, sound_left_ms, opened};
    if (stage_open(&opened->stage, shown, &config, listeners) != CLI_DONE)
        return CLI_BAD_INPUT;
    return pcm ? take_pcm(&opened->stage, g_steal_pointer(&pcm)) : CLI_DONE;
}

void player_close(player *opened) {
    stage_close(&opened->stage);
    microphone_close(&opened->microphone);
    loudspeaker_close(&opened->loudspeaker);
    window_close(&opened->window);
    SDL_Quit();
}

/* A line that fails now, such as one whose file has gone, is reported and the show goes on. */
static void advance_regardless(stage *playing, uint32_t now_ms) {
    while (stage_advance(playing, now_ms) != CLI_DONE) {
    }
}

static void advance(player *running, uint32_t now_ms) {
    stage *playing = &running->stage;
    uint32_t played_ms = now_ms - playing->script_start_ms, loop_ms = running->options.loop_ms;
    if (player_is_looping(running) && played_ms >= loop_ms) {
        uint32_t start_ms = now_ms - played_ms % loop_ms;
        advance_regardless(playing, start_ms);
        stage_restart_script(playing, start_ms);
    }
    advance_regardless(playing, now_ms);
}

cli_status player_tick(player *running) {
    if (!running->has_ticked)
        running->start_ticks = SDL_GetTicks();
    running->has_ticked = true;
    microphone_serve(&running->microphone, &running->stage.speech);
    advance(running, clock_ms(running));
    return running->options.has_window ? attend_to_window(running) : CLI_DONE;
}

uint32_t player_wait_ms(const player *running) {
    const stage *playing = &running->stage;
    uint32_t spent_ms = clock_ms(running) - playing->now_ms, frame_ms = scene_frame_ms(playing->scene, 1);
    if (swarm_get_phase(playing->face) == SWARM_ASLEEP && !speech_is_busy(&playing->speech))
        frame_ms = MAX(frame_ms, ASLEEP_FRAME_MS);
    return spent_ms < frame_ms ? frame_ms - spent_ms : 0;
}
