#include "service.h"

#include <stdio.h>
#include <string.h>

#include "cli/input.h"
#include "cli/scene/faces.h"
#include "loop.h"
#include "swarmface/api/line.h"
#include "swarmface_text.h"

/* ---- Commands ---- */

/* The line's first word. `rest` is left after it. */
static swarm_name verb_of(const char *line, swarm_line *rest) {
    return swarm_line_open(rest, line) ? swarm_line_word(rest) : swarm_name_of(NULL);
}

static void answer_with(char reply[SWARM_REPLY_BYTES], const char *cause) {
    snprintf(reply, SWARM_REPLY_BYTES, "%s%s", cause ? "error: " : "ok", cause ? cause : "");
}

/* The face's own events stay on, and each client chooses whether to hear of them. False for any other command. */
static bool switch_events(const char *line, char reply[SWARM_REPLY_BYTES], bool *wants_events) {
    swarm_line rest;
    swarm_name verb = verb_of(line, &rest);
    bool is_queued = swarm_name_is(verb, "queue");
    while (swarm_name_is(verb, "queue"))
        verb = swarm_line_word(&rest);
    if (!swarm_name_is(verb, "events"))
        return false;
    swarm_name choice = swarm_line_word(&rest);
    bool is_on = swarm_name_is(choice, "on");
    if (is_queued) {
        answer_with(reply, "events cannot be queued");
    } else if (!wants_events) {
        answer_with(reply, "events come on the WebSocket /live, from GET /events, and on MQTT's topic \"event\"");
    } else if ((!is_on && !swarm_name_is(choice, "off")) || swarm_line_word(&rest).bytes > 0) {
        answer_with(reply, "usage: events on|off");
    } else {
        *wants_events = is_on;
        answer_with(reply, NULL);
    }
    return true;
}

static swarm_error act_reply(swarm *face, const char *text) {
    swarm_error error = swarm_reply(face, text, strlen(text));
    return error == SWARM_OK ? swarm_reply_end(face) : error;
}

/* A message from an assistant is often longer than a board's line, so these take as much as their C calls do. False
 * for any other command. */
static bool run_long_text(stage *playing, const char *line, char reply[SWARM_REPLY_BYTES]) {
    if (strlen(line) <= SWARM_LINE_BYTES)
        return false;
    g_autofree char *start = g_strndup(line, SWARM_LINE_BYTES);
    swarm_line rest;
    swarm_name verb = verb_of(start, &rest);
    if (verb.bytes == 0 || rest.at == rest.end)
        return false;
    g_autofree char *text = g_strstrip(g_strdup(line + (rest.at - start)));
    char cause[SOUND_CAUSE_BYTES];
    swarm_error error;
    if (swarm_name_is(verb, "speak"))
        error = stage_speak(playing, text, cause) ? SWARM_OK : SWARM_ERROR_COMMAND;
    else if (swarm_name_is(verb, "reply"))
        error = act_reply(playing->face, text);
    else if (swarm_name_is(verb, "caption"))
        error = swarm_caption(playing->face, text);
    else if (swarm_name_is(verb, "show"))
        error = swarm_show(playing->face, text);
    else
        return false;
    if (error == SWARM_OK)
        settings_note(&playing->settings, line, playing->now_ms);
    answer_with(reply, error == SWARM_OK ? NULL : error == SWARM_ERROR_COMMAND ? cause : swarm_error_text(error));
    return true;
}

void service_command(service *served, const char *line, GString *answers, bool *wants_events) {
    stage *playing = &served->player.stage;
    char reply[SWARM_REPLY_BYTES];
    if (!switch_events(line, reply, wants_events) && !run_long_text(playing, line, reply))
        stage_command(playing, line, reply);
    g_autofree char *answer = g_utf8_make_valid(reply, -1);
    if (*answer)
        g_string_append_printf(answers, "%s\n", answer);
}

