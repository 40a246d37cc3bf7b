#include "pace.h"

#include "../actor/ease.h"

enum {
    LETTER_MS = 60,
    ABJAD_LETTER_MS = 90, /* Hebrew and Arabic leave out vowels */
    SYLLABLE_MS = 210,    /* a Chinese character, a Korean one or a digit */
    KANA_MS = 125,
    COMMA_MS = 160,
    STOP_MS = 260,

    LONGEST_STEP_MS = 2000,
    ALL_FED_MS = 200, /* with no more sound for this long, what is waiting may be all of it... */
    FASTEST_Q8 = 460, /* ...unless the text would then be said faster than this */
    SLOWEST_Q8 = 96,
    PAUSE_MS = 130,      /* a silence this long is punctuation */
    PULL_MS = 800,       /* how far it pulls the place */
    RESUME_MS = 1200,    /* after speech, the wait for more before reading on */
    LAST_WORDS_MS = 900, /* text this short that speech leaves over was said too */
    EARLIEST_MS = 5000
};

int32_t swarm_usual_ms(swarm_character character) {
    bool is_kana = character.code - 0x3040 < 0xC0;
    bool is_hangul = character.code - 0xAC00 < 0x2C00;
    if ((character.traits & SWARM_IS_UNSEEN) != 0 || character.code == '[')
        return 0;
    if ((character.traits & (SWARM_IS_STOP | SWARM_IS_COMMA)) != 0)
        return (character.traits & SWARM_IS_STOP) != 0 ? STOP_MS : COMMA_MS;
    if ((character.traits & (SWARM_IS_WIDE | SWARM_IS_DIGIT)) != 0 || is_hangul)
        return is_kana ? KANA_MS : SYLLABLE_MS;
    return (character.traits & SWARM_IS_LEFTWARD) != 0 ? ABJAD_LETTER_MS : LETTER_MS;
}

void swarm_pace_add(swarm_pace *pace, swarm_name more) {
    while (more.bytes > 0) {
        swarm_character character = swarm_read_character(more);
        pace->left_ms += swarm_usual_ms(character);
        more = swarm_text_after(more, character.bytes);
    }
}

static bool is_punctuation(swarm_character character) {
    return (character.traits & (SWARM_IS_STOP | SWARM_IS_COMMA)) != 0;
}

/* Returns the time that was used, which is less at the end of the text. */
static int32_t move(swarm_pace *pace, swarm_name text, int32_t ms) {
    pace->into_ms += ms;
    while (pace->place < text.bytes) {
        swarm_character character = swarm_read_character(swarm_text_after(text, pace->place));
        int32_t usual_ms = swarm_usual_ms(character);
        if (pace->into_ms < usual_ms)
            return ms;
        pace->place = (uint16_t)(pace->place + character.bytes);
        pace->into_ms -= usual_ms;
        pace->left_ms -= usual_ms;
        pace->past_stop_ms = is_punctuation(character) ? 0 : pace->past_stop_ms + usual_ms;
    }
    ms -= pace->into_ms;
    pace->into_ms = pace->left_ms = 0;
    return swarm_max(ms, 0);
}

/* The speech is at some punctuation: the next, or the last, whichever is nearer. */
static void pull_to_stop(swarm_pace *pace, swarm_name text) {
    int32_t back_ms = pace->past_stop_ms + pace->into_ms - pace->early_ms;
    int32_t ahead_ms = -pace->into_ms;
    for (size_t at = pace->place; at < text.bytes && ahead_ms < PULL_MS;) {
        swarm_character character = swarm_read_character(swarm_text_after(text, at));
        if (is_punctuation(character) && ahead_ms + pace->early_ms < swarm_abs(back_ms)) {
            move(pace, text, ahead_ms + swarm_usual_ms(character));
            pace->early_ms = 0;
            return;
        }
        ahead_ms += swarm_usual_ms(character);
        at += character.bytes;
    }
    if (swarm_abs(back_ms) < PULL_MS)
        pace->early_ms += back_ms;
}

static int32_t speed_q8(const swarm_pace *pace, uint32_t waiting_ms) {
    if (waiting_ms == 0)
        return 256;
    uint32_t speed = (uint32_t)swarm_max(pace->left_ms - pace->into_ms + pace->early_ms, 0) * 256 / waiting_ms;
    return speed <= (pace->unfed_ms >= ALL_FED_MS ? FASTEST_Q8 : 256U) ? swarm_max((int32_t)speed, SLOWEST_Q8) : 256;
}

static void follow_speech(swarm_pace *pace, swarm_name text, const swarm_hearing *hearing, int32_t ms) {
    bool is_paused = hearing->silent_ms >= PAUSE_MS;
    if (is_paused && !pace->is_paused)
        pull_to_stop(pace, text);
    pace->is_paused = is_paused;
    pace->was_spoken = true;
    pace->quiet_ms = 0;
    int32_t said_ms = is_paused ? 0 : (ms * speed_q8(pace, hearing->waiting_ms) + 128) / 256;
    int32_t caught_up_ms = swarm_min(said_ms, pace->early_ms);
    pace->early_ms -= caught_up_ms;
    move(pace, text, said_ms - caught_up_ms);
}

void swarm_pace_advance(swarm_pace *pace, swarm_name text, const swarm_hearing *hearing, uint32_t step_ms) {
    int32_t ms = step_ms < LONGEST_STEP_MS ? (int32_t)step_ms : LONGEST_STEP_MS;
    pace->unfed_ms = hearing->fed_ms == pace->fed_ms ? swarm_aged(pace->unfed_ms, step_ms) : 0;
    pace->fed_ms = hearing->fed_ms;
    if (hearing->is_speaking) {
        follow_speech(pace, text, hearing, ms);
        return;
    }
    if (pace->was_spoken && pace->quiet_ms == 0 && pace->left_ms <= LAST_WORDS_MS)
        move(pace, text, LAST_WORDS_MS);
    pace->quiet_ms = swarm_aged(pace->quiet_ms, step_ms);
    /* Text often comes before its sound, which will then start from the first word that was not heard. */
    if (!pace->was_spoken || pace->quiet_ms >= RESUME_MS)
        pace->early_ms = swarm_min(pace->early_ms + move(pace, text, ms), EARLIEST_MS);
}
