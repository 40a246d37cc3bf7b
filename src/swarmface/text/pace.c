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
    RESUME_MS = 1200,    /* after speech, the wait for more before reading on */
    BUFFERED_MS = 700,   /* more waiting sound than this is not just silence in a speaker's buffer */
    LAST_WORDS_MS = 900, /* text this short that speech leaves over was said too */
    LONGEST_PHRASE_MS = 60000,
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

/* SWARM_IS_STOP or SWARM_IS_COMMA, unless more follows at once, as in "3.5" and "?!". */
static uint16_t punctuation_at(swarm_name text, size_t at, swarm_character character) {
    uint16_t kind = character.traits & (SWARM_IS_STOP | SWARM_IS_COMMA);
    if (kind == 0 || at + character.bytes == text.bytes)
        return kind;
    uint16_t next = swarm_read_character(swarm_text_after(text, at + character.bytes)).traits;
    bool is_joined = (next & (SWARM_IS_LETTER | SWARM_IS_DIGIT)) != 0 && (character.traits & SWARM_IS_WIDE) == 0;
    return is_joined || (next & SWARM_IS_STOP) != 0 ? 0 : kind;
}

/* Returns the time that is left over: at the end of the text, or of a sentence if it is to stop there. */
static int32_t move(swarm_pace *pace, swarm_name text, int32_t ms, bool stops) {
    pace->into_ms += ms;
    while (pace->place < text.bytes) {
        swarm_character character = swarm_read_character(swarm_text_after(text, pace->place));
        uint16_t punctuation = punctuation_at(text, pace->place, character);
        int32_t usual_ms = swarm_usual_ms(character);
        if (stops && punctuation == SWARM_IS_STOP)
            break;
        if (pace->into_ms < usual_ms)
            return 0;
        pace->place = (uint16_t)(pace->place + character.bytes);
        pace->into_ms -= usual_ms;
        pace->left_ms = pace->place < text.bytes ? pace->left_ms - usual_ms : 0;
        pace->past_stop_ms = punctuation != 0 ? 0 : pace->past_stop_ms + usual_ms;
    }
    int32_t over_ms = swarm_min(pace->into_ms, ms);
    pace->into_ms -= over_ms;
    return over_ms;
}

/* How far from where it is thought to be the speech may really be. */
SWARM_APART int32_t doubt_ms(const swarm_pace *pace) {
    return swarm_min(350 + pace->said_ms * 2 / 5, EARLIEST_MS);
}

static void learn_tempo(swarm_pace *pace, int32_t error_ms) {
    if (pace->heard_ms >= 1000) {
        int32_t tempo_q8 = swarm_clamp((pace->said_ms + error_ms) * 256 / pace->heard_ms, 128, FASTEST_Q8);
        pace->quicker_q8 = swarm_mix(pace->quicker_q8, tempo_q8 - 256, SWARM_ONE * 2 / 3);
    }
    pace->said_ms = pace->heard_ms = pace->missed_pauses = 0;
}

/* The speech is at some punctuation: the likeliest of the last and those to come, if any is near enough. */
static void pause_at_punctuation(swarm_pace *pace, swarm_name text) {
    int32_t early_ms = pace->early_ms + PAUSE_MS;
    int32_t behind_ms = pace->past_stop_ms + pace->into_ms;
    bool was_passed = behind_ms - pace->early_ms < pace->said_ms - PAUSE_MS; /* since the last pause */
    int32_t least = was_passed ? swarm_min(2 * swarm_abs(early_ms - behind_ms), doubt_ms(pace)) : doubt_ms(pace);
    int32_t best_ms = -behind_ms;
    int32_t mark_ms = 0;
    int32_t ahead_ms = -pace->into_ms;
    for (size_t at = pace->place; at < text.bytes && ahead_ms + early_ms < least;) {
        swarm_character character = swarm_read_character(swarm_text_after(text, at));
        uint16_t punctuation = punctuation_at(text, at, character);
        int32_t cost = swarm_abs(ahead_ms + early_ms) * (punctuation == SWARM_IS_STOP ? 1 : 2);
        if (punctuation != 0 && cost < least + (punctuation == SWARM_IS_STOP ? PAUSE_MS : 0)) {
            least = cost;
            best_ms = ahead_ms;
            mark_ms = swarm_usual_ms(character);
        }
        if (mark_ms > 0 && punctuation == SWARM_IS_STOP) /* a sentence is never skipped */
            break;
        ahead_ms += swarm_usual_ms(character);
        at += character.bytes;
    }
    if (mark_ms == 0 && least == doubt_ms(pace))
        return;
    learn_tempo(pace, best_ms + early_ms);
    pace->early_ms = mark_ms > 0 ? 0 : behind_ms;
    move(pace, text, mark_ms > 0 ? best_ms + mark_ms : 0, false);
}

