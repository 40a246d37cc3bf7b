/* Chooses how much light a particle's level is worth. docs/architecture.md has the terms. */
#ifndef SWARM_EXPOSURE_H
#define SWARM_EXPOSURE_H

#include "context.h"

typedef struct {
    int32_t held_q8;  /* with which the face's particles add up to its picture */
    int32_t extra_q8; /* for flight or a sign; it changes gently */
} swarm_exposure;

typedef struct {
    uint32_t particles;   /* of the face */
    uint32_t on_seeds;    /* those of them that its full light was measured for, a seed each */
    int32_t sign_area_q4; /* square px that a sign's particle must light; 0 with no sign */
    bool is_new_face;
} swarm_exposure_needs;

/* Sets the context's exposure, gain, full light and sign level. */
void swarm_expose(swarm_exposure *exposure, swarm_context *context, const swarm_exposure_needs *needs);

#endif
