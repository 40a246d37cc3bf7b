/* The small things that the face does when it is left alone. */
#ifndef SWARM_FIDGET_H
#define SWARM_FIDGET_H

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

#endif