/* The speed at which the text would end with the sound, if it seems that all of that has been fed; else 0. */
static int32_t fitting_speed_q8(const swarm_pace *pace, uint32_t waiting_ms) {
    if (waiting_ms == 0)
        return 0;
    uint32_t speed = (uint32_t)swarm_max(pace->left_ms - pace->into_ms + pace->early_ms, 0) * 256 / waiting_ms;
    int32_t fastest_q8 = pace->unfed_ms >= ALL_FED_MS ? FASTEST_Q8 : 256 + pace->quicker_q8;
    return speed <= (uint32_t)fastest_q8 ? swarm_max((int32_t)speed, SLOWEST_Q8) : 0;
}

static void follow_speech(swarm_pace *pace, swarm_name text, const swarm_hearing *hearing, int32_t ms) {
    bool is_paused = hearing->silent_ms >= PAUSE_MS;
    if (is_paused && !pace->is_paused && pace->was_spoken)
        pause_at_punctuation(pace, text);
    pace->is_paused = is_paused;
    pace->was_spoken = true;
    pace->quiet_ms = 0;
    if (is_paused)
        return;
    int32_t fitting_q8 = fitting_speed_q8(pace, hearing->waiting_ms);
    int32_t said_ms = (ms * (fitting_q8 > 0 ? fitting_q8 : 256 + pace->quicker_q8) + 128) / 256;
    if (pace->heard_ms < LONGEST_PHRASE_MS) {
        pace->said_ms += said_ms;
        pace->heard_ms += ms;
    }
    pace->early_ms -= said_ms;
    if (pace->early_ms >= 0)
        return;
    /* Sound of a known length leaves less in doubt, and a speaker who does not pause is soon not waited for. */
    bool is_patient = -pace->early_ms < doubt_ms(pace) >> (pace->missed_pauses + (fitting_q8 > 0));
    int32_t over_ms = move(pace, text, -pace->early_ms, true);
    if (over_ms > 0 && !is_patient && pace->place < text.bytes) {
        pace->missed_pauses = (uint8_t)swarm_min(pace->missed_pauses + 1, 8);
        over_ms = move(pace, text, over_ms + STOP_MS, false);
    }
    pace->early_ms = pace->place < text.bytes ? -over_ms : 0;
}

void swarm_pace_advance(swarm_pace *pace, swarm_name text, const swarm_hearing *hearing, uint32_t step_ms) {
    int32_t ms = step_ms < LONGEST_STEP_MS ? (int32_t)step_ms : LONGEST_STEP_MS;
    pace->unfed_ms = hearing->fed_ms == pace->fed_ms ? swarm_aged(pace->unfed_ms, step_ms) : 0;
    pace->fed_ms = hearing->fed_ms;
    if (hearing->is_speaking) {
        follow_speech(pace, text, hearing, ms);
        return;
    }
    bool is_more_coming = hearing->waiting_ms > BUFFERED_MS;
    if (pace->was_spoken && !is_more_coming && pace->quiet_ms == 0 && pace->left_ms <= LAST_WORDS_MS)
        move(pace, text, LAST_WORDS_MS, false);
    pace->quiet_ms = swarm_aged(pace->quiet_ms, step_ms);
    /* Text often comes before its sound, which will then start from the first word that was not heard. */
    if (pace->quiet_ms >= (is_more_coming ? EARLIEST_MS : pace->was_spoken ? RESUME_MS : 0U))
        pace->early_ms = swarm_clamp(pace->early_ms + ms - move(pace, text, ms, false), 0, EARLIEST_MS);
}
