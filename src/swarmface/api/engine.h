/* All that makes and draws frames, as the public calls see it. */
#ifndef SWARM_ENGINE_H
#define SWARM_ENGINE_H

#include "../draw/bands.h"
#include "../particles/sim.h"

/* The engine's side of signs and captions, which is linked only with them. Both are called with the lock held. */
typedef struct {
    void (*cast)(swarm *face, uint32_t step_ms); /* changes the sim's cast to make room for text */
    void (*show)(swarm *face);
} swarm_text_link;

typedef enum { SWARM_CHECKING, SWARM_RESETTING, SWARM_FIRST_FRAME, SWARM_PREFLIGHT, SWARM_STARTED } swarm_start_stage;

typedef struct {
    /* Under the lock. */
    const swarm_text_link *text_link;
    const swarm_parting *parting;

    /* The stepping task's. */
    bool has_clock, is_begun, is_inked;
    bool is_damaged; /* the face's checksum was found wrong after the start, so it is not shown */
    uint32_t now_ms;
    swarm_start_stage start_stage;
    uint32_t preflight_steps;
    swarm_face_check check; /* of the first face */
    swarm_sim sim;

    /* The drawing task's, and the stepping task's at the end of a step. */
    swarm_bands bands;
} swarm_engine;

/* A frame `step_ms` after the last, whatever the caller's clock says. Once begun, it is worked on until true. */
void swarm_begin_frame(swarm *face, uint32_t step_ms);
bool swarm_work_on_frame(swarm *face);

/* Does a slice of what is left of starting. */
swarm_error swarm_start_more(swarm *face);
void swarm_finish_starting(swarm *face);

#endif
