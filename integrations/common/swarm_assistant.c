#include "swarm_assistant.h"

#include <stdio.h>
#include <string.h>

enum {
    ERROR_MS = 2500,
    SOUND_STARTS_MS = 5000, /* a media player must first fetch the reply */
    SOUND_GAP_MS = 400,
    LOST_TURN_MS = 120000, /* a turn whose end never came */
    RINGING_MS = 900000
};

static void set_caption(swarm_assistant *assistant, const char *text) {
    bool has_text = assistant->shows_captions && text[0] != '\0';
    if (has_text || assistant->has_caption)
        swarm_caption(assistant->face, has_text ? text : "");
    assistant->has_caption = has_text;
}

static void enter(swarm_assistant *assistant, swarm_turn_stage stage) {
    if (stage == assistant->stage)
        return;
    if (assistant->stage == SWARM_TURN_NONE && swarm_get_phase(assistant->face) >= SWARM_FADING)
        swarm_do(assistant->face, SWARM_WAKE);
    if (stage == SWARM_TURN_NONE || stage == SWARM_TURN_LISTENING || stage == SWARM_TURN_FAILED)
        set_caption(assistant, "");
    assistant->stage = stage;
    assistant->has_ended = assistant->has_played = false;
}

/* The name that swarm_snapshot gives to each of ours. */
static const char *sign_name(swarm_own_sign sign) {
    static const char *const names[] = {"none", "clock", "icon", "icon", "timer", "timer"};
    return names[sign];
}

static bool is_showing(const swarm_assistant *assistant, const char *sign) {
    return strcmp(swarm_get_snapshot(assistant->face).sign, sign) == 0;
}

/* Leaves alone any sign that the program has put in its place. */
static void hide_own_sign(swarm_assistant *assistant) {
    bool is_there = is_showing(assistant, sign_name(assistant->sign)) || is_showing(assistant, "level");
    if (assistant->sign != SWARM_OWN_SIGN_NONE && is_there)
        swarm_hide(assistant->face);
    assistant->sign = SWARM_OWN_SIGN_NONE;
}

static void stop_ringing(swarm_assistant *assistant) {
    if (assistant->sign != SWARM_OWN_SIGN_RINGING)
        return;
    hide_own_sign(assistant);
    assistant->is_sign_stale = true;
}

/* Nobody spoke, or another satellite answered. Neither is a fault. */
static bool is_harmless(const char *code) {
    return strcmp(code, "stt-no-text-recognized") == 0 || strcmp(code, "duplicate_wake_up_detected") == 0;
}

static void start_reply(swarm_assistant *assistant, const char *text) {
    set_caption(assistant, "");
    enter(assistant, SWARM_TURN_REPLYING);
    assistant->has_ended = false;
    if (!assistant->shows_captions || text[0] == '\0')
        return;
    swarm_reply(assistant->face, text, strlen(text));
    swarm_reply_end(assistant->face);
}

void swarm_assistant_tell(swarm_assistant *assistant, swarm_assistant_event event, const char *text, uint32_t now_ms) {
    text = text ? text : "";
    if (event != SWARM_ASSISTANT_ENDED || assistant->stage == SWARM_TURN_REPLYING)
        assistant->since_ms = now_ms;
    switch (event) {
    case SWARM_ASSISTANT_LISTENING:
        swarm_do(assistant->face, SWARM_HUSH); /* the last reply may have been cut short */
        stop_ringing(assistant);
        enter(assistant, SWARM_TURN_LISTENING);
        break;
    case SWARM_ASSISTANT_HEARD:
        enter(assistant, SWARM_TURN_THINKING);
        set_caption(assistant, text);
        break;
    case SWARM_ASSISTANT_THINKING:
        enter(assistant, SWARM_TURN_THINKING);
        break;
    case SWARM_ASSISTANT_REPLYING:
        start_reply(assistant, text);
        break;
    case SWARM_ASSISTANT_ENDED:
        assistant->has_ended = true;
        if (assistant->stage == SWARM_TURN_LISTENING || assistant->stage == SWARM_TURN_THINKING)
            enter(assistant, SWARM_TURN_NONE);
        break;
    case SWARM_ASSISTANT_FAILED:
        enter(assistant, is_harmless(text) ? SWARM_TURN_NONE : SWARM_TURN_FAILED);
        break;
    case SWARM_ASSISTANT_RINGING:
        if (swarm_show_timer(assistant->face, 0, text) != SWARM_OK)
            swarm_show_timer(assistant->face, 0, NULL);
        assistant->sign = SWARM_OWN_SIGN_RINGING;
        assistant->is_sign_stale = true;
        assistant->ringing_ms = now_ms;
        break;
    case SWARM_ASSISTANT_TOUCHED:
        stop_ringing(assistant);
        break;
    }
}

static bool is_among(const char *word, const char *const *words) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

void swarm_assistant_note_command(swarm_assistant *assistant, const char *verb, uint32_t now_ms) {
    static const char *const signs[] = {"show", "clock", "timer", "level", "icon", "hide", NULL};
    static const char *const calls_for_the_face[] = {"emotion", "reply", "caption", NULL};
    if (is_among(verb, signs))
        assistant->is_sign_stale = true;
    if (is_among(verb, calls_for_the_face) && assistant->stage == SWARM_TURN_NONE)
        assistant->since_ms = now_ms;
}

