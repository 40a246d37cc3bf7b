/* Whether the swarm is held, flying, gathering or asleep, and how long it has been so. */
#ifndef SWARM_LIFECYCLE_H
#define SWARM_LIFECYCLE_H

#include "../base/scene.h"

typedef struct {
    swarm_motion motion;
    uint32_t motion_ms;
    int32_t wind;
    bool is_sleeping;  /* falling asleep, or asleep */
    bool dozed_off;    /* by itself, so anything that happens wakes it */
    uint32_t sleep_ms; /* since it began to fall asleep */
    uint32_t quiet_ms, sleep_after_ms;
    int32_t darkness_q10, drowsiness_q10;
    uint32_t times_formed;
} swarm_lifecycle;

void swarm_lifecycle_scatter(swarm_lifecycle *lifecycle);
void swarm_lifecycle_form(swarm_lifecycle *lifecycle);
void swarm_lifecycle_sleep(swarm_lifecycle *lifecycle);
void swarm_lifecycle_wake(swarm_lifecycle *lifecycle);

/* Gathers anew, on other homes; a sleeper sleeps on. */
void swarm_lifecycle_regather(swarm_lifecycle *lifecycle);

/* Something happened. */
void swarm_lifecycle_keep_awake(swarm_lifecycle *lifecycle);

void swarm_lifecycle_advance(swarm_lifecycle *lifecycle, uint32_t step_ms);
swarm_phase swarm_lifecycle_phase(const swarm_lifecycle *lifecycle);

/* How far the eyes are shut: they close before sleep, and open as the face forms. */
int32_t swarm_lifecycle_eyes_shut(const swarm_lifecycle *lifecycle);

#endif
