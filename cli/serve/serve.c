/* swarmface serve: its options, and the frames between which all else is done. */
#include <glib-unix.h>
#include <string.h>
#include <vips/vips.h>

#include "follow.h"
#include "framebuffer.h"
#include "home_assistant.h"
#include "http.h"
#include "loop.h"
#include "overhear.h"

enum {
    WINDOW_FPS = 60,
    OTHER_FPS = 30,
    UNSEEN_WIDTH = 640, /* with no screen, the frame is for browsers */
    UNSEEN_HEIGHT = 480,
    LEAST_WAIT_MS = 2 /* for clients, even when frames are late */
};

typedef struct {
    scene scene;
    service served;
    access_rules rules;
    http_server http;
    framebuffer framebuffer;
    home_device *device;
    follower *follower;
    overhearer *ear;
    GSource *frames;
    cli_status status;
} program;

/* ---- Running ---- */

static void pass_on_events(program *all) {
    swarm *face = all->served.player.stage.face;
    for (const char *event; (event = swarm_next_event(face));) {
        http_tell_event(&all->http, event);
        if (all->device)
            home_device_tell_event(all->device, event);
    }
    swarm_do(face, SWARM_EVENTS_ON); /* whatever a script says, and for a resized window's new face */
}

/* An open sound device wakes the processor many times a second. */
static void rest_loudspeaker(player *running) {
    if (swarm_get_phase(running->stage.face) != SWARM_ASLEEP || speech_is_busy(&running->stage.speech))
        return;
    loudspeaker_close(&running->loudspeaker);
    running->loudspeaker = (loudspeaker){0};
}

static void make_frame(void *user) {
    program *all = user;
    player *running = &all->served.player;
    all->status = player_tick(running);
    if (all->status == CLI_DONE && all->framebuffer.path)
        all->status = framebuffer_show(&all->framebuffer, &running->stage);
    all->served.frames++;
    pass_on_events(all);
    http_update(&all->http);
    rest_loudspeaker(running);

    uint32_t wait_ms = player_wait_ms(running);
    gint64 due_us = g_get_monotonic_time() + (gint64)MAX(wait_ms, LEAST_WAIT_MS) * 1000;
    g_source_set_ready_time(all->frames, due_us);
    loop_reserve(due_us);
    if (all->follower)
        follow_update(all->follower);
    if (all->device)
        home_device_update(all->device);
}

static gboolean note_signal(void *is_ending) {
    *(bool *)is_ending = true;
    return G_SOURCE_CONTINUE;
}

static cli_status serve(program *all, const bool *is_ending) {
    stage *playing = &all->served.player.stage;
    swarm_do(playing->face, SWARM_EVENTS_ON);
    all->frames = loop_task_new(make_frame, all);
    make_frame(all);
    g_autofree char *url = access_url(&all->rules);
    printf("listening on %s\n", url);
    fflush(stdout);
    clearerr(stdout); /* a service may have nowhere to say it */
    while (all->status == CLI_DONE && !*is_ending && !playing->asked_to_quit)
        g_main_context_iteration(NULL, TRUE);
    loop_task_free(all->frames);
    return all->status;
}

/* ---- Starting ---- */

static bool has_desktop(void) {
    const char *x11 = g_getenv("DISPLAY"), *wayland = g_getenv("WAYLAND_DISPLAY");
    return (x11 && *x11) || (wayland && *wayland);
}

static cli_status check_options(const cli_arguments *arguments) {
    static const char *const needs[][2] = {
        {"name", "mqtt"}, {"mqtt-password-file", "mqtt"}, {"screen-bits", "screen"}, {"screen-stride", "screen"}};
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
        if (cli_text(arguments, needs[i][0]) && !cli_text(arguments, needs[i][1]))
            return cli_misuse("--%s goes with --%s, which was not given", needs[i][0], needs[i][1]);
    const char *folder = cli_text(arguments, "folder");
    return folder && !g_file_test(folder, G_FILE_TEST_IS_DIR) ? cli_fail(folder, "no such folder") : CLI_DONE;
}

