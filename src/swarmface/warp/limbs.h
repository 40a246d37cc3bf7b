/* A character's body: ears, tips and whiskers that act, trail behind the head, and swing on after it has stopped.
 * character/limbs.c moves them. */
#ifndef SWARM_LIMBS_H
#define SWARM_LIMBS_H

#include "../face/part_format.h"

typedef struct {
    int32_t value_q14, speed_q14;
} swarm_spring;

typedef struct {
    swarm_spring moods[SWARM_LIMB_MOODS];
    swarm_spring trail[2]; /* follows the head, across and down */
    uint32_t owed_ms;
    uint32_t flicker_ms;         /* runs faster when it is angry */
    int32_t zoom_q10, light_q10; /* a flame flares and gutters */
} swarm_limbs;

#endif
