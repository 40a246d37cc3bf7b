/* A finger on the glass: where it is, whether it tapped, and how much its stroking has pleased. */
#ifndef SWARM_FINGER_H
#define SWARM_FINGER_H

#include "clips.h"
#include "ease.h"

typedef struct {
    bool is_down, has_moved;
    swarm_eased_pair at;       /* Q10 directions; glides between a touch screen's reports */
    swarm_eased_pair pressure; /* fades in and out */
    swarm_vec stroked_from;
    uint32_t down_ms;    /* since it came down */
    int32_t stroking_ms; /* that its movement has earned and not yet spent; below 0, the time since */
    int32_t pleasure_ms;
} swarm_finger;

void swarm_finger_press(swarm_finger *finger, swarm_vec at);

/* Returns whether it was a tap that should startle. */
bool swarm_finger_lift(swarm_finger *finger);

void swarm_finger_advance(swarm_finger *finger, uint32_t step_ms);

/* Lays pleasure over the expression so far, which gives way to it. */
void swarm_finger_act(const swarm_finger *finger, swarm_channels channels);

/* What pleasure shows round the face, if anything. */
swarm_effect swarm_finger_effect(const swarm_finger *finger);

#endif
