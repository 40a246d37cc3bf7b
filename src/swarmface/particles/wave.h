/* What becomes of each part of the face as it dissolves or gathers. Both pass over it as waves. */
#ifndef SWARM_WAVE_H
#define SWARM_WAVE_H

#include "flight.h"

typedef struct {
    int32_t loose_q10; /* the share of its particles that fly free */
    uint32_t grip;     /* how hard the rest are held; 0 while they are only pulled home */
} swarm_hold;

/* A wave along one row of the face. Lengths are in rig units, from the middle of the face. */
typedef struct {
    swarm_motion motion;
    int32_t motion_ms, step_ms;
    int32_t y;
    int32_t delay_ms, lead_q6; /* of the dissolve at the row's middle, and how much sooner it is for each unit right */
} swarm_wave;

void swarm_wave_along(swarm_wave *wave, const swarm_scene *scene, int32_t y);
swarm_hold swarm_wave_hold_at(const swarm_wave *wave, int32_t x);

/* Whether any particle is drawn where the warp puts it; if none is, the warp can be skipped. */
bool swarm_wave_holds_any(const swarm_scene *scene);

/* How much is left of things that are not particles, such as ink, at a place from the middle of the face. */
int32_t swarm_wave_presence(const swarm_scene *scene, swarm_vec at);

#endif
