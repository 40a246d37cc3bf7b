#include "follow.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#include "feed.h"
#include "integrations/common/swarm_assistant.h"

enum {
    DEFAULT_PORT = 6055,
    TIMER_LIMIT = 32,
    OVERDUE_MS = 3000,       /* a timer that has not rung by then was cancelled unseen */
    REPLY_OVERRUN_MS = 2500, /* a reply that is still being acted this long after its sound was cut short */
};

typedef struct {
    char *id, *name;
    gint64 ends_ms;
} countdown;

struct follower {
    stage *playing;
    feed *events;
    swarm_assistant assistant;
    swarm_assistant_view view;
    GArray *timers;     /* of countdown */
    bool expects_idle;  /* something has happened that ends with the event "idle" */
    gint64 finished_ms; /* when the last reply's sound ended; 0 once that has been dealt with */
};

static gint64 clock_ms(void) {
    return g_get_monotonic_time() / 1000;
}

static const char *text_of(const json_t *data, const char *key) {
    const char *text = json_string_value(json_object_get(data, key));
    return text ? text : "";
}

/* A reply may be longer than a caption, and its start is better than nothing. */
static void tell(follower *mirror, swarm_assistant_event event, const char *text) {
    g_autofree char *start = g_strndup(text, SWARM_CAPTION_BYTES);
    const char *end;
    g_utf8_validate(start, -1, &end);
    start[end - start] = '\0';
    swarm_assistant_tell(&mirror->assistant, event, start, mirror->playing->now_ms);
}

/* ---- Timers, which are told once and counted here ---- */

static void clear_countdown(void *item) {
    countdown *timer = item;
    g_free(timer->id);
    g_free(timer->name);
}

static void forget_timer(follower *mirror, const json_t *data) {
    for (guint i = mirror->timers->len; i-- > 0;)
        if (strcmp(g_array_index(mirror->timers, countdown, i).id, text_of(data, "id")) == 0)
            g_array_remove_index(mirror->timers, i);
}

static void on_timer_set(follower *mirror, const json_t *data) {
    forget_timer(mirror, data);
    double seconds = MIN(json_number_value(json_object_get(data, "seconds_left")), SWARM_TIMER_SECONDS);
    mirror->expects_idle |= seconds <= 0;
    if (seconds <= 0 || mirror->timers->len >= TIMER_LIMIT)
        return;
    countdown timer = {g_strdup(text_of(data, "id")), g_strdup(text_of(data, "name")),
                       clock_ms() + (gint64)(seconds * 1000)};
    g_array_append_val(mirror->timers, timer);
}

static void on_timer_ringing(follower *mirror, const json_t *data) {
    forget_timer(mirror, data);
    tell(mirror, SWARM_ASSISTANT_RINGING, text_of(data, "name"));
}

static swarm_assistant_timer soonest_timer(follower *mirror) {
    swarm_assistant_timer soonest = {0};
    for (guint i = mirror->timers->len; i-- > 0;) {
        const countdown *timer = &g_array_index(mirror->timers, countdown, i);
        gint64 left_ms = timer->ends_ms - clock_ms();
        if (left_ms < -OVERDUE_MS)
            g_array_remove_index(mirror->timers, i);
        else
            swarm_assistant_prefer_timer(
                &soonest, (swarm_assistant_timer){timer->name, (uint32_t)((MAX(left_ms, 0) + 999) / 1000), false});
    }
    return soonest;
}

/* ---- The other events ---- */

static void on_snapshot(follower *mirror, const json_t *data) {
    mirror->view.is_muted = json_is_true(json_object_get(data, "muted"));
    mirror->view.is_offline = json_is_false(json_object_get(data, "ha_connected"));
}

static void on_listening(follower *mirror, const json_t *data) {
    (void)data;
    mirror->view.is_offline = mirror->view.is_playing = mirror->expects_idle = false;
    tell(mirror, SWARM_ASSISTANT_LISTENING, "");
}

static void on_heard(follower *mirror, const json_t *data) {
    tell(mirror, SWARM_ASSISTANT_HEARD, text_of(data, "text"));
}

static void on_thinking(follower *mirror, const json_t *data) {
    (void)data;
    tell(mirror, SWARM_ASSISTANT_THINKING, "");
}

static void on_reply(follower *mirror, const json_t *data) {
    mirror->view.is_offline = false;
    mirror->finished_ms = 0;
    tell(mirror, SWARM_ASSISTANT_REPLYING, text_of(data, "text"));
}

static void on_speaking(follower *mirror, const json_t *data) {
    if (mirror->assistant.stage != SWARM_TURN_REPLYING)
        on_reply(mirror, data);
    mirror->view.is_playing = true;
}

