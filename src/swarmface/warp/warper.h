/* One warper: a scale and a shift about a centre, full inside an inner ellipse and gone at an outer one. */
#ifndef SWARM_WARPER_H
#define SWARM_WARPER_H

#include "../../swarmface.h"
#include "../base/fixed.h"

/* Lengths are in rig units. */
typedef struct {
    int32_t inverse_x, inverse_y; /* 2^20 over the radius */
    int32_t steepness_q10;        /* of the fade, which a wide inner radius shortens */
    int16_t x, y, radius_x, radius_y;
    int16_t stretch_x_q10, stretch_y_q10; /* the scale, less one */
    int16_t shift_x, shift_y;
} swarm_bulge;

swarm_bulge swarm_bulge_make(swarm_vec centre, swarm_vec radius, swarm_vec stretch_q10, swarm_vec shift);
swarm_bulge swarm_bulge_from_warper(const swarm_warper *warper);

SWARM_INLINE bool swarm_bulge_reaches_row(const swarm_bulge *bulge, int32_t y) {
    return swarm_abs(y - bulge->y) < bulge->radius_y;
}

/* Adds the warper's move at a point whose row it reaches. */
SWARM_INLINE void swarm_bulge_push(const swarm_bulge *bulge, swarm_vec at, swarm_vec *move) {
    int32_t dx = at.x - bulge->x;
    int32_t dy = at.y - bulge->y;
    if (swarm_abs(dx) >= bulge->radius_x)
        return;
    int32_t across = swarm_mul(dx, bulge->inverse_x);
    int32_t down = swarm_mul(dy, bulge->inverse_y);
    int32_t inside = SWARM_ONE - ((across * across + down * down) >> 10);
    if (inside <= 0)
        return;
    int32_t ramp = swarm_min(swarm_mul(inside, bulge->steepness_q10), SWARM_ONE);
    int32_t weight = swarm_mul(ramp, ramp);
    move->x += swarm_mul(swarm_mul(dx, bulge->stretch_x_q10) + bulge->shift_x, weight);
    move->y += swarm_mul(swarm_mul(dy, bulge->stretch_y_q10) + bulge->shift_y, weight);
}

#endif
