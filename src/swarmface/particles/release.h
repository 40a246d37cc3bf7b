/* Readies particles for flight when they are let go, when the face changes, or when the stage does under them. */
#ifndef SWARM_RELEASE_H
#define SWARM_RELEASE_H

#include "store.h"

typedef struct swarm_release swarm_release;

/* For a new face: a run, whose first has this index, bursts apart and changes places. */
typedef void swarm_burst(const swarm_release *release, const swarm_store *store, const swarm_run *run, uint32_t index);
swarm_burst swarm_burst_apart;

struct swarm_release {
    bool was_held;        /* so their speeds mean nothing */
    bool is_new_stage;    /* so some may be off it */
    swarm_burst *burst;   /* NULL unless the face is new, so that it is linked only with morphs */
    uint32_t shown_count; /* those past this have not been in use, and come out of the others */
    swarm_vec shift;      /* subpixels, from the old stage to the new */
};

void swarm_release_particles(const swarm_release *release, const swarm_stage *stage, swarm_cursor *cursor,
                             uint32_t first, uint32_t count);

#endif
