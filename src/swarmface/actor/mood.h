/* One layer of expression, the emotion or the state, easing from the last one to the next. */
#ifndef SWARM_MOOD_H
#define SWARM_MOOD_H

#include "../base/scene.h"
#include "ease.h"
#include "repertoire.h"

/* After the pose's channels. The colour is multiplied by its amount, so that it fades in without turning black. */
enum {
    SWARM_MOOD_ENERGY = SWARM_POSE_CHANNELS,
    SWARM_MOOD_TREMBLE,
    SWARM_MOOD_BOUNCE,
    SWARM_MOOD_RIPPLE,
    SWARM_MOOD_GLOW,
    SWARM_MOOD_GLITCH,
    SWARM_MOOD_COLOUR_AMOUNT,
    SWARM_MOOD_RED,
    SWARM_MOOD_CHANNELS = SWARM_MOOD_RED + 3
};

typedef struct {
    const char *name;
    swarm_ease ease;
    swarm_tween channels[SWARM_MOOD_CHANNELS];
    swarm_shown_effect shown; /* as shown: one effect fades out before the next fades in */
    swarm_effect wanted_effect;
    int32_t wanted_strength_q10;
    uint32_t age_ms;
} swarm_mood;

void swarm_mood_set(swarm_mood *mood, const swarm_state *state, int32_t strength_q10);
void swarm_mood_advance(swarm_mood *mood, uint32_t step_ms);

int32_t swarm_mood_get(const swarm_mood *mood, int channel);

/* How far a shock has thrown the particles: out at once, then snapping back. */
int32_t swarm_mood_burst(const swarm_mood *mood);

#endif
