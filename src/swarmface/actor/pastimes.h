/* What the face does with itself: small things when it is left alone, and dancing when there is music. */
#ifndef SWARM_PASTIMES_H
#define SWARM_PASTIMES_H

#include "../voice/speech.h"
#include "clips.h"

typedef struct {
    swarm_player player;
    uint32_t random;
    uint32_t wait_ms;  /* until the next, if nothing happens */
    uint32_t pause_ms; /* the whole of that wait */
    int32_t fading_ms; /* what is left of one that was interrupted; else 0 */
} swarm_fidget;

void swarm_fidget_start(swarm_fidget *fidget, uint32_t seed);

/* Something has happened: it stops, and the wait begins again. */
void swarm_fidget_disturb(swarm_fidget *fidget);

/* A face that `is_troubled` does not hum or hop. */
void swarm_fidget_advance(swarm_fidget *fidget, uint32_t step_ms, bool is_alone, bool is_troubled);
void swarm_fidget_act(const swarm_fidget *fidget, swarm_channels channels);
bool swarm_fidget_is_humming(const swarm_fidget *fidget);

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
