#include "mover.h"

void swarm_move_loose(swarm_mover *mover, uint32_t count, uint32_t tint) {
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&mover->cursor, count, tint);
        swarm_fly(&mover->flight, &run);
        count -= run.count;
    }
}

void swarm_move_pulled(swarm_mover *mover, uint32_t count, uint32_t tint, swarm_vec home) {
    swarm_vec at = swarm_plane_point(&mover->warp.rest, home.x, home.y);
    uint32_t place = swarm_stage_place(&mover->stage, at.x, at.y, 0);
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&mover->cursor, count, tint);
        swarm_pull(&mover->flight, &run, place);
        count -= run.count;
    }
}

int32_t swarm_glitch_at(const swarm_scene *scene, int32_t y) {
    if (scene->glitch_q10 <= 0)
        return 0;
    /* Slabs two cells deep, a few at a time, for 64 ms each, in fits. */
    uint32_t dice = swarm_hash((scene->clock_ms >> 6) * 31U + (uint32_t)(y / (2 * SWARM_CELL_PX * SWARM_PX)));
    uint32_t odds = (swarm_hash(scene->clock_ms >> 8) & 1U) != 0 ? 110 : 36;
    return (dice & 255U) < odds ? swarm_mul((int32_t)(dice >> 23) - 256, scene->glitch_q10) : 0;
}
