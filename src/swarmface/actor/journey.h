/* Whether the swarm is held, flying, gathering or asleep, and how long it has been so. */
#ifndef SWARM_JOURNEY_H
#define SWARM_JOURNEY_H

#include "../base/scene.h"

typedef struct {
    swarm_motion motion;
    uint32_t motion_ms;
    int32_t wind;
    bool is_sleeping;  /* falling asleep, or asleep */
    bool dozed_off;    /* by itself, so anything that happens wakes it */
    uint32_t sleep_ms; /* since it began to fall asleep */
    uint32_t quiet_ms, sleep_after_ms;
    int32_t darkness_q10;
} swarm_journey;

void swarm_journey_scatter(swarm_journey *journey);
void swarm_journey_form(swarm_journey *journey);
void swarm_journey_sleep(swarm_journey *journey);
void swarm_journey_wake(swarm_journey *journey);

/* Gathers anew, on other homes; a sleeper sleeps on. */
void swarm_journey_regather(swarm_journey *journey);

/* Something happened. */
void swarm_journey_stir(swarm_journey *journey);

void swarm_journey_advance(swarm_journey *journey, uint32_t step_ms);
swarm_phase swarm_journey_phase(const swarm_journey *journey);

/* How far the eyes are shut: they close before sleep, and open as the face forms. */
int32_t swarm_journey_drowse(const swarm_journey *journey);

#endif
