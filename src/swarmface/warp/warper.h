/* One warper: a scale and a shift about a centre, full inside an inner ellipse and gone at an outer one. */
#ifndef SWARM_WARPER_H
#define SWARM_WARPER_H

#include "../base/scene.h"

/* Makes a zone that only shifts, and fades all the way from its centre. */
void swarm_zone_set(swarm_zone *zone, swarm_vec centre, swarm_vec radius, swarm_vec shift);

/* The warper's radii have been checked. */
void swarm_zone_set_warper(swarm_zone *zone, const swarm_warper *warper);

SWARM_INLINE bool swarm_zone_reaches_row(const swarm_zone *zone, int32_t y) {
    return (uint32_t)(y - zone->y + zone->radius_y) < 2 * (uint32_t)zone->radius_y;
}

/* A warper along one row that it reaches. */
typedef struct {
    int32_t inverse_x, steepness_q10, stretch_x_q10;
    int32_t inside_q10; /* how far inside the ellipse the row's middle is */
    swarm_vec move;     /* at the row's middle, before it fades */
} swarm_zone_row;

SWARM_INLINE swarm_zone_row swarm_zone_along(const swarm_zone *zone, int32_t y) {
    int32_t dy = y - zone->y;
    return (swarm_zone_row){zone->inverse_x,
                            zone->steepness_q10,
                            zone->stretch_x_q10,
                            swarm_arch(swarm_mul(dy, zone->inverse_y)),
                            {zone->shift_x, swarm_mul(dy, zone->stretch_y_q10) + zone->shift_y}};
}

/* Moves a point that is `dx` from the row's middle, and no further than the radius. */
SWARM_INLINE void swarm_zone_push(const swarm_zone_row *row, int32_t dx, swarm_vec *point) {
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
