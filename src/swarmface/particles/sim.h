/* Shares the particles out among the parts of the face and a sign, and moves them all once a frame. */
#ifndef SWARM_SIM_H
#define SWARM_SIM_H

#include "exposure.h"
#include "framing.h"
#include "parts.h"
#include "release.h"
#include "touch.h"

/* What a frame needs to know besides its scene. */
typedef struct {
    swarm_boxes layout;
    const swarm_parting *parting; /* NULL until the face is first touched, so that it is linked only then */
    swarm_part sign;              /* it borrows its count from the face; 0 for none */
    int32_t sign_area_q4;         /* square px that each of those lights */
} swarm_cast;

typedef struct swarm_sim {
    swarm_store store;
    bool uses_all; /* the program chose the count, so every face takes it */

    /* Particles. */
    uint32_t wanted_count;                       /* by the face */
    uint32_t face_count;                         /* that it has in this frame */
    uint32_t leaving_count;                      /* of the face before, that this one has no use for */
    void (*take_leaving)(struct swarm_sim *sim); /* makes those the next part; it is linked only with morphs */

    /* The frame that is shown. */
    swarm_motion shown_motion;
    int32_t shown_sleep_q10;
    bool shows_sign;

    /* The frame being made. */
    bool flies_by_rows; /* this frame and the last are both all in free flight */
    bool needs_release;
    swarm_release release;
    swarm_touch_spot touch;
    uint32_t task, done; /* which piece of work is next, and how far it has got */
    swarm_part part;

    /* The large fields come last, so that the others stay within reach of the shortest instructions. */
    swarm_framing framing;
    swarm_exposure exposure;
    swarm_cast cast;
    swarm_part_list parts;
    swarm_context context;
} swarm_sim;

/* The store, the framing, the stage, the style and the flight's field are set up first. */
void swarm_sim_start(swarm_sim *sim, const swarm_face_view *face, uint32_t seed);

/* Changes the face. Only the particles' homes change, so it does not disturb a frame being drawn. */
void swarm_sim_adopt(swarm_sim *sim, const swarm_face_view *face);

/* Starts on the frame that the context's scene and the cast describe. */
void swarm_sim_begin(swarm_sim *sim);

/* Does a little more, without touching a particle that is shown on row `rows_done` of the stage, or below. */
swarm_progress_made swarm_sim_work(swarm_sim *sim, int32_t rows_done);

/* Shows the frame, once the work is finished. */
void swarm_sim_show(swarm_sim *sim);

#endif
