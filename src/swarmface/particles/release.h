/* Readies particles for flight when they are let go, when the face changes, or when the stage does under them. */
#ifndef SWARM_RELEASE_H
#define SWARM_RELEASE_H

#include "store.h"

typedef struct {
    bool was_held;        /* so their speeds mean nothing */
    bool is_new_face;     /* they burst apart, and change places */
    bool is_new_stage;    /* so some may be off it */
    uint32_t shown_count; /* those past this have not been in use, and come out of the others */
    swarm_vec shift;      /* subpixels, from the old stage to the new */
} swarm_release;

void swarm_release_particles(const swarm_release *release, const swarm_stage *stage, swarm_cursor *cursor,
                             uint32_t first, uint32_t count);

#endif
