#include "warp.h"

#include "../character/kind.h"

enum {
    CELL_BITS = 7,
    CELL = 1 << CELL_BITS,
    NOMINAL_SIZE = SWARM_NOMINAL_SIZE_PX * SWARM_PX,
    SWIRL_ANGLE = 280,            /* for a rig unit from the middle and a Q10 step: 38 degrees at 100 px */
    PIVOT_DEPTH = 120,            /* the depth that stays put as the head turns */
    DEPTH_STEP_Q10 = 6500,        /* rig units for a step of the depth map, at the nominal size */
    LONGEST_MOVE = 120 * SWARM_PX /* however many warpers pile up; it bounds all the arithmetic after */
};

_Static_assert(CELL == SWARM_CELL_PX * SWARM_PX, "a cell in rig units");

/* Angles for a Q10 step of a channel: 2^32 / 360 / 1024 is one degree at full strength. */
enum { DEGREE = 11651, TURN_ANGLE = 24 * DEGREE, NOD_ANGLE = 17 * DEGREE, TILT_ANGLE = 14 * DEGREE };

static swarm_vec rolled(const swarm_warp *warp, const swarm_stage *stage, const int16_t *pose, swarm_vec axis_q10) {
    uint32_t angle = (uint32_t)(pose[SWARM_HEAD_TILT] * TILT_ANGLE);
    int32_t zoom = warp->limbs.zoom_q10 +
                   swarm_mul(pose[SWARM_HEAD_LEAN], warp->face->body != NULL || warp->face->oval != NULL ? 50 : 93);
    int32_t cosine = swarm_mul(swarm_cos(angle), zoom);
    int32_t sine = swarm_mul(swarm_sin(angle), zoom);
    swarm_vec turned =
        swarm_stage_turn(stage, (swarm_vec){swarm_mul(axis_q10.x, cosine) - swarm_mul(axis_q10.y, sine),
                                            swarm_mul(axis_q10.x, sine) + swarm_mul(axis_q10.y, cosine)});
    return (swarm_vec){swarm_mul(turned.x, stage->face.scale_q4), swarm_mul(turned.y, stage->face.scale_q4)};
}

static swarm_vec to_screen(const swarm_warp *warp, int32_t x, int32_t y, int32_t depth) {
    const swarm_plane *head = &warp->head;
    return (swarm_vec){
        head->origin.x + ((x * head->x_axis_q8.x + y * head->y_axis_q8.x + depth * warp->depth_axis_q8.x) >> 8),
        head->origin.y + ((x * head->x_axis_q8.y + y * head->y_axis_q8.y + depth * warp->depth_axis_q8.y) >> 8)};
}

static void pose_head(swarm_warp *warp, const swarm_stage *stage, const swarm_scene *scene, swarm_vec pivot) {
    const int16_t *pose = scene->pose;
    uint32_t turn = (uint32_t)(pose[SWARM_HEAD_TURN] * TURN_ANGLE);
    uint32_t nod = (uint32_t)(pose[SWARM_HEAD_NOD] * NOD_ANGLE);
    int32_t stretch = warp->face->body != NULL ? swarm_clamp(scene->stretch_q10, -SWARM_ONE, SWARM_ONE) / 7 : 0;
    int32_t depth_step = DEPTH_STEP_Q10 * warp->size / NOMINAL_SIZE;
    warp->head.origin = (swarm_vec){0, 0};
    warp->head.x_axis_q8 = rolled(warp, stage, pose, (swarm_vec){swarm_cos(turn) - stretch * 2 / 3, 0});
    warp->head.y_axis_q8 = rolled(warp, stage, pose, (swarm_vec){0, swarm_cos(nod) + stretch});
    warp->depth_axis_q8 = rolled(
        warp, stage, pose, (swarm_vec){swarm_mul(swarm_sin(turn), depth_step), swarm_mul(swarm_sin(nod), depth_step)});

    swarm_vec wanted =
        swarm_stage_point(stage, (swarm_vec){pivot.x + scene->head_shift.x, pivot.y + scene->head_shift.y});
    swarm_vec got = to_screen(warp, pivot.x, pivot.y, PIVOT_DEPTH);
    warp->head.origin = (swarm_vec){wanted.x - got.x, wanted.y - got.y};
}

