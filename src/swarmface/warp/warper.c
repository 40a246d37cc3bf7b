#include "warper.h"

enum { LEAST_RADIUS = SWARM_PX + 1, FARTHEST_PX = 2000 /* from which the widest cannot reach the canvas */ };

void swarm_zone_set(swarm_zone *zone, swarm_vec centre, swarm_vec radius, swarm_vec shift) {
    *zone = (swarm_zone){
        .inverse_x = (uint16_t)((1 << 20) / swarm_max(radius.x, LEAST_RADIUS)),
        .inverse_y = (uint16_t)((1 << 20) / swarm_max(radius.y, LEAST_RADIUS)),
        .steepness_q10 = SWARM_ONE,
        .x = (int16_t)centre.x,
        .y = (int16_t)centre.y,
        .radius_x = (int16_t)radius.x,
        .radius_y = (int16_t)radius.y,
        .shift_x = (int16_t)shift.x,
        .shift_y = (int16_t)shift.y,
    };
}

static int32_t place_of(int32_t px) {
    return swarm_clamp(px, -FARTHEST_PX, FARTHEST_PX) * SWARM_PX;
}

static int16_t stretch_of(int32_t scale_percent) {
    return (int16_t)((swarm_clamp(scale_percent, 0, 400) - 100) * SWARM_ONE / 100);
}

static int32_t shift_of(int32_t px) {
    return swarm_clamp(px, -100, 100) * SWARM_PX;
}

void swarm_zone_set_warper(swarm_zone *zone, const swarm_warper *warper) {
    int32_t radius = warper->outer_radius * SWARM_PX;
    swarm_zone_set(zone, (swarm_vec){place_of(warper->x), place_of(warper->y)}, (swarm_vec){radius, radius},
                   (swarm_vec){shift_of(warper->shift_x), shift_of(warper->shift_y)});
    zone->stretch_x_q10 = stretch_of(warper->scale_x_percent);
    zone->stretch_y_q10 = stretch_of(warper->scale_y_percent);
    zone->steepness_q10 = SWARM_ONE * SWARM_ONE / swarm_arch(warper->inner_radius * SWARM_ONE / warper->outer_radius);
}
