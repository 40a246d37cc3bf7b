/* A face with a voice, and the text commands that direct it: what the benchmark's programs act with. */
#ifndef BENCH_CAST_H
#define BENCH_CAST_H

#include "swarmface_text.h"

typedef struct {
    uint32_t at_ms;
    const char *command; /* NULL ends a list */
} cue;

/* There is one face at a time. These print the cause of a failure, and return NULL or false. */
swarm *cast_face(const swarm_config *config);
bool cast_run_cues(swarm *face, const cue **next, uint32_t now_ms);

/* Feeds the voice that much synthetic speech at 16 kHz, and returns what the feeding alone cost by machine_clock. */
uint32_t cast_speak(uint32_t duration_ms);

/* Gives the face signs and captions. */
void cast_text(swarm *face);

#endif
