/* Which sign has been asked for, and its running time. All of it is under the lock. */
#ifndef SWARM_SIGN_H
#define SWARM_SIGN_H

#include "font.h"

typedef enum {
    SWARM_SIGN_NONE = 0,
    SWARM_SIGN_TEXT,
    SWARM_SIGN_CLOCK,
    SWARM_SIGN_TIMER,
    SWARM_SIGN_LEVEL,
    SWARM_SIGN_ICON
} swarm_sign_kind;

enum { SWARM_DIGITS_BYTES = sizeof "99:59:59" };

/* What a sign says at one moment. */
typedef struct {
    swarm_sign_kind kind;
    uint8_t icon;                    /* a shape, or 0 */
    char digits[SWARM_DIGITS_BYTES]; /* of a clock, timer or level */
    swarm_name words;
    int32_t fill_q13; /* of the ring */
    bool is_alone, is_ringing;
} swarm_message;

typedef struct {
    swarm_sign_kind kind; /* never a level, which lies over it */
    uint8_t icon;
    uint16_t words_bytes;
    bool is_alone;
    uint32_t edition; /* rises when the kind, the icon or the words change */

    int32_t time_ms; /* since midnight, or -1; for a timer, what is left */
    int32_t timer_ms;
    bool is_local, is_ringing;
    uint32_t timers_ended;
    swarm_time_lender lend_time;
    void *time_user;

    uint16_t level_ms; /* left */
    uint8_t level_amount, level_icon;
    char words[SWARM_SIGN_BYTES];
} swarm_sign;

void swarm_sign_set(swarm_sign *sign, swarm_sign_kind kind, uint8_t icon, swarm_name words);

/* `second` is -1 if it is not known. */
void swarm_sign_set_clock(swarm_sign *sign, int32_t minutes, int32_t second);
void swarm_sign_set_local_clock(swarm_sign *sign);
void swarm_sign_set_timer(swarm_sign *sign, uint32_t seconds, swarm_name label);
void swarm_sign_set_level(swarm_sign *sign, int amount, uint8_t icon);

/* For the snapshot; NULL for none. */
const char *swarm_sign_name(const swarm_sign *sign);

void swarm_sign_advance(swarm_sign *sign, uint32_t step_ms);
swarm_message swarm_sign_message(const swarm_sign *sign);

#endif
