/* Speech on the lips, from a voice or from timed cues. */
#ifndef SWARM_MOUTH_H
#define SWARM_MOUTH_H

#include "../base/scene.h"
#include "../base/words.h"
#include "../voice/speech.h"

enum { SWARM_CUES = 32, SWARM_LIP_CHANNELS = 4 };

typedef struct {
    swarm_speech_source *voice;
    swarm_speech heard;
    uint32_t cue_due_ms[SWARM_CUES]; /* from now, soonest first */
    uint8_t cue_visemes[SWARM_CUES];
    uint8_t cue_count, viseme;
    int16_t cued[SWARM_LIP_CHANNELS]; /* Q10 lip width, lip raise, pucker and jaw, chasing the viseme */
    int16_t talking_q10, stress_q10, level_q10;
    bool is_speaking;
} swarm_mouth;

swarm_names swarm_viseme_sets(void);
swarm_names swarm_viseme_names(int set);

/* False if the queue is full. */
bool swarm_mouth_cue(swarm_mouth *mouth, int set, int name, uint32_t delay_ms);

void swarm_mouth_hush(swarm_mouth *mouth);

/* `now_ms` is the caller's own clock, which the voice shares. Returns whether anything is being said. */
bool swarm_mouth_advance(swarm_mouth *mouth, uint32_t now_ms, uint32_t step_ms);

/* Lays speech over a pose that already holds the emotion. `share_q10` is 0 while listening. */
void swarm_mouth_act(const swarm_mouth *mouth, int32_t share_q10, int32_t *pose);

#endif