/* With no desktop, SDL's window is the whole display, by KMS. */
static cli_status open_screen(program *all, const cli_arguments *arguments) {
    const char *screen = cli_text(arguments, "screen");
    if (!screen)
        screen = has_desktop() ? "window" : "none";
    bool is_kms = strcmp(screen, "kms") == 0, has_size = cli_text(arguments, "size") != NULL;
    player_options chosen = {.has_window = is_kms || strcmp(screen, "window") == 0,
                             .is_full_screen = is_kms || !has_desktop() || cli_text(arguments, "full-screen")};
    chosen.keeps_size = has_size || !chosen.has_window;
    if (is_kms)
        g_setenv("SDL_VIDEODRIVER", "kmsdrm", TRUE);
    cli_status status = scene_load(&all->scene, arguments, chosen.has_window ? WINDOW_FPS : OTHER_FPS);
    if (status != CLI_DONE)
        return status;
    if (!chosen.has_window && strcmp(screen, "none") != 0) {
        status = framebuffer_open(&all->framebuffer, screen, arguments, &all->scene.config);
    } else if (!chosen.has_window && !has_size) {
        all->scene.config.width = UNSEEN_WIDTH;
        all->scene.config.height = UNSEEN_HEIGHT;
    }
    return status == CLI_DONE ? player_open(&all->served.player, &all->scene, chosen) : status;
}

static void open_lips(program *all, const cli_arguments *arguments) {
    const char *source = cli_text(arguments, "lips");
    if (!source)
        source = all->follower ? "playing" : "off";
    if (strcmp(source, "off") != 0)
        all->ear = overhear_new(&all->served.player.stage, source);
}

static cli_status start_pictures(void) {
    if (VIPS_INIT("swarmface") != 0)
        return cli_fail(NULL, "libvips cannot start: %s", vips_error_buffer());
    vips_concurrency_set(1);
    vips_cache_set_max(0);
    return CLI_DONE;
}

static cli_status open_all(program *all, const cli_arguments *arguments) {
    stage *playing = &all->served.player.stage;
    cli_status status = check_options(arguments);
    if (status == CLI_DONE)
        status = access_open(&all->rules, arguments);
    if (status == CLI_DONE && cli_text(arguments, "follow"))
        status = follow_open(&all->follower, playing, cli_text(arguments, "follow"));
    if (status == CLI_DONE && cli_text(arguments, "mqtt"))
        status = home_device_open(&all->device, &all->served, arguments);
    g_unsetenv("SWARMFACE_MQTT_PASSWORD"); /* even if it was not needed, the speech command must not get it */
    if (status == CLI_DONE)
        status = open_screen(all, arguments);
    if (status == CLI_DONE)
        status = start_pictures();
    if (status != CLI_DONE)
        return status;
    playing->is_confined = true;
    playing->folder = cli_text(arguments, "folder");
    open_lips(all, arguments);
    return http_open(&all->http, &all->served, &all->rules);
}

static void close_all(program *all) {
    http_close(&all->http);
    g_clear_pointer(&all->ear, overhear_free);
    g_clear_pointer(&all->device, home_device_free);
    g_clear_pointer(&all->follower, follow_free);
    player_close(&all->served.player);
    framebuffer_close(&all->framebuffer);
    scene_free(&all->scene);
    access_close(&all->rules);
}

static cli_status run(const cli_arguments *arguments) {
    static bool is_ending;
    g_unix_signal_add(SIGINT, note_signal, &is_ending);
    g_unix_signal_add(SIGTERM, note_signal, &is_ending);
    program all = {0};
    cli_status status = open_all(&all, arguments);
    if (status == CLI_DONE)
        status = serve(&all, &is_ending);
    close_all(&all);
    return status;
}

static const cli_option options[] = {
    SCENE_OPTIONS,
    {"screen", "WHERE", "window, kms, none, or a framebuffer such as /dev/fb1; a window if there is a desktop"},
    {"full-screen", NULL, "let the window fill the screen"},
    {"screen-bits", "16|32", "of a pixel, for a file that stands in for a framebuffer"},
    {"screen-stride", "BYTES", "from one row of that file to the next"},
    {"listen", "HOST:PORT", ACCESS_DEFAULT_ADDRESS " by default; any other host needs a token"},
    {"token-file", "FILE", "holds the token that clients must give; or set SWARMFACE_TOKEN"},
    {"allow-host", "NAMES", "other names by which clients reach this machine, with commas between"},
    {"allow-origin", "URLS", "sites whose pages may use the service, with commas between"},
    {"folder", "FOLDER", "the only sounds and faces that clients may name; none by default"},
    {"mqtt", "URL", "appear in Home Assistant, through mqtt://[USER@]HOST[:PORT]"},
    {"mqtt-password-file", "FILE", "holds the broker's password; or set SWARMFACE_MQTT_PASSWORD"},
    {"name", "TEXT", "of the device in Home Assistant; this machine's by default"},
    {"follow", "URL", "mirror a linux-voice-assistant, such as ws://localhost:6055"},
    {"lips", "SOURCE", "playing (all that this machine plays; the default with --follow), microphone or off"},
    {0},
};

const cli_command cli_serve = {
    .name = "serve",
    .summary = "Run the face as a service, for HTTP, WebSocket, Home Assistant and voice assistants.",
    .usage = "[options]",
    .options = options,
    .run = run,
};
