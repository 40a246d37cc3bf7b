/* Runs a program that turns text into sound. No shell is involved, so the text can only ever be spoken. */
#ifndef CLI_SPEECH_ENGINE_H
#define CLI_SPEECH_ENGINE_H

#include <stdio.h>

#include "source.h"

/* Where the sound comes from. All zero for none. */
typedef struct {
    GStrv words;           /* the program and its arguments */
    bool text_is_argument; /* the last one, rather than standard input */
} speech_engine;

/* `command` is the user's own, which reads text and writes sound; or the bare name "flite" or "espeak-ng"; or NULL for
 * the first of those that is installed, and for none if neither is. On failure `cause` says why. */
bool speech_engine_choose(speech_engine *engine, const char *command, char cause[SOUND_CAUSE_BYTES]);
void speech_engine_free(speech_engine *engine);

/* One run of it. All zero for none. */
typedef struct {
    const char *program;
    GPid id;
    FILE *log; /* its standard error */
} speech_job;

/* Returns the sound as it comes, or NULL with a cause. End the job either way. */
sound_source *speech_job_start(speech_job *job, const speech_engine *engine, const char *text,
                               char cause[SOUND_CAUSE_BYTES]);

/* Once its sound has ended. Returns false if the program failed, and `cause` then holds what it said. */
bool speech_job_finish(speech_job *job, char cause[SOUND_CAUSE_BYTES]);

/* Ends the program, and any that it started. */
void speech_job_stop(speech_job *job);

#endif
