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

static void hide(swarm_mover *mover, uint32_t count) {
    while (count > 0) {
        swarm_run run = swarm_cursor_take(&mover->cursor, count, 0);
        for (uint32_t i = 0; i < run.count; i++)
            run.first[i].place &= ~(uint32_t)SWARM_LEVEL_MASK;
        count -= run.count;
    }
}

/* A feature is too small for a cell of its own, so its particles make for a few spots round its centre. */
static void pull_feature(swarm_mover *mover, uint32_t count, swarm_vec centre) {
    enum { SPOTS = 12 };
    for (uint32_t spot = 0; spot < SPOTS; spot++) {
        uint32_t point = swarm_even_point(spot);
        swarm_vec home = {centre.x + ((((int32_t)(point >> 16) - 32768) * mover->warp.size) >> 17),
                          centre.y + ((((int32_t)(point & 0xFFFFU) - 32768) * mover->warp.size) >> 18)};
        swarm_move_pulled(mover, count * (spot + 1) / SPOTS - count * spot / SPOTS, 0, home);
    }
}

void swarm_move_feature(swarm_mover *mover, uint32_t count, swarm_vec centre, swarm_marker *marker,
                        const void *feature) {
    swarm_fate fate = swarm_mover_fate(mover, centre);
    if (fate.grip == 0) {
        pull_feature(mover, count, centre);
        return;
    }
    uint32_t loose = (count * (uint32_t)fate.loose_q10) >> 10;
    uint32_t held = count - loose;
    if (marker == NULL)
        hide(mover, held);
    for (uint32_t done = 0; marker != NULL && done < held;) {
        swarm_mark marks[SWARM_BATCH];
        swarm_run run = swarm_cursor_take(&mover->cursor, held - done < SWARM_BATCH ? held - done : SWARM_BATCH, 0);
        marker(feature, done, run.count, marks);
        swarm_land(&mover->stage, &run, marks, fate.grip);
        done += run.count;
    }
    swarm_move_loose(mover, loose, 0);
}

int32_t swarm_glitch_at(const swarm_scene *scene, int32_t y) {
    if (scene->glitch_q10 <= 0)
        return 0;
    /* Slabs two cells deep, a few at a time, for 64 ms each, in fits. */
    uint32_t dice = swarm_hash((scene->clock_ms >> 6) * 31U + (uint32_t)(y / (2 * SWARM_CELL_PX * SWARM_PX)));
    uint32_t odds = (swarm_hash(scene->clock_ms >> 8) & 1U) != 0 ? 110 : 36;
    return (dice & 255U) < odds ? swarm_mul((int32_t)(dice >> 23) - 256, scene->glitch_q10) : 0;
}
