/* Blinks, glances, breath, nods and shakes: the small motion that keeps a face alive. */
#ifndef SWARM_LIFE_H
#define SWARM_LIFE_H

#include "channels.h"
#include "ease.h"

typedef struct {
    uint32_t age_ms, shut_ms; /* since it began, and how long it stays shut */
} swarm_blink;

typedef struct {
    swarm_eased_pair amount;         /* of all idle motion, so that it starts and stops smoothly */
    swarm_eased_pair glance, follow; /* the eyes dart, and the head comes after */
    uint32_t blink_random, glance_random, phase;
    uint32_t next_blink_ms, next_glance_ms; /* from now */
    swarm_blink blinks[2];
    int32_t nod_ms, shake_ms; /* that are left of each */
    bool is_idle_on;
} swarm_life;

void swarm_life_start(swarm_life *life, uint32_t seed);
void swarm_life_set_idle(swarm_life *life, bool is_on);
/* Starts a nod or a shake, unless one is under way. */
void swarm_life_gesture(int32_t *left_ms);
void swarm_life_blink(swarm_life *life);
void swarm_life_wink(swarm_life *life, int side);
/* Eyes that are about to open should not blink at once. */
void swarm_life_put_off_blink(swarm_life *life);

void swarm_life_advance(swarm_life *life, uint32_t step_ms);

/* How far a blink has shut an eye, in Q10. */
int32_t swarm_life_shut(const swarm_life *life, int side);

/* `wander_q10` is how free the eyes are to glance about. */
void swarm_life_act(const swarm_life *life, uint32_t clock_ms, int32_t wander_q10, swarm_channels pose);

/* Nods, shakes and winks are only ever asked for, so they are a layer of their own. */
void swarm_life_advance_gestures(swarm_life *life, uint32_t step_ms);
void swarm_life_act_gestures(const swarm_life *life, swarm_channels pose);

#endif
