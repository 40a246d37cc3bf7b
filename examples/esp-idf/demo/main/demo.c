#include "demo.h"

#include <stdio.h>
#include <string.h>

#include "device.h"
#include "swarmface_text.h"
#include "verbs.h"

enum { BUTTON_POLL_MS = 30 }; /* longer than a switch bounces */

static const swarm_face *const BUILT_IN[DEMO_FACES] = {&swarm_face_nova, &swarm_face_pip,    &swarm_face_sage,
                                                       &swarm_face_lumi, &swarm_face_cinder, &swarm_face_miso};

static void note(const char *what, const char *cause) {
    char line[160];
    snprintf(line, sizeof line, "swarmface: %s%s", what, cause);
    device_serial_write_line(line);
}

static swarm_face choose_face(void) {
    swarm_face stored;
    swarm_error error = face_store_load(&stored);
    if (error == SWARM_ERROR_NO_FACE)
        note("showing the built-in face, as none has been uploaded", "");
    else if (error != SWARM_OK)
        note(stored.data ? "showing the upload before last: " : "showing the built-in face: ", swarm_error_text(error));
    return stored.data ? stored : swarm_face_nova;
}

static void start_face(demo *app) {
    swarm_esp32_stop(&app->live);
    swarm_face face = choose_face();
    swarm_esp32_config config = swarm_esp32_on_board(&face, app->board);
    config.core.faces = app->built_in;
    config.core.face_count = DEMO_FACES;
    config.core.verbs = demo_verbs;
    config.core.verb_count = demo_verb_count;
    config.core.verb_user = app;
    config.may_use_fewer_particles = true;
    settings_apply(&app->chosen, &config);
    if (swarm_esp32_start(&app->live, &config) == SWARM_OK)
        swarm_text_init(app->live.face, app->text_memory, sizeof app->text_memory);
    swarm_esp32_show_card(&app->live, app->card_shown);
    app->needs_restart = false;
}

void demo_start(demo *app, swarm_board board) {
    memset(app, 0, sizeof *app); /* a compound literal might be built on the stack first */
    app->board = board;
    app->chosen = settings_load();
    for (size_t i = 0; i < DEMO_FACES; i++)
        app->built_in[i] = *BUILT_IN[i];
    start_face(app);
}

static void run_line(demo *app) {
    app->line[app->line_length] = '\0';
    app->line_length = 0;
    if (queues_a_demo_verb(app->line))
        snprintf(app->reply, sizeof app->reply, "error: the firmware's own commands cannot be queued");
    else if (app->live.face)
        swarm_command(app->live.face, app->line, app->reply, sizeof app->reply);
    if (app->needs_restart)
        start_face(app);
    if (!app->live.face)
        snprintf(app->reply, sizeof app->reply, "error: the face is not running: %s", app->live.cause);
    if (app->reply[0])
        device_serial_write_line(app->reply);
}

static void receive(demo *app, char byte) {
    bool overflowed = app->line_length > SWARM_LINE_BYTES;
    if (byte == '\n' || byte == '\r') {
        if (app->line_length > 0)
            run_line(app);
    } else if (byte == '\b' || byte == '\x7F') {
        app->line_length -= app->line_length > 0 && !overflowed;
    } else if (!overflowed) {
        /* A zero would hide the rest of the line, and what came before it might be a command. */
        app->line[app->line_length++] = byte ? byte : '?';
    }
}

static void watch_input(demo *app) {
    uint32_t now_ms = device_now_ms();
    if (now_ms - app->polled_ms < BUTTON_POLL_MS)
        return;
    app->polled_ms = now_ms;
    bool pressed = swarm_esp32_poll(&app->live);
    if (pressed && !app->was_pressed) {
        swarm_phase phase = swarm_get_phase(app->live.face);
        swarm_do(app->live.face, phase == SWARM_ASLEEP || phase == SWARM_FADING ? SWARM_WAKE : SWARM_TOGGLE);
    }
    app->was_pressed = pressed;
}

static void print_events(demo *app) {
    for (const char *event; app->live.face && (event = swarm_next_event(app->live.face));)
        device_serial_write_line(event);
}

void demo_poll(demo *app) {
    char bytes[128];
    size_t count = device_serial_read(bytes, sizeof bytes);
    for (size_t i = 0; i < count; i++)
        receive(app, bytes[i]);
    watch_input(app);
    print_events(app);
}
