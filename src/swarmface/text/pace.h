/* Keeps a place in a caption that moves with the speech, or at reading pace where there is none.
 *
 * Each character has a usual time. The place passes through those times at the speaker's tempo, or so as to end with
 * the sound that is still waiting. At the end of a sentence it waits a while for the speaker to pause. Each pause that
 * is heard puts it at the punctuation nearby, and teaches it the tempo. */
#ifndef SWARM_PACE_H
#define SWARM_PACE_H

#include "unicode.h"

/* What is being heard in one step. */
typedef struct {
    bool is_speaking;    /* pauses within speech included */
    uint32_t silent_ms;  /* since the last sound of it */
    uint32_t fed_ms;     /* a running total */
    uint32_t waiting_ms; /* of sound that is fed and not yet heard */
} swarm_hearing;

/* All zero at the start. Times are usual ones, unless they are said to be real. */
typedef struct {
    uint16_t place;       /* bytes of the text that have been said */
    int32_t into_ms;      /* the character there */
    int32_t left_ms;      /* from the start of that character to the end of the text */
    int32_t early_ms;     /* by which the place is thought to be ahead of the speech; negative while it waits */
    int32_t past_stop_ms; /* since the last punctuation */

    int32_t said_ms, heard_ms; /* since the last pause, usual and real */
    int32_t quicker_q8;        /* than usual, which the speaker is. It is kept for the next text */
    uint8_t missed_pauses;

    uint32_t fed_ms;
    uint32_t unfed_ms, quiet_ms; /* real: since sound was last fed, and since speech ended */
    bool was_spoken, is_paused;
} swarm_pace;

int32_t swarm_usual_ms(swarm_character character);

/* Counts text that has been added at the end. */
void swarm_pace_add(swarm_pace *pace, swarm_name more);

void swarm_pace_advance(swarm_pace *pace, swarm_name text, const swarm_hearing *hearing, uint32_t step_ms);

#endif