bool service_run_lines(service *served, char **lines, GString *answers, bool *wants_events) {
    gint64 began_us = g_get_monotonic_time();
    for (const char *line; (line = cli_next_line(lines));) {
        service_command(served, line, answers, wants_events);
        if (!loop_has_time(began_us))
            break;
    }
    return **lines == '\0';
}

bool service_push_sound(service *served, const sound *piece) {
    speech *speaker = &served->player.stage.speech;
    if (speech_pushed_ms(speaker) + sound_ms(piece->format, piece->samples) > SERVICE_SOUND_LIMIT_S * 1000)
        return false;
    speech_push(speaker, piece);
    return true;
}

/* ---- Status ---- */

/* What was last given to a command that has a lasting effect, as `read` takes it off the line; or else `usual`. */
static char *setting_of(const stage *playing, const char *verb, swarm_name (*read)(swarm_line *), const char *usual) {
    for (size_t kind = 0; kind < SETTING_KINDS; kind++) {
        const char *line = playing->settings.lines[kind];
        g_autofree char *start = g_strndup(line ? line : "", SWARM_LINE_BYTES);
        swarm_line rest;
        if (swarm_name_is(verb_of(start, &rest), verb)) {
            swarm_name value = swarm_name_unquoted(read(&rest));
            return g_utf8_make_valid(value.bytes > 0 ? value.text : "", (gssize)value.bytes);
        }
    }
    return g_strdup(usual);
}

static void add_settings(json_t *status, const stage *playing, const char *sign) {
    const char *face = faces_view(playing->faces->pdata[playing->faces->len - 1]).name;
    g_autofree char *typed_palette = setting_of(playing, "palette", swarm_line_colour, "picture");
    g_autofree char *palette = g_ascii_strdown(typed_palette, -1);
    g_autofree char *brightness = setting_of(playing, "brightness", swarm_line_word, "100");
    g_autofree char *message = setting_of(playing, "show", swarm_line_text, "");
    json_object_set_new(status, "face", json_string(face ? face : "custom"));
    json_object_set_new(status, "palette", json_string(palette));
    json_object_set_new(status, "brightness", json_integer(g_ascii_strtoll(brightness, NULL, 10)));
    json_object_set_new(status, "message", json_string(strcmp(sign, "text") == 0 ? message : ""));
}

json_t *service_status(service *served) {
    static const char *const phases[] = {[SWARM_HOLDING] = "holding",
                                         [SWARM_FLYING] = "flying",
                                         [SWARM_FORMING] = "forming",
                                         [SWARM_FADING] = "fading",
                                         [SWARM_ASLEEP] = "asleep"};
    stage *playing = &served->player.stage;
    swarm_snapshot now = swarm_get_snapshot(playing->face);
    json_t *status =
        json_pack("{ss ss ss ss sb sb}", "phase", phases[now.phase], "emotion", now.emotion, "state", now.state, "sign",
                  now.sign, "speaking", now.speaking, "busy", now.speaking || !stage_is_silent(playing));
    add_settings(status, playing, now.sign);
    const struct {
        const char *name;
        json_int_t value;
    } numbers[] = {{"emotion_amount", now.emotion_amount},
                   {"gaze_x", now.gaze_x},
                   {"gaze_y", now.gaze_y},
                   {"turn", now.turn},
                   {"nod", now.nod},
                   {"tilt", now.tilt},
                   {"mouth_open", now.mouth_open},
                   {"formed", now.formed},
                   {"speech_started", now.speech_started},
                   {"speech_ended", now.speech_ended},
                   {"timer_ended", now.timer_ended},
                   {"face_released", now.face_released},
                   {"width", playing->config.width},
                   {"height", playing->config.height},
                   {"frames", (json_int_t)served->frames},
                   {"clients", served->clients},
                   {"sound_waiting_ms", (json_int_t)speech_pushed_ms(&playing->speech)}};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        json_object_set_new(status, numbers[i].name, json_integer(numbers[i].value));
    return status;
}