static bool is_turn_over(const swarm_assistant *assistant, const swarm_assistant_view *view, uint32_t quiet_ms) {
    if (assistant->stage == SWARM_TURN_FAILED)
        return quiet_ms >= ERROR_MS;
    if (assistant->stage == SWARM_TURN_REPLYING && assistant->has_ended)
        return quiet_ms >= (assistant->has_played ? SOUND_GAP_MS : SOUND_STARTS_MS);
    return view->is_offline || quiet_ms >= LOST_TURN_MS;
}

static void follow_turn(swarm_assistant *assistant, const swarm_assistant_view *view, uint32_t now_ms) {
    bool is_speaking = swarm_get_snapshot(assistant->face).speaking;
    if (assistant->stage == SWARM_TURN_REPLYING && (view->is_playing || is_speaking)) {
        assistant->has_played = true;
        assistant->since_ms = now_ms;
    }
    if (assistant->stage != SWARM_TURN_NONE && is_turn_over(assistant, view, now_ms - assistant->since_ms))
        enter(assistant, SWARM_TURN_NONE);

    static const char *const states[] = {"idle", "listening", "thinking", "speaking", "error"};
    const char *state = states[assistant->stage];
    if (assistant->stage == SWARM_TURN_NONE && view->is_muted)
        state = "muted";
    /* A long reply is streamed, and starts to play before its text comes. */
    if (assistant->stage == SWARM_TURN_THINKING && view->is_playing)
        state = states[SWARM_TURN_REPLYING];
    if (strcmp(state, assistant->state) != 0)
        swarm_set_state(assistant->face, state);
    assistant->state = state;
}

static swarm_own_sign wanted_sign(const swarm_assistant *assistant, const swarm_assistant_view *view, uint32_t now_ms) {
    if (assistant->sign == SWARM_OWN_SIGN_RINGING && now_ms - assistant->ringing_ms < RINGING_MS)
        return SWARM_OWN_SIGN_RINGING;
    if (view->timer.name)
        return view->timer.is_paused ? SWARM_OWN_SIGN_PAUSED : SWARM_OWN_SIGN_TIMER;
    if (view->is_offline)
        return SWARM_OWN_SIGN_OFFLINE;
    bool is_left_alone = assistant->stage == SWARM_TURN_NONE && assistant->clock_after_ms > 0 &&
                         now_ms - assistant->since_ms >= assistant->clock_after_ms;
    return is_left_alone && view->knows_time ? SWARM_OWN_SIGN_CLOCK : SWARM_OWN_SIGN_NONE;
}

static void show_timer(swarm_assistant *assistant, const swarm_assistant_timer *timer) {
    unsigned seconds = timer->seconds_left < SWARM_TIMER_SECONDS ? timer->seconds_left : SWARM_TIMER_SECONDS;
    assistant->timer_seconds = timer->seconds_left;
    if (!timer->is_paused) {
        swarm_show_timer(assistant->face, seconds, strlen(timer->name) <= SWARM_SIGN_BYTES ? timer->name : NULL);
        return;
    }
    char left[16];
    if (seconds < 3600)
        snprintf(left, sizeof left, "%u:%02u", seconds / 60, seconds % 60);
    else
        snprintf(left, sizeof left, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
    swarm_show_icon(assistant->face, "pause", left);
}

static void follow_signs(swarm_assistant *assistant, const swarm_assistant_view *view, uint32_t now_ms) {
    if (is_showing(assistant, "level"))
        return;
    bool is_free = is_showing(assistant, "none"), is_ours = is_showing(assistant, sign_name(assistant->sign));
    if (is_free || (assistant->sign == SWARM_OWN_SIGN_RINGING && !is_ours))
        assistant->sign = SWARM_OWN_SIGN_NONE;
    swarm_own_sign wanted = wanted_sign(assistant, view, now_ms);
    bool is_new = wanted != assistant->sign;
    /* The program's own sign gives way only to a timer that has just been set. */
    if (wanted == SWARM_OWN_SIGN_TIMER || wanted == SWARM_OWN_SIGN_PAUSED) {
        if (is_new || (is_ours && view->timer.seconds_left != assistant->timer_seconds))
            show_timer(assistant, &view->timer);
        assistant->sign = wanted;
    } else if (is_new && wanted != SWARM_OWN_SIGN_NONE && (is_free || is_ours)) {
        if (wanted == SWARM_OWN_SIGN_CLOCK)
            swarm_show_local_clock(assistant->face);
        else
            swarm_show_icon(assistant->face, "cloud-off", NULL);
        assistant->sign = wanted;
    } else if (is_new) {
        hide_own_sign(assistant);
    }
}

void swarm_assistant_update(swarm_assistant *assistant, const swarm_assistant_view *view, uint32_t now_ms) {
    if (!assistant->has_started) {
        assistant->has_started = true;
        assistant->since_ms = now_ms;
        assistant->state = "idle";
    }
    /* So that a face left alone for 49 days does not seem to have just been touched. */
    if (now_ms - assistant->since_ms > INT32_MAX)
        assistant->since_ms = now_ms - INT32_MAX;
    follow_turn(assistant, view, now_ms);
    if (!assistant->is_sign_stale)
        follow_signs(assistant, view, now_ms);
    assistant->is_sign_stale = false;
}

void swarm_assistant_prefer_timer(swarm_assistant_timer *best, swarm_assistant_timer other) {
    if (!best->name || (other.is_paused == best->is_paused ? other.seconds_left < best->seconds_left : best->is_paused))
        *best = other;
}
