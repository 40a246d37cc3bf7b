#include "mover.h"

/* The face at rest is near enough to steer for. */
static uint32_t rest_place(const swarm_mover *mover, swarm_vec at) {
    swarm_vec point = swarm_stage_point(&mover->stage, at);
    return swarm_stage_place(&mover->stage, point.x, point.y, 0);
}

SWARM_HOT void swarm_move_flying(swarm_mover *mover, uint32_t count, uint32_t tint, const swarm_vec *home) {
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&mover->cursor, count < SWARM_BATCH ? count : SWARM_BATCH, tint);
        if (home == NULL)
            swarm_blow(&mover->flight, &run);
        else if (swarm_is_pulled_now(&mover->flight, &run))
            swarm_pull(&mover->flight, &run, rest_place(mover, *home));
        swarm_coast(&mover->flight, &run);
        count -= run.count;
    }
}

swarm_fate swarm_mover_fate(const swarm_mover *mover, swarm_vec at) {
    return swarm_fate_at(&mover->scene, (swarm_vec){at.x - mover->warp.focus.x, at.y - mover->warp.focus.y});
}
