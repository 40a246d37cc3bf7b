#include <signal.h>
#include <string.h>

#include "player.h"

enum {
    DEFAULT_FPS = 60,
    WINDOW_WIDTH = 960,
    WINDOW_HEIGHT = 720,
    RESIZE_WAIT_MS = 150 /* a new face is made once a drag pauses, not at each pixel of it */
};

static uint32_t clock_ms(const player *running) {
    return SDL_GetTicks() - running->start_ticks;
}

static uint32_t play_clip(void *user, const sound *clip, uint32_t at_ms) {
    player *running = user;
    uint32_t buffer_ms = loudspeaker_prepare(&running->loudspeaker, clip);
    loudspeaker_queue(&running->loudspeaker, clip->pcm, clip->samples);
    return clock_ms(running) - at_ms + buffer_ms; /* reading the file and opening the device took time too */
}

static void stop_sound(void *user, uint32_t at_ms) {
    (void)at_ms;
    player *running = user;
    loudspeaker_stop(&running->loudspeaker);
    pcm_pipe_hush(&running->pipe);
}

/* Without --size the frame has the window's own pixels, as far as the core's largest side allows. */
static swarm_config config_for_window(const scene *shown, const window *fitted) {
    swarm_config config = shown->config;
    if (fitted->whole_pixels)
        return config;
    SDL_Point size = window_size(fitted);
    double shrink = MAX(MAX(size.x, size.y) / (double)SWARM_MAX_SIDE, 1);
    config.width = (uint16_t)MAX(size.x / shrink, SWARM_MIN_SIDE);
    config.height = (uint16_t)MAX(size.y / shrink, SWARM_MIN_SIDE);
    return config;
}

static cli_status follow_window(player *running) {
    swarm_config wanted = config_for_window(running->stage.scene, &running->window);
    if (wanted.width == running->stage.config.width && wanted.height == running->stage.config.height)
        return CLI_DONE;
    return stage_resize(&running->stage, wanted.width, wanted.height);
}

/* A cue that fails now, such as one whose file has gone, is reported and the show goes on. */
static void advance(player *running, uint32_t now_ms) {
    stage *playing = &running->stage;
    uint32_t played_ms = now_ms - playing->script_start_ms;
    if (player_is_looping(running) && played_ms >= running->loop_ms) {
        stage_advance(playing, playing->script_start_ms + running->loop_ms);
        stage_restart_script(playing, now_ms - played_ms % running->loop_ms);
    }
    stage_advance(playing, now_ms);
}

static void wait_for_frame(const player *running, uint32_t last_ms) {
    uint32_t spent_ms = clock_ms(running) - last_ms, frame_ms = scene_frame_ms(running->stage.scene, 1);
    if (spent_ms < frame_ms)
        SDL_Delay(frame_ms - spent_ms);
}

static cli_status perform(player *running, uint32_t duration_ms) {
    stage *playing = &running->stage;
    uint32_t resized_ms = 0;
    running->start_ticks = SDL_GetTicks();
    while (!playing->asked_to_quit && (duration_ms == 0 || playing->now_ms < duration_ms)) {
        uint32_t now_ms = clock_ms(running);
        advance(running, now_ms);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
                resized_ms = now_ms;
            controls_handle(running, &event);
        }
        controls_update(running);
        console_serve(&running->console, playing);
        microphone_serve(&running->microphone, &playing->speech);
        pcm_pipe_serve(&running->pipe, &playing->speech, &running->loudspeaker);
        if (now_ms - resized_ms >= RESIZE_WAIT_MS && follow_window(running) != CLI_DONE)
            return CLI_BAD_INPUT;
        window_present(&running->window, playing->face, playing->config.width, playing->config.height);
        wait_for_frame(running, now_ms);
    }
    return CLI_DONE;
}

static cli_status open_window(player *running, const scene *shown, const cli_arguments *arguments) {
    bool sized = cli_text(arguments, "size") != NULL;
    int width = sized ? shown->config.width : WINDOW_WIDTH, height = sized ? shown->config.height : WINDOW_HEIGHT;
    int zoom = MAX(MIN(WINDOW_WIDTH / width, WINDOW_HEIGHT / height), 1);
    if (window_open(&running->window, width * zoom, height * zoom) != CLI_DONE)
        return CLI_BAD_INPUT;
    running->window.whole_pixels = sized;
    if (cli_text(arguments, "full-screen"))
        window_set_full_screen(&running->window, true);
    return CLI_DONE;
}

static cli_status open_player(player *running, const scene *shown, const cli_arguments *arguments) {
    running->console.closed = g_strcmp0(shown->pcm_path, "-") == 0;
    if (stage_rehearse(shown, (audience){0}) || (shown->pcm_path && pcm_pipe_open(&running->pipe, shown)) ||
        (cli_text(arguments, "microphone") && microphone_open(&running->microphone)) ||
        open_window(running, shown, arguments))
        return CLI_BAD_INPUT;
    swarm_config config = config_for_window(shown, &running->window);
    return stage_open(&running->stage, shown, &config, (audience){play_clip, stop_sound, running});
}

static void close_player(player *running) {
    stage_close(&running->stage);
    pcm_pipe_close(&running->pipe);
    microphone_close(&running->microphone);
    loudspeaker_close(&running->loudspeaker);
    window_close(&running->window);
    SDL_Quit();
}

static cli_status run(const cli_arguments *arguments) {
    long long loop_ms = 0, duration_ms = 0;
    if (cli_number(arguments, "loop", 100, SCENE_LONGEST_MS, &loop_ms) ||
        cli_number(arguments, "duration", 1, SCENE_LONGEST_MS, &duration_ms))
        return CLI_BAD_USAGE;
    if (loop_ms > 0 && !cli_text(arguments, "script"))
        return cli_misuse("--loop repeats a script, and no --script was given");
    if (cli_text(arguments, "microphone") && cli_text(arguments, "pcm"))
        return cli_misuse("the face has one voice: give --microphone or --pcm, not both");

    signal(SIGTTIN, SIG_IGN); /* in the background, reading the terminal then fails and does not freeze the window */
    g_autofree player *running = g_new0(player, 1);
    running->loop_ms = (uint32_t)loop_ms;
    scene shown;
    cli_status status = scene_load(&shown, arguments, DEFAULT_FPS);
    if (status == CLI_DONE)
        status = open_player(running, &shown, arguments);
    if (status == CLI_DONE)
        status = perform(running, (uint32_t)duration_ms);
    close_player(running);
    scene_free(&shown);
    return status;
}

static const cli_option options[] = {
    SCENE_OPTIONS,
    {"microphone", NULL, "move the lips with the microphone"},
    {"loop", "MS", "start the script again after this long"},
    {"duration", "MS", "close after this long"},
    {"full-screen", NULL, "start in full screen"},
    {0},
};

const cli_command cli_play = {
    "play", "Show the face in a window, where H lists the keys. Takes commands on stdin.", "[options]", options, run,
};
