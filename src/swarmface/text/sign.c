#include "sign.h"

#include "unicode.h"

enum {
    SECOND_MS = 1000,
    MINUTE_MS = 60 * SECOND_MS,
    DAY_MS = 24 * 60 * MINUTE_MS,
    LEVEL_MS = 2000,
    FULL_RING = 1 << 13
};

/* Returns whether it is another sign than before. */
static bool replace(swarm_sign *sign, swarm_sign_kind kind, uint8_t icon, swarm_name words) {
    bool is_new = swarm_store_text(sign->words, &sign->words_bytes, words);
    if (!is_new && sign->kind == kind && sign->icon == icon)
        return false;
    /* A program that keeps a reading up to date should not keep the volume from being seen. */
    if (sign->kind != kind)
        sign->level_ms = 0;
    sign->kind = kind;
    sign->icon = icon;
    sign->is_ringing = false;
    sign->edition++;
    return true;
}

void swarm_sign_set(swarm_sign *sign, swarm_sign_kind kind, uint8_t icon, swarm_name words) {
    replace(sign, kind, icon, words);
    if (kind == SWARM_SIGN_NONE)
        sign->level_ms = 0;
}

void swarm_sign_set_clock(swarm_sign *sign, int32_t minutes, int32_t second) {
    bool is_new = replace(sign, SWARM_SIGN_CLOCK, 0, swarm_name_of("")) || sign->is_local;
    int32_t time_ms = minutes * MINUTE_MS + swarm_max(second, 0) * SECOND_MS;
    int32_t ahead_ms = (sign->time_ms - time_ms + DAY_MS) % DAY_MS;
    /* Whole seconds are up to a second behind, and a message takes a moment more. */
    if (is_new || ahead_ms >= (second < 0 ? MINUTE_MS : 2 * SECOND_MS))
        sign->time_ms = time_ms;
    sign->is_local = false;
}

void swarm_sign_set_local_clock(swarm_sign *sign) {
    replace(sign, SWARM_SIGN_CLOCK, 0, swarm_name_of(""));
    sign->is_local = true;
}

void swarm_sign_set_timer(swarm_sign *sign, uint32_t seconds, swarm_name label) {
    bool is_new = replace(sign, SWARM_SIGN_TIMER, 0, label);
    int32_t left_ms = (int32_t)seconds * SECOND_MS;
    bool agrees =
        seconds == 0 || sign->is_ringing ? left_ms == sign->time_ms : swarm_abs(left_ms - sign->time_ms) < SECOND_MS;
    if (!is_new && agrees)
        return;
    /* Nearly what is left corrects the timer that is running, and leaves its ring as it is. */
    bool is_correction = !is_new && !sign->is_ringing && swarm_abs(left_ms - sign->time_ms) < 3 * SECOND_MS;
    sign->timer_ms = is_correction ? swarm_max(sign->timer_ms, left_ms) : left_ms;
    sign->time_ms = left_ms;
    sign->is_ringing = false;
}

void swarm_sign_set_level(swarm_sign *sign, int amount, uint8_t icon) {
    sign->level_ms = LEVEL_MS;
    sign->level_amount = (uint8_t)swarm_clamp(amount, 0, 100);
    sign->level_icon = icon;
}

const char *swarm_sign_name(const swarm_sign *sign) {
    static const char *const names[] = {NULL, "text", "clock", "timer", "level", "icon"};
    return names[sign->level_ms > 0 ? SWARM_SIGN_LEVEL : sign->kind];
}

void swarm_sign_advance(swarm_sign *sign, uint32_t step_ms) {
    sign->level_ms = (uint16_t)(step_ms < sign->level_ms ? sign->level_ms - step_ms : 0);
    if (sign->kind == SWARM_SIGN_CLOCK && sign->is_local) {
        int32_t time_ms = sign->lend_time != NULL ? sign->lend_time(sign->time_user) : -1;
        sign->time_ms = time_ms < 0 ? -1 : time_ms % DAY_MS;
    } else if (sign->kind == SWARM_SIGN_CLOCK) {
        sign->time_ms = (sign->time_ms + (int32_t)(step_ms % DAY_MS)) % DAY_MS;
    } else if (sign->kind == SWARM_SIGN_TIMER && !sign->is_ringing) {
        sign->is_ringing = step_ms >= (uint32_t)sign->time_ms;
        sign->time_ms = sign->is_ringing ? 0 : sign->time_ms - (int32_t)step_ms;
        if (sign->is_ringing) {
            sign->timers_ended++;
            sign->level_ms = 0;
        }
    }
}

static void add_two_digits(swarm_answer *digits, const char *before, int32_t number) {
    swarm_answer_add(digits, before);
    swarm_answer_add_number(digits, number / 10);
    swarm_answer_add_number(digits, number % 10);
}

static void write_timer(const swarm_sign *sign, swarm_answer *digits, swarm_message *message) {
    int32_t seconds = (sign->time_ms + SECOND_MS - 1) / SECOND_MS;
    swarm_answer_add_number(digits, seconds >= 3600 ? seconds / 3600 : seconds / 60);
    if (seconds >= 3600)
        add_two_digits(digits, ":", seconds / 60 % 60);
    add_two_digits(digits, ":", seconds % 60);
    int32_t unit_ms = sign->timer_ms / (INT32_MAX / FULL_RING) + 1;
    message->is_ringing = sign->is_ringing;
    message->fill_q13 =
        sign->time_ms == 0 ? FULL_RING : sign->time_ms / unit_ms * FULL_RING / (sign->timer_ms / unit_ms);
}

swarm_message swarm_sign_message(const swarm_sign *sign) {
    swarm_message message = {
        .kind = sign->kind, .icon = sign->icon, .words = {sign->words, sign->words_bytes}, .is_alone = sign->is_alone};
    swarm_answer digits = swarm_answer_start(message.digits, sizeof message.digits);
    if (sign->level_ms > 0) {
        message.kind = SWARM_SIGN_LEVEL;
        message.icon = sign->level_icon;
        message.words.bytes = 0;
        message.fill_q13 = sign->level_amount * FULL_RING / 100;
        swarm_answer_add_number(&digits, sign->level_amount);
    } else if (sign->kind == SWARM_SIGN_TIMER) {
        write_timer(sign, &digits, &message);
    } else if (sign->kind == SWARM_SIGN_CLOCK && sign->time_ms < 0) {
        swarm_answer_add(&digits, "--:--");
    } else if (sign->kind == SWARM_SIGN_CLOCK) {
        add_two_digits(&digits, "", sign->time_ms / MINUTE_MS / 60);
        add_two_digits(&digits, ":", sign->time_ms / MINUTE_MS % 60);
    }
    return message;
}
