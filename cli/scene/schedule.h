/* Which line of a script runs next, and when. Times count from the start of the script. */
#ifndef CLI_SCHEDULE_H
#define CLI_SCHEDULE_H

#include <stdbool.h>

#include "script.h"

/* All zero has nothing left to run. */
typedef struct {
    const script *script;
    GSequence *timed; /* the lines whose times are known, soonest first and then in the order written */
    GSList *waiting;  /* those that wait only for silence */
} schedule;

void schedule_start(schedule *plan, const script *lines);
void schedule_clear(schedule *plan);

/* When the next line is due. False if none has a time yet. */
bool schedule_peek(const schedule *plan, uint64_t *due_ms);

/* Takes that line, which is taken to run at its time. */
const script_line *schedule_take(schedule *plan);

/* The face has nothing more to say, so the waiting lines get their times. */
void schedule_hear_silence(schedule *plan, uint64_t now_ms);

bool schedule_is_done(const schedule *plan);

#endif