static void on_finished(follower *mirror, const json_t *data) {
    (void)data;
    if (mirror->view.is_playing)
        mirror->finished_ms = clock_ms();
    mirror->view.is_playing = false;
    tell(mirror, SWARM_ASSISTANT_ENDED, "");
}

/* Some versions tell of a cancelled timer only by an "idle" that nothing else explains. They do not say which it was,
 * and no countdown is better than a wrong one. */
static void on_idle(follower *mirror, const json_t *data) {
    if (!mirror->expects_idle && mirror->assistant.stage != SWARM_TURN_LISTENING && !mirror->view.is_playing)
        g_array_set_size(mirror->timers, 0);
    mirror->expects_idle = false;
    tell(mirror, SWARM_ASSISTANT_TOUCHED, "");
    on_finished(mirror, data);
}

static void on_error(follower *mirror, const json_t *data) {
    mirror->view.is_playing = false;
    tell(mirror, SWARM_ASSISTANT_FAILED, text_of(data, "reason"));
}

static void on_disconnected(follower *mirror, const json_t *data) {
    (void)data;
    mirror->view.is_offline = true;
    mirror->view.is_playing = false;
}

static void on_zeroconf(follower *mirror, const json_t *data) {
    mirror->view.is_offline = strcmp(text_of(data, "status"), "connected") != 0;
}

/* Early versions send this with no data, and only on muting. */
static void on_muted(follower *mirror, const json_t *data) {
    mirror->view.is_muted = !json_is_false(json_object_get(data, "muted"));
}

static void on_volume(follower *mirror, const json_t *data) {
    const json_t *volume = json_object_get(data, "volume");
    if (json_is_number(volume))
        swarm_show_level(mirror->playing->face, (int)lround(CLAMP(json_number_value(volume), 0, 1) * 100), "volume");
}

static const struct {
    const char *name;
    void (*act)(follower *mirror, const json_t *data);
    bool leads_to_idle;
} events[] = {
    {"snapshot", on_snapshot, false},
    {"wake_word_detected", on_listening, false},
    {"listening", on_listening, false},
    {"stt_text", on_heard, false},
    {"thinking", on_thinking, false},
    {"tts_text", on_reply, false},
    {"tts_speaking", on_speaking, false},
    {"tts_finished", on_finished, true},
    {"idle", on_idle, false},
    {"pipeline_error", on_error, true},
    {"disconnected", on_disconnected, false},
    {"zeroconf", on_zeroconf, false},
    {"muted", on_muted, true},
    {"media_player_playing", NULL, true},
    {"volume_changed", on_volume, false},
    {"timer_ticking", on_timer_set, false},
    {"timer_updated", on_timer_set, false},
    {"timer_ringing", on_timer_ringing, true},
};

static void read_event(void *user, const char *text) {
    follower *mirror = user;
    follow_update(mirror);
    if (!text) {
        on_disconnected(mirror, NULL);
        tell(mirror, SWARM_ASSISTANT_TOUCHED, "");
        g_array_set_size(mirror->timers, 0);
        return;
    }
    json_auto_t *message = json_loads(text, 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++) {
        if (strcmp(events[i].name, text_of(message, "event")) != 0)
            continue;
        if (events[i].act)
            events[i].act(mirror, json_object_get(message, "data"));
        mirror->expects_idle |= events[i].leads_to_idle;
    }
}

void follow_update(follower *mirror) {
    swarm_assistant *assistant = &mirror->assistant;
    if (assistant->face != mirror->playing->face) { /* a resized window has a new face, which must be told again */
        assistant->face = mirror->playing->face;
        assistant->state = "";
    }
    if (mirror->finished_ms && clock_ms() - mirror->finished_ms >= REPLY_OVERRUN_MS) {
        mirror->finished_ms = 0;
        if (swarm_is_replying(assistant->face) && !speech_is_busy(&mirror->playing->speech))
            swarm_do(assistant->face, SWARM_HUSH);
    }
    mirror->view.timer = soonest_timer(mirror);
    swarm_assistant_update(assistant, &mirror->view, mirror->playing->now_ms);
}

cli_status follow_open(follower **opened, stage *playing, const char *url) {
    follower *mirror = *opened = g_new(follower, 1);
    *mirror = (follower){.playing = playing,
                         .events = feed_new(url, DEFAULT_PORT, read_event, mirror),
                         .assistant.shows_captions = true,
                         .timers = g_array_new(FALSE, FALSE, sizeof(countdown))};
    g_array_set_clear_func(mirror->timers, clear_countdown);
    return mirror->events ? CLI_DONE : cli_misuse("--follow takes an address such as ws://localhost:%d", DEFAULT_PORT);
}

void follow_free(follower *mirror) {
    g_clear_pointer(&mirror->events, feed_free);
    g_array_unref(mirror->timers);
    g_free(mirror);
}
