/* Moving to the beat of music. */
#ifndef SWARM_DANCE_H
#define SWARM_DANCE_H

#include "../voice/speech.h"
#include "channels.h"

typedef struct {
    bool is_off;
    uint32_t beats_q8; /* counted from any beat */
    int32_t warmth_ms; /* how far it has got into the dance */
} swarm_dance;

/* `is_free`: nothing else needs the face. */
void swarm_dance_advance(swarm_dance *dance, const swarm_speech *heard, uint32_t step_ms, bool is_free);
void swarm_dance_act(const swarm_dance *dance, swarm_channels channels);
bool swarm_dance_is_in_full_swing(const swarm_dance *dance);

#endif
