#include "pen.h"

enum { MOST_ROUGHNESS = 256 };

/* A feature has no cells of its own, so its particles make for a few spots round its centre. */
static void pull_feature(swarm_mover *mover, uint32_t count, swarm_vec centre) {
    enum { SPOTS = 16 };
    for (uint32_t spot = 0; spot < SPOTS; spot++) {
        uint32_t point = swarm_even_point(spot);
        swarm_vec at = {centre.x + ((((int32_t)(point >> 16) - 32768) * mover->warp.size) >> 17),
                        centre.y + ((((int32_t)(point & 0xFFFFU) - 32768) * mover->warp.size) >> 18)};
        swarm_move_pulled(mover, count * (spot + 1) / SPOTS - count * spot / SPOTS, 0, swarm_mover_home(mover, at));
    }
}

bool swarm_pen_begin(swarm_pen *pen, swarm_mover *mover, uint32_t count, swarm_vec centre) {
    swarm_fate fate = swarm_mover_fate(mover, centre);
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

static void flush(swarm_pen *pen) {
    for (uint32_t done = 0; done < pen->waiting;) {
        swarm_run run = swarm_cursor_take(&pen->mover->cursor, pen->waiting - done, 0);
        swarm_land(&pen->mover->stage, &run, pen->marks + done, pen->grip);
        done += run.count;
    }
    pen->waiting = 0;
}

swarm_mark *swarm_pen_take(swarm_pen *pen, uint32_t *count) {
    if (pen->waiting == SWARM_BATCH)
        flush(pen);
    swarm_mark *marks = pen->marks + pen->waiting;
    *count = (uint32_t)swarm_min((int32_t)*count, swarm_min((int32_t)pen->room, SWARM_BATCH - (int32_t)pen->waiting));
    pen->room -= *count;
    pen->waiting += *count;
    return marks;
}

void swarm_pen_end(swarm_pen *pen) {
    flush(pen);
    /* A spare particle is in no list, so it needs putting out only if it may be about to fly. */
    bool may_fly = pen->mover->scene.motion != SWARM_HELD;
    while (pen->room > 0) {
        swarm_run run = swarm_cursor_take(&pen->mover->cursor, pen->room, 0);
        for (uint32_t i = 0; may_fly && i < run.count; i++)
            run.first[i].place &= ~(uint32_t)SWARM_LEVEL_MASK;
        pen->room -= run.count;
    }
    for (uint32_t left = pen->loose; left > 0; left -= left < SWARM_BATCH ? left : SWARM_BATCH)
        swarm_move_loose(pen->mover, left < SWARM_BATCH ? left : SWARM_BATCH, 0);
}

swarm_stroke swarm_stroke_down(const swarm_pen *pen, const swarm_plane *plane, swarm_vec from, int32_t spacing_q8,
                               int32_t count) {
    const swarm_stage *stage = &pen->mover->stage;
    swarm_vec first = swarm_plane_point(plane, from.x, from.y);
    swarm_vec step = {((spacing_q8 >> 4) * plane->y_axis_q8.x) >> 12, ((spacing_q8 >> 4) * plane->y_axis_q8.y) >> 12};
    uint32_t room_x = stage->limit_x - MOST_ROUGHNESS;
    uint32_t room_y = stage->limit_y - MOST_ROUGHNESS;
    bool is_inside = (uint32_t)first.x < room_x && (uint32_t)first.y < room_y &&
                     (uint32_t)(first.x + step.x * count) < room_x && (uint32_t)(first.y + step.y * count) < room_y;
    return (swarm_stroke){swarm_pack(first.x, first.y), swarm_pack(step.x, step.y),
                          is_inside && count > 0 ? (uint32_t)count : 0};
}

SWARM_HOT void swarm_pen_stroke(swarm_pen *pen, swarm_stroke stroke, int32_t level_q8, uint32_t tint,
                                uint32_t roughness, uint32_t dice) {
    uint32_t level = (uint32_t)swarm_clamp(level_q8, 0, SWARM_LEVEL_MASK << 8);
    while (stroke.count > 0 && pen->room > 0) {
        uint32_t count = stroke.count;
        swarm_mark *mark = swarm_pen_take(pen, &count);
        stroke.count -= count;
        for (swarm_mark *end = mark + count; mark != end; mark++, stroke.place += stroke.step) {
            dice += 0x9E55C1A3U;
            uint32_t place = stroke.place + (dice & roughness * 0x00010001U);
            *mark = (swarm_mark){(place & ~(uint32_t)SWARM_LEVEL_MASK) | (level + (dice >> 24)) >> 8, tint};
        }
    }
}