void swarm_warp_pose(swarm_warp *warp, const swarm_face_view *face, const swarm_stage *stage,
                     const swarm_scene *scene) {
    swarm_vec pivot = {SWARM_CANVAS_WIDTH * SWARM_PX / 2, SWARM_CANVAS_HEIGHT * SWARM_PX / 2};
    warp->face = face;
    warp->size = NOMINAL_SIZE;
    warp->focus = pivot;
    warp->swirl_q10 = swarm_clamp(scene->swirl_q10, -SWARM_ONE, SWARM_ONE);
    warp->mouth_drop = 0;
    warp->rig_zones = 0;
    warp->jaw.is_open = false;
    warp->limbs.zoom_q10 = warp->limbs.light_q10 = SWARM_ONE;
    if (face->body != NULL)
        pivot = face->kind->pose(warp, scene);
    if (face->rig != NULL) {
        swarm_vec left = swarm_face_point(face, SWARM_PUPIL_LEFT);
        swarm_vec right = swarm_face_point(face, SWARM_PUPIL_RIGHT);
        warp->size = right.x - left.x;
        warp->focus = (swarm_vec){(left.x + right.x) >> 1, (left.y + right.y) >> 1};
        pivot = swarm_face_point(face, SWARM_NOSE_TIP);
        swarm_jaw_pose(&warp->jaw, face, scene->pose, warp->size);
        if (face->oval == NULL)
            warp->rig_zones = swarm_rig_pose(warp->zones, face, scene->pose, warp->size);
        else
            warp->jaw.is_open = false; /* its features are painted on skin that holds still */
        warp->mouth_drop = warp->jaw.centre.y - warp->focus.y;
    }
    for (int column = 0; warp->jaw.is_open && column <= SWARM_CELL_COLUMNS; column++)
        warp->jaw_slices[column] = swarm_jaw_slice_at(&warp->jaw, column * CELL);
    warp->own = scene->own.warpers;
    warp->own_end = warp->own + SWARM_WARPERS;
    while (warp->own_end != warp->own && warp->own_end[-1].radius_x == 0)
        warp->own_end--;
    pose_head(warp, stage, scene, pivot);
}

static swarm_vec move_at(const swarm_zone *zone, const swarm_zone *end, swarm_vec at) {
    swarm_vec move = {0, 0};
    for (; zone < end; zone++) {
        if (swarm_zone_reaches_row(zone, at.y) && swarm_abs(at.x - zone->x) < zone->radius_x) {
            swarm_zone_row line = swarm_zone_along(zone, at.y);
            swarm_zone_push(&line, at.x - zone->x, &move);
        }
    }
    return (swarm_vec){swarm_clamp(move.x, -LONGEST_MOVE, LONGEST_MOVE),
                       swarm_clamp(move.y, -LONGEST_MOVE, LONGEST_MOVE)};
}

static swarm_vec moved_by_warpers(const swarm_warp *warp, swarm_vec at) {
    swarm_vec move = move_at(warp->own, warp->own_end, at);
    if (warp->swirl_q10 == 0)
        return swarm_add(at, move);
    swarm_vec out = swarm_subtract(at, warp->focus);
    uint32_t angle = (uint32_t)((swarm_abs(out.x) + swarm_abs(out.y)) * warp->swirl_q10) * SWIRL_ANGLE;
    int32_t cosine = swarm_cos(angle);
    int32_t sine = swarm_sin(angle);
    return (swarm_vec){warp->focus.x + move.x + swarm_mul(out.x, cosine) - swarm_mul(out.y, sine),
                       warp->focus.y + move.y + swarm_mul(out.x, sine) + swarm_mul(out.y, cosine)};
}

SWARM_LOOP void push_by_muscle(const swarm_zone *zone, int32_t y, int first, int last, swarm_vec *points) {
    swarm_zone_row line = swarm_zone_along(zone, y);
    line.steepness_q10 = SWARM_ONE; /* what is always so of a muscle, told to the compiler */
    line.stretch_x_q10 = 0;
    first = swarm_max(first, (zone->x - zone->radius_x + CELL) >> CELL_BITS);
    last = swarm_min(last, (zone->x + zone->radius_x) >> CELL_BITS);
    int32_t dx = first * CELL - zone->x;
    for (int column = first; column <= last; column++, dx += CELL)
        swarm_zone_push(&line, dx, &points[column]);
}

SWARM_APART void drop_row(const swarm_warp *warp, int32_t y, int first, int last, bool below_lips,
                          const swarm_vec *from, swarm_vec *to) {
    for (int column = first; column <= last; column++)
        to[column] = (swarm_vec){from[column].x,
                                 from[column].y + swarm_jaw_move(&warp->jaw, &warp->jaw_slices[column], y, below_lips)};
}

SWARM_LOOP void project_row(const swarm_warp *warp, int row, int first, int last, const swarm_vec *points,
                            swarm_corners *corners, int side) {
    const swarm_plane head = warp->head;
    const swarm_vec deep = warp->depth_axis_q8;
    const swarm_vec origin = {(head.origin.x + 4) * 256, (head.origin.y + 4) * 256};
    const uint8_t *depth = &warp->face->depth[row * (SWARM_CELL_COLUMNS + 1) + first];
    uint32_t *out = &corners->at[side][first];
    int32_t highest = corners->highest;
    int32_t lowest = corners->lowest;
    for (const swarm_vec *at = points + first; at <= points + last; at++, depth++) {
        int32_t x = (origin.x + at->x * head.x_axis_q8.x + at->y * head.y_axis_q8.x + *depth * deep.x) >> 11;
        int32_t y = (origin.y + at->x * head.x_axis_q8.y + at->y * head.y_axis_q8.y + *depth * deep.y) >> 11;
        *out++ = swarm_pack(x, y);
        highest = swarm_min(highest, y);
        lowest = swarm_max(lowest, y);
    }
    corners->highest = highest;
    corners->lowest = lowest;
}

