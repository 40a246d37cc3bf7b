#include <signal.h>
#include <string.h>

#include "console.h"
#include "player.h"

enum { DEFAULT_FPS = 60 };

static cli_status perform(player *running, uint32_t duration_ms) {
    stage *playing = &running->stage;
    console terminal = {.closed = g_strcmp0(playing->scene->pcm_path, "-") == 0};
    cli_status status = CLI_DONE;
    while (status == CLI_DONE && !playing->asked_to_quit && (duration_ms == 0 || playing->now_ms < duration_ms)) {
        SDL_Delay(running->has_ticked ? player_wait_ms(running) : 0);
        status = player_tick(running);
        for (const char *event; (event = swarm_next_event(playing->face));)
            console_say(&terminal, event);
        console_serve(&terminal, playing);
    }
    console_close(&terminal);
    return status;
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
    player_options chosen = {.has_window = true,
                             .is_full_screen = cli_text(arguments, "full-screen") != NULL,
                             .keeps_size = cli_text(arguments, "size") != NULL,
                             .has_microphone = cli_text(arguments, "microphone") != NULL,
                             .loop_ms = (uint32_t)loop_ms};
    player running = {0};
    scene shown;
    cli_status status = scene_load(&shown, arguments, DEFAULT_FPS);
    if (status == CLI_DONE)
        status = player_open(&running, &shown, chosen);
    if (status == CLI_DONE)
        status = perform(&running, (uint32_t)duration_ms);
    player_close(&running);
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
    .name = "play",
    .summary = "Show the face in a window, where H lists the keys. Takes commands on stdin.",
    .usage = "[options]",
    .options = options,
    .run = run,
};
