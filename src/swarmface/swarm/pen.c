#include "pen.h"

/* A feature has no cells of its own, so its particles make for a few spots round its centre. */
static void pull_feature(swarm_mover *mover, uint32_t count, swarm_vec centre) {
    enum { SPOTS = 16 };
    for (uint32_t spot = 0; spot < SPOTS; spot++) {
        uint32_t point = swarm_even_point(spot);
        swarm_vec at = {centre.x + ((((int32_t)(point >> 16) - 32768) * mover->warp.size) >> 17),
                        centre.y + ((((int32_t)(point & 0xFFFFU) - 32768) * mover->warp.size) >> 18)};
        swarm_move_flying(mover, count * (spot + 1) / SPOTS - count * spot / SPOTS, 0, &at);
    }
}

bool swarm_pen_begin(swarm_pen *pen, swarm_mover *mover, uint32_t count, swarm_vec centre) {
    swarm_wave wave;
    swarm_wave_along(&wave, &mover->scene, centre.y - mover->warp.focus.y);
    swarm_fate fate = swarm_fate_at(&wave, centre.x - mover->warp.focus.x);
    if (fate.grip == 0) {
        pull_feature(mover, count, centre);
        count = 0;
    }
    pen->mover = mover;
    pen->grip = fate.grip;
    pen->loose = (count * (uint32_t)fate.loose_q10) >> 10;
    pen->room = count - pen->loose;
    pen->waiting = 0;
    return pen->room > 0;
}

void swarm_pen_flush(swarm_pen *pen) {
    uint32_t count = pen->waiting < pen->room ? pen->waiting : pen->room;
    for (uint32_t done = 0; done < count;) {
        swarm_run run = swarm_cursor_take(&pen->mover->cursor, count - done, 0);
        swarm_land(&pen->mover->stage, &run, pen->marks + done, pen->grip);
        done += run.count;
    }
    pen->room -= count;
    pen->waiting = 0;
}

SWARM_HOT void swarm_pen_mark(swarm_pen *pen, const swarm_plane *plane, swarm_vec at, int32_t level, uint32_t tint) {
    swarm_vec point = swarm_plane_point(plane, at.x, at.y);
    uint32_t place = swarm_stage_place(&pen->mover->stage, point.x, point.y,
                                       (uint32_t)swarm_min(swarm_max(level, 0), SWARM_LEVEL_MASK));
    pen->marks[pen->waiting++] = (swarm_mark){place, tint};
    if (pen->waiting == SWARM_BATCH)
        swarm_pen_flush(pen);
}

void swarm_pen_end(swarm_pen *pen) {
    swarm_pen_flush(pen);
    /* A spare particle is in no list, so it needs putting out only before it would fly. */
    const swarm_scene *scene = &pen->mover->scene;
    bool may_fly = scene->motion != SWARM_HELD && scene->motion_ms <= SWARM_LONGEST_STEP_MS;
    while (pen->room > 0) {
        swarm_run run = swarm_cursor_take(&pen->mover->cursor, pen->room, 0);
        for (uint32_t i = 0; may_fly && i < run.count; i++)
            run.first[i].place &= ~(uint32_t)SWARM_LEVEL_MASK;
        pen->room -= run.count;
    }
    swarm_move_flying(pen->mover, pen->loose, 0, NULL);
}