void swarm_warp_row(const swarm_warp *warp, int row, int first, int last, swarm_corners *corners) {
    swarm_vec points[SWARM_CELL_COLUMNS + 1];
    int32_t y = row * CELL;
    for (int column = first; column <= last; column++)
        points[column] = (swarm_vec){column * CELL, y};
    for (int column = first; swarm_warp_is_bent(warp) && column <= last; column++)
        points[column] = moved_by_warpers(warp, points[column]);
    for (const swarm_zone *zone = warp->zones, *end = zone + warp->rig_zones; zone != end; zone++) {
        if (swarm_zone_reaches_row(zone, y))
            push_by_muscle(zone, y, first, last, points);
    }

    const swarm_jaw *jaw = &warp->jaw;
    bool jaw_moves = jaw->is_open && y > jaw->first_y;
    bool is_below = jaw_moves && y > jaw->cut_bottom + CELL;
    corners->is_cut = jaw_moves && !is_below && y >= jaw->cut_top - CELL;
    corners->highest = INT16_MAX;
    corners->lowest = INT16_MIN;
    if (corners->is_cut) {
        swarm_vec lower[SWARM_CELL_COLUMNS + 1];
        drop_row(warp, y, first, last, true, points, lower);
        project_row(warp, row, first, last, lower, corners, 1);
    }
    if (jaw_moves)
        drop_row(warp, y, first, last, is_below, points, points);
    project_row(warp, row, first, last, points, corners, 0);
}

swarm_vec swarm_warp_muscles(const swarm_warp *warp, swarm_vec at) {
    return move_at(warp->zones, warp->zones + warp->rig_zones, at);
}

swarm_vec swarm_warp_point_at_depth(const swarm_warp *warp, swarm_vec at, int32_t depth) {
    swarm_vec moved = moved_by_warpers(warp, at);
    return to_screen(warp, moved.x, moved.y, depth);
}

swarm_vec swarm_warp_point(const swarm_warp *warp, swarm_vec at) {
    return swarm_warp_point_at_depth(warp, at, swarm_face_depth(warp->face, at));
}

swarm_vec swarm_warp_skin_point(const swarm_warp *warp, swarm_vec at) {
    swarm_vec moved = swarm_add(moved_by_warpers(warp, at), swarm_warp_muscles(warp, at));
    if (warp->jaw.is_open && at.y > warp->jaw.first_y) {
        swarm_jaw_slice slice = swarm_jaw_slice_at(&warp->jaw, at.x);
        moved.y += swarm_jaw_move(&warp->jaw, &slice, at.y, at.y > slice.lip_y);
    }
    return to_screen(warp, moved.x, moved.y, swarm_face_depth(warp->face, at));
}

/* From where one point is drawn to where another is, which lie this far to either side of `at`. */
SWARM_APART swarm_vec span_across(const swarm_warp *warp, swarm_vec at, int32_t dx, int32_t dy) {
    swarm_vec from = swarm_warp_point(warp, (swarm_vec){at.x - dx, at.y - dy});
    return swarm_subtract(swarm_warp_point(warp, (swarm_vec){at.x + dx, at.y + dy}), from);
}

void swarm_warp_plane(const swarm_warp *warp, swarm_vec at, swarm_plane *plane) {
    enum { STEP = 256 }; /* rig units, so that a difference over one step is an axis in Q8 */
    swarm_vec two_steps = span_across(warp, at, STEP, 0);
    plane->x_axis_q8 = (swarm_vec){two_steps.x >> 1, two_steps.y >> 1};
    plane->y_axis_q8 = span_across(warp, at, 0, STEP / 2);
    plane->origin = swarm_warp_point(warp, at);
}

int32_t swarm_glitch_at(const swarm_scene *scene, int32_t y) {
    if (scene->glitch_q10 <= 0)
        return 0;
    /* Slabs two cells deep, a few at a time, for 64 ms each, in fits. */
    uint32_t random = swarm_hash((scene->clock_ms >> 6) * 31U + (uint32_t)(y / (2 * SWARM_CELL_PX * SWARM_PX)));
    uint32_t odds = (swarm_hash(scene->clock_ms >> 8) & 1U) != 0 ? 110 : 36;
    return (random & 255U) < odds ? swarm_mul((int32_t)(random >> 23) - 256, scene->glitch_q10) : 0;
}

swarm_vec swarm_plane_point(const swarm_plane *plane, int32_t x, int32_t y) {
    return swarm_on_plane(plane, (swarm_vec){x, y});
}
