/* A face with a voice, and a clock for them. */
#ifndef STAGE_H
#define STAGE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "babble.h"
#include "src/swarmface/voice/speech.h"

enum {
    PER_MS = BABBLE_HZ / 1000,
    CLIP_MS = 3 * BABBLE_CYCLE_MS,
    IN_VOWEL_MS = BABBLE_CYCLE_MS + 400, /* a moment in the middle of an "ah" */
    OPEN_WIDE = 150                      /* as stage_movement gives it */
};

typedef struct {
    swarm *face;
    swarm_voice *voice;
    swarm_speech_source *source;
    uint32_t now_ms;
    void *memory[2];
} stage;

/* The clock starts a second before it wraps. `config` may be NULL, for the smallest face. */
stage stage_open(const swarm_config *config);
void stage_close(stage *on);

/* CLIP_MS of babble. */
const int16_t *stage_clip(void);

/* Feeds part of the clip, all of which must be taken. */
void stage_feed(stage *on, int from_ms, int ms);

/* Moves the clock on and asks the voice what to show, as a step would. */
swarm_speech stage_wait(stage *on, uint32_t ms);

/* From 0, at rest, to 255. */
int stage_movement(swarm_speech speech);

#endif
