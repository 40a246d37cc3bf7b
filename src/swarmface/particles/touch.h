/* Parts the particles round a finger. */
#ifndef SWARM_TOUCH_H
#define SWARM_TOUCH_H

#include "context.h"

typedef struct {
    swarm_vec centre; /* subpixels */
    int32_t radius;   /* of the hole; 0 with no finger */
} swarm_touch_spot;

typedef struct {
    void (*find_spot)(swarm_touch_spot *spot, const swarm_context *context);
    /* Moves two rows of particles, once all are in their lists, for each `turn` from 0. Returns true after the last.
     * Held ones are set down afresh in each frame, so they flow back as the hole closes. */
    bool (*part_round)(swarm_context *context, const swarm_store *store, const swarm_touch_spot *spot, uint32_t turn);
} swarm_parting;

extern const swarm_parting swarm_finger_parting;

#endif
