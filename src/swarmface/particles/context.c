#include "context.h"

enum { STEERED_TOGETHER = 64 }; /* at most; a larger crowd would be seen to swerve as one */

/* The face at rest is near enough to steer for. */
static uint32_t rest_position(const swarm_context *context, swarm_vec at) {
    swarm_vec point = swarm_stage_point(&context->stage, at);
    return swarm_stage_position(&context->stage, point.x, point.y, 0);
}

SWARM_HOT void swarm_move_flying(swarm_context *context, uint32_t count, uint32_t tint, const swarm_vec *home) {
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&context->cursor, count < STEERED_TOGETHER ? count : STEERED_TOGETHER);
        if (home == NULL)
            swarm_blow(&context->flight, &run);
        else if (swarm_is_pulled_now(&context->flight, &run))
            swarm_pull(&context->flight, &run, rest_position(context, *home), tint);
        swarm_coast(&context->flight, &run);
        count -= run.count;
    }
}
