/* Speech on the lips, from a voice or from timed cues. */
#ifndef SWARM_MOUTH_H
#define SWARM_MOUTH_H

#include "../voice/speech.h"
#include "channels.h"
#include "cues.h"

enum { SWARM_LIP_CHANNELS = 4 };

typedef struct {
    swarm_speech_source *voice;
    uint32_t heard_ms;           /* the voice's, at the last step */
    uint32_t silent_ms, idle_ms; /* since anything was said, and since the voice last had sound to play */
    swarm_speech heard;
    uint8_t viseme;
    bool is_speaking;                 /* from the first sound of an utterance to its end, through its pauses */
    int16_t cued[SWARM_LIP_CHANNELS]; /* Q10 lip width, lip raise, pucker and jaw, chasing the viseme */
    int16_t talking_q10, stress_q10, level_q10;
    swarm_cues cues;
} swarm_mouth;

/* False if the queue is full. */
bool swarm_mouth_cue(swarm_mouth *mouth, swarm_viseme_shape shape, uint32_t delay_ms);

void swarm_mouth_hush(swarm_mouth *mouth);

/* `now_ms` is the caller's own clock, which the voice shares. Returns whether anything is being said,
 * which while `is_listening` is by someone else. */
bool swarm_mouth_advance(swarm_mouth *mouth, uint32_t now_ms, uint32_t step_ms, bool is_listening);

/* Lays speech over a pose that already holds the emotion. `share_q10` is 0 while listening. */
void swarm_mouth_act(const swarm_mouth *mouth, int32_t share_q10, swarm_channels pose);

/* Moves the head with the speech. */
void swarm_mouth_sway(const swarm_mouth *mouth, uint32_t clock_ms, int32_t share_q10, swarm_channels pose);

#endif
