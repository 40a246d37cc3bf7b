/* One warper: a scale and a shift about a centre, full inside an inner ellipse and gone at an outer one. */
#ifndef SWARM_WARPER_H
#define SWARM_WARPER_H

#include "../../swarmface.h"
#include "../base/fixed.h"

/* Lengths are in rig units. */
typedef struct {
    int32_t inverse_x, inverse_y; /* 2^20 over the radius */
    int32_t steepness_q10;        /* of the fade, which a wide inner radius shortens */
    int32_t x, y, radius_x, radius_y;
    int16_t stretch_x_q10, stretch_y_q10; /* the scale, less one */
    int16_t shift_x, shift_y;
} swarm_bulge;

swarm_bulge swarm_bulge_make(swarm_vec centre, swarm_vec radius, swarm_vec stretch_q10, swarm_vec shift);
swarm_bulge swarm_bulge_from_warper(const swarm_warper *warper);

SWARM_INLINE bool swarm_bulge_reaches_row(const swarm_bulge *bulge, int32_t y) {
    return (uint32_t)(y - bulge->y + bulge->radius_y) < 2 * (uint32_t)bulge->radius_y;
}

/* A warper along one row that it reaches. */
typedef struct {
    int32_t inverse_x, steepness_q10, stretch_x_q10;
    int32_t inside_q10; /* how far inside the ellipse the row's middle is */
    swarm_vec move;     /* at the row's middle, before it fades */
} swarm_bulge_row;

SWARM_INLINE swarm_bulge_row swarm_bulge_along(const swarm_bulge *bulge, int32_t y) {
    int32_t dy = y - bulge->y;
    return (swarm_bulge_row){bulge->inverse_x,
                             bulge->steepness_q10,
                             bulge->stretch_x_q10,
                             swarm_arch(swarm_mul(dy, bulge->inverse_y)),
                             {bulge->shift_x, swarm_mul(dy, bulge->stretch_y_q10) + bulge->shift_y}};
}

/* Moves a point that is `dx` from the row's middle, and no further than the radius. */
SWARM_INLINE void swarm_bulge_push(const swarm_bulge_row *row, int32_t dx, swarm_vec *point) {
    int32_t across = swarm_mul(dx, row->inverse_x);
    int32_t inside = row->inside_q10 - swarm_mul(across, across);
    if (inside <= 0)
        return;
    int32_t ramp =
        row->steepness_q10 == SWARM_ONE ? inside : swarm_min(swarm_mul(inside, row->steepness_q10), SWARM_ONE);
    int32_t weight = swarm_mul(ramp, ramp);
    point->x += swarm_mul(swarm_mul(dx, row->stretch_x_q10) + row->move.x, weight);
    point->y += swarm_mul(row->move.y, weight);
}

#endif
