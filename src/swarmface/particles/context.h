/* What every part of the face needs in order to move its share of the particles for one frame. */
#ifndef SWARM_CONTEXT_H
#define SWARM_CONTEXT_H

#include "../warp/warp.h"
#include "flow.h"
#include "wave.h"

enum { SWARM_BATCH = 32 }; /* marks on the stack at a time */

typedef struct {
    swarm_cursor cursor; /* what every cell needs comes first, within reach of one instruction */
    swarm_style style;
    swarm_stage stage;
    swarm_flow flow;
    swarm_face_view face;
    swarm_scene scene;
    int32_t full_light_q8; /* levels on a face pixel of full density, with the particles that we have */
    swarm_warp warp;
    swarm_flight flight;
} swarm_context;

/* Flies the next `count` particles: towards `home`, in rig units, or free if that is NULL. */
void swarm_move_flying(swarm_context *context, uint32_t count, uint32_t tint, const swarm_vec *home);

/* An even scatter of any number of points over a square: Q16 x in the high half, y in the low. */
SWARM_INLINE uint32_t swarm_even_point(uint32_t index) {
    return index * 0xC13F91E1U;
}

#endif
