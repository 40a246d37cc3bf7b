/* One layer of expression, the emotion or the state, easing from the last one to the next. */
#ifndef SWARM_MOOD_H
#define SWARM_MOOD_H

#include "channels.h"
#include "ease.h"
#include "repertoire.h"

typedef struct {
    const char *name;
    swarm_ease ease;
    swarm_effect effect;
    int32_t strength_q10;
    uint32_t colour, colour_amount; /* as in swarm_emotion */
    uint32_t age_ms;
    swarm_shown_effect shown; /* one effect fades out before the next fades in */
    swarm_tween channels[SWARM_MOOD_CHANNELS];
} swarm_mood;

/* Returns false for a repeat, which changes nothing. One that `springs` draws back first, and overshoots. */
bool swarm_mood_set(swarm_mood *mood, const swarm_state *state, int32_t strength_q10, bool springs);

/* `passing` is shown while the mood has no effect of its own. */
void swarm_mood_advance(swarm_mood *mood, uint32_t step_ms, swarm_effect passing);

void swarm_mood_act(const swarm_mood *mood, swarm_channels channels);

#endif
