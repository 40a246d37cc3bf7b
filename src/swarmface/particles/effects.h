/* The effects: sparks, tears, hearts and the like. A particle's spot is a function of its index and of time, so an
 * effect needs no memory and looks the same at any frame rate.
 *
 * Spots are in 1/16 px of a nominal face, from the point between its eyes: the eyes are at x = -40 and 40 px. */
#ifndef SWARM_EFFECTS_H
#define SWARM_EFFECTS_H

#include "../../swarmface.h"
#include "../base/packed.h"
#include "../face/landmarks.h"

enum { SWARM_NOMINAL_SIZE = SWARM_NOMINAL_SIZE_PX * SWARM_PX };

typedef struct swarm_effect_row swarm_effect_row;

typedef struct {
    const swarm_effect_row *effect;
    uint32_t age_ms; /* of the effect */
    int32_t mouth_y, heard_q10;

    uint32_t index;
    int32_t along, across; /* Q10, evenly scattered over the effect's particles */

    /* The result: a point that may be moved to keep it in view, and the particle's offset from it. */
    swarm_vec anchor, offset;
} swarm_effect_particle;

/* A line through an effect's points, which may drift, grow and fade. */
typedef struct {
    uint8_t segments, flags;
    uint8_t copies;       /* staggered through the period */
    uint8_t period_100ms; /* 0 to stand still */
    uint8_t scale_q4, growth_q4;
    uint8_t light_q8;
    int8_t x_px, y_px, drift_x_px, drift_y_px;
} swarm_figure;

struct swarm_effect_row {
    int32_t (*shape)(swarm_effect_particle *particle); /* sets the result, and returns how lit it is, in Q10 */
    const int8_t (*points)[2];                         /* px, of its figure; NULL if it is not one */
    swarm_figure figure;
    uint8_t colour[3];
    bool is_inked;   /* a character draws it in ink instead */
    bool is_on_face; /* so a plain shape, which has no eyes, cheeks or mouth, goes without */
};

/* NULL for no effect, or an unknown one. */
const swarm_effect_row *swarm_effect_row_of(swarm_effect effect);

#endif
