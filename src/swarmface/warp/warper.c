#include "warper.h"

enum { LEAST_RADIUS = SWARM_PX + 1, FARTHEST = 2000 * SWARM_PX /* from which the widest cannot reach the canvas */ };

swarm_zone swarm_zone_make(swarm_vec centre, swarm_vec radius, swarm_vec stretch_q10, swarm_vec shift) {
    return (swarm_zone){
        .inverse_x = (uint16_t)((1 << 20) / swarm_max(radius.x, LEAST_RADIUS)),
        .inverse_y = (uint16_t)((1 << 20) / swarm_max(radius.y, LEAST_RADIUS)),
        .steepness_q10 = SWARM_ONE,
        .x = (int16_t)swarm_clamp(centre.x, -FARTHEST, FARTHEST),
        .y = (int16_t)swarm_clamp(centre.y, -FARTHEST, FARTHEST),
        .radius_x = (int16_t)radius.x,
        .radius_y = (int16_t)radius.y,
        .stretch_x_q10 = (int16_t)stretch_q10.x,
        .stretch_y_q10 = (int16_t)stretch_q10.y,
        .shift_x = (int16_t)shift.x,
        .shift_y = (int16_t)shift.y,
    };
}

static int32_t stretch_of(int32_t scale_percent) {
    return (swarm_clamp(scale_percent, 0, 400) - 100) * SWARM_ONE / 100;
}

static int32_t shift_of(int32_t px) {
    return swarm_clamp(px, -100, 100) * SWARM_PX;
}

swarm_zone swarm_zone_from_warper(const swarm_warper *warper) {
    int32_t radius = warper->outer_radius * SWARM_PX;
    swarm_zone zone =
        swarm_zone_make((swarm_vec){warper->x * SWARM_PX, warper->y * SWARM_PX}, (swarm_vec){radius, radius},
                        (swarm_vec){stretch_of(warper->scale_x_percent), stretch_of(warper->scale_y_percent)},
                        (swarm_vec){shift_of(warper->shift_x), shift_of(warper->shift_y)});
    zone.steepness_q10 = SWARM_ONE * SWARM_ONE / swarm_arch(warper->inner_radius * SWARM_ONE / warper->outer_radius);
    return zone;
}
