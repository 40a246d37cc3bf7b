/* A sign as the particles write it: out from the face, from each figure to the next, and back. The stepping task's. */
#ifndef SWARM_WRITING_H
#define SWARM_WRITING_H

#include "tracer.h"

enum { SWARM_OUT_MS = 850 }; /* from the face to a whole sign, or back */

typedef struct {
    /* What the newest figure was made from. */
    swarm_message message;
    uint32_t edition;
    swarm_rect stage;
    bool is_stale;  /* under the lock: the lender has changed */
    uint8_t newest; /* which of the figures it is */
    int32_t page_offset, next_page_offset;
    uint32_t page_ms;

    int32_t out_ms; /* how far the particles have come from the face */
    int32_t change_left_ms, change_ms;
    uint32_t glance_ms; /* since the face was last made to look */
    uint32_t wander_ms, ringing_ms;

    swarm_sign_ink ink;
    swarm_tracer tracers[2];
    swarm_sign_figure figures[2];
} swarm_writing;

/* With the lock held. Reads the request's stage, and fills in what concerns signs. */
void swarm_writing_advance(swarm_writing *self, const swarm_sign *sign, const swarm_text_room *room, uint32_t step_ms,
                           swarm_text_request *request);

void swarm_writing_place(swarm_writing *self, uint32_t first, uint32_t count, swarm_text_point *points);

#endif
