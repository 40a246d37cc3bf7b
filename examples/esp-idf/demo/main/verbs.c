#include "verbs.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "arguments.h"
#include "demo.h"
#include "device.h"

static const char ON_OR_OFF[] = "say on or off";

static bool read_switch(const char *arguments, uint8_t *on) {
    *on = strcasecmp(arguments, "on") == 0;
    return *on || strcasecmp(arguments, "off") == 0;
}

static bool read_number(const char *arguments, uint32_t least, uint32_t most, uint32_t *number) {
    return take_number(&arguments, number) && !*arguments && *number >= least && *number <= most;
}

/* Sets one field of the demo's settings, unless it cannot be saved. */
static swarm_error keep(demo *app, uint8_t *field, uint32_t value, char *text, size_t text_bytes) {
    uint8_t before = *field;
    if (value == before)
        return SWARM_OK;
    *field = (uint8_t)value;
    if (!settings_save(&app->chosen)) {
        *field = before;
        return refuse(text, text_bytes, "the setting could not be saved");
    }
    swarm_esp32_set_brightness(&app->live, app->chosen.brightness);
    app->needs_restart = field != &app->chosen.brightness;
    return SWARM_OK;
}

static swarm_error mend(demo *app, uint8_t *field, const char *arguments, char *text, size_t text_bytes) {
    uint8_t on;
    return read_switch(arguments, &on) ? keep(app, field, on, text, text_bytes) : refuse(text, text_bytes, ON_OR_OFF);
}

static swarm_error invert(void *user, const char *arguments, char *text, size_t text_bytes) {
    return mend(user, &((demo *)user)->chosen.invert, arguments, text, text_bytes);
}

static swarm_error swap_colours(void *user, const char *arguments, char *text, size_t text_bytes) {
    return mend(user, &((demo *)user)->chosen.swap_colours, arguments, text, text_bytes);
}

static swarm_error swap_bytes(void *user, const char *arguments, char *text, size_t text_bytes) {
    return mend(user, &((demo *)user)->chosen.swap_bytes, arguments, text, text_bytes);
}

static swarm_error mirror(void *user, const char *arguments, char *text, size_t text_bytes) {
    return mend(user, &((demo *)user)->chosen.mirror, arguments, text, text_bytes);
}

static swarm_error rotate(void *user, const char *arguments, char *text, size_t text_bytes) {
    demo *app = user;
    uint32_t degrees;
    if (!read_number(arguments, 0, 270, &degrees) || degrees % 90 != 0)
        return refuse(text, text_bytes, "rotate takes 0, 90, 180 or 270");
    return keep(app, &app->chosen.quarter_turns, degrees / 90, text, text_bytes);
}

static swarm_error brightness(void *user, const char *arguments, char *text, size_t text_bytes) {
    demo *app = user;
    uint32_t amount;
    if (!read_number(arguments, 1, 100, &amount))
        return refuse(text, text_bytes, "brightness takes 1 to 100; sleep puts the light out");
    return keep(app, &app->chosen.brightness, amount, text, text_bytes);
}

static swarm_error card(void *user, const char *arguments, char *text, size_t text_bytes) {
    demo *app = user;
    uint8_t on;
    if (!read_switch(arguments, &on))
        return refuse(text, text_bytes, ON_OR_OFF);
    app->card_shown = on;
    return swarm_esp32_show_card(&app->live, on);
}

static const char *on_off(uint8_t on) {
    return on ? "on" : "off";
}

static swarm_error status(void *user, const char *arguments, char *text, size_t text_bytes) {
    static const char *const PHASES[] = {[SWARM_HOLDING] = "holding",
                                         [SWARM_FLYING] = "flying",
                                         [SWARM_FORMING] = "forming",
                                         [SWARM_FADING] = "fading",
                                         [SWARM_ASLEEP] = "asleep"};
    demo *app = user;
    if (*arguments)
        return refuse(text, text_bytes, "status takes nothing");
    swarm_esp32_stats stats = swarm_esp32_get_stats(&app->live);
    swarm_snapshot now = swarm_get_snapshot(app->live.face);
    const settings *chosen = &app->chosen;
    snprintf(text, text_bytes,
             "phase=%s fps=%" PRIu32 ".%" PRIu32 " step_us=%" PRIu32 " draw_us=%" PRIu32 " send_us=%" PRIu32
             " sent_bytes=%" PRIu32 " free_heap=%" PRIu32
             " invert=%s swap-colours=%s swap-bytes=%s mirror=%s rotate=%d brightness=%d version=" SWARM_VERSION
             " speaking=%s sign=%s",
             PHASES[now.phase], stats.fps_x10 / 10, stats.fps_x10 % 10, stats.step_us, stats.draw_us, stats.send_us,
             stats.sent_bytes, device_free_heap(), on_off(chosen->invert), on_off(chosen->swap_colours),
             on_off(chosen->swap_bytes), on_off(chosen->mirror), chosen->quarter_turns * 90, chosen->brightness,
             now.speaking ? "yes" : "no", now.sign);
    return SWARM_OK;
}

static swarm_error echo(void *user, const char *arguments, char *text, size_t text_bytes) {
    (void)user;
    snprintf(text, text_bytes, "%s", arguments);
    return SWARM_OK;
}

static swarm_error upload_face(void *user, const char *arguments, char *text, size_t text_bytes) {
    demo *app = user;
    swarm_error error = upload_run(&app->transfer, arguments, text, text_bytes);
    app->needs_restart = app->transfer.face_changed;
    app->transfer.face_changed = false;
    return error;
}

const swarm_verb demo_verbs[] = {
    {"status", "", status},
    {"card", "on|off", card},
    {"invert", "on|off", invert},
    {"swap-colours", "on|off", swap_colours},
    {"swap-bytes", "on|off", swap_bytes},
    {"mirror", "on|off", mirror},
    {"rotate", "0|90|180|270", rotate},
    {"brightness", "AMOUNT", brightness},
    {"echo", "TEXT", echo},
    {"upload", "begin|data|end|erase ...", upload_face},
};
const size_t demo_verb_count = sizeof demo_verbs / sizeof *demo_verbs;

/* The core also takes quotes and no-break spaces, so here anything but a name's own letters parts two names. */
static bool take_name(const char **rest, const char *name) {
    const char *start = *rest;
    while (*start && *start != '#' && !isalpha((unsigned char)*start))
        start++;
    size_t length = strlen(name);
    if (strncasecmp(start, name, length) != 0 || isalpha((unsigned char)start[length]))
        return false;
    *rest = start + length;
    return true;
}

bool queues_a_demo_verb(const char *line) {
    bool is_queued = false;
    while (take_name(&line, "queue"))
        is_queued = true;
    for (size_t i = 0; i < demo_verb_count && is_queued; i++)
        if (take_name(&line, demo_verbs[i].name))
            return true;
    return false;
}
