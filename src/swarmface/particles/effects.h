/* The shapes of the effects: sparks, tears, hearts and the like. A particle's spot is a function of its index and of
 * time, so an effect needs no memory and looks the same at any frame rate.
 *
 * Spots are in 1/16 px of a nominal face, from the point between its eyes: the eyes are at x = -40 and 40 px. */
#ifndef SWARM_EFFECTS_H
#define SWARM_EFFECTS_H

#include "../../swarmface.h"
#include "../base/fixed.h"
#include "../face/landmarks.h"

enum { SWARM_NOMINAL_SIZE = SWARM_NOMINAL_SIZE_PX * SWARM_PX };

typedef struct {
    swarm_effect effect;
    uint32_t age_ms; /* of the effect */
    int32_t mouth_y, heard_q10;

    uint32_t index;
    int32_t along, across; /* Q10, evenly scattered over the effect's particles */

    swarm_vec at; /* the result */
} swarm_effect_particle;

/* Sets `at`, and returns how lit the particle is, in Q10. */
typedef int32_t swarm_effect_shape(swarm_effect_particle *particle);

/* NULL for no effect, or an unknown one. */
swarm_effect_shape *swarm_shape_of(swarm_effect effect);

#endif
