#include "mover.h"

enum { STEERED_TOGETHER = 64 }; /* at most; a larger crowd would be seen to swerve as one */

/* The face at rest is near enough to steer for. */
static uint32_t rest_place(const swarm_mover *mover, swarm_vec at) {
    swarm_vec point = swarm_stage_point(&mover->stage, at);
    return swarm_stage_place(&mover->stage, point.x, point.y, 0);
}

SWARM_HOT void swarm_move_flying(swarm_mover *mover, uint32_t count, uint32_t tint, const swarm_vec *home) {
    while (count > 0) {
        if (SWARM_RARELY(mover->cursor.rest.count == 0))
            swarm_cursor_enter_bank(&mover->cursor);
        swarm_run run = swarm_cursor_take_here(
            &mover->cursor,
            (uint32_t)swarm_min((int32_t)count, swarm_min((int32_t)mover->cursor.rest.count, STEERED_TOGETHER)), tint);
        if (home == NULL)
            swarm_blow(&mover->flight, &run);
        else if (swarm_is_pulled_now(&mover->flight, &run))
            swarm_pull(&mover->flight, &run, rest_place(mover, *home));
        swarm_coast(&mover->flight, &run);
        count -= run.count;
    }
}
