#include "skin.h"

#include "patch.h"

enum {
    CELL = SWARM_CELL_PX * SWARM_PX,
    LEAST_GAIN = 70,
    EDGE_MARGIN = 48, /* grains: more than all the rounding */
    RIPPLE_LENGTH = 76 * SWARM_PX,
    RIPPLE_MS = 900
};

#define SIGN_BITS 0x80008000U

/* What all the groups in a row of cells share. */
typedef struct {
    const uint32_t *top[2], *bottom[2]; /* corners, above the lips and below */
    uint32_t shift;                     /* of every half centre */
    uint32_t least, most;               /* half places between which a patch is safely on the stage */
    uint32_t gain_per_area_q12;
    int32_t ripple_x, ripple_y; /* from the ripples' centre to the first cell's */
    uint32_t ripple_angle;
    int32_t ripple_q10;
} cell_row;

void swarm_skin_adopt(swarm_skin *skin, const swarm_face_view *face, uint32_t count) {
    skin->particles_per_seed_q12 = (count << 12) / face->seed_count;
    for (int row = 0; row <= SWARM_CELL_ROWS; row++) {
        skin->first_corner[row] = SWARM_CELL_COLUMNS;
        skin->last_corner[row] = 0;
    }
    for (const swarm_group *group = face->groups; group < face->groups + face->group_count; group++) {
        for (int row = group->row; row <= group->row + 1; row++) {
            skin->first_corner[row] = (uint8_t)swarm_min(skin->first_corner[row], group->column);
            skin->last_corner[row] = (uint8_t)swarm_max(skin->last_corner[row], group->column + 1);
        }
    }
    for (int row = 0; row < SWARM_CELL_ROWS; row++)
        skin->lowest_px[row] = SWARM_MAX_SIDE;
}

void swarm_skin_begin(swarm_skin *skin, const swarm_face_view *face) {
    skin->group = face->groups;
    skin->seeds = face->seeds;
    skin->given_q12 = 0xFFF;
    skin->warped_row = -1;
}

SWARM_INLINE uint32_t rippled(const cell_row *row, int column, uint32_t gain) {
    int32_t distance = swarm_rough_length((swarm_vec){row->ripple_x + column * CELL, row->ripple_y});
    int32_t sawtooth = (int32_t)((uint32_t)distance * SWARM_RATE(RIPPLE_LENGTH) + row->ripple_angle) >> 20;
    return (gain * (uint32_t)((1 << 21) + (swarm_abs(sawtooth) - SWARM_ONE) * row->ripple_q10)) >> 21;
}

/* A quarter of each half, rounded. */
SWARM_INLINE uint32_t quarter_of(uint32_t packed) {
    return (((packed + 0x80028002U) >> 2) & 0x3FFF3FFFU) - 0x20002000U;
}

/* Fits a flat patch to the cell's four warped corners. */
SWARM_INLINE void lay_patch(swarm_patch *patch, const cell_row *row) {
    const swarm_group *group = patch->group;
    int side = (group->flags & SWARM_GROUP_BELOW_LIPS) != 0;
    const uint32_t *top = &row->top[side][group->column];
    const uint32_t *bottom = &row->bottom[side][group->column];
    uint32_t falling = bottom[1] - top[0];
    uint32_t rising = top[1] - bottom[0];
    uint32_t centre = top[0] + top[1] + bottom[0] + bottom[1] + row->shift;
    patch->half_centre = centre;
    patch->across = quarter_of(falling + rising);
    patch->down = quarter_of(falling - rising);

    /* The patch's corners are the centre, plus or minus either diagonal; half as much again allows for the passes that
     * step aside. A half that goes negative shows its sign. */
    uint32_t low = centre - row->least;
    uint32_t high = row->most - centre;
    falling *= 3;
    rising *= 3;
    patch->is_inside = (((low + falling) | (low - falling) | (low + rising) | (low - rising) | (high + falling) |
                         (high - falling) | (high + rising) | (high - rising)) &
                        SIGN_BITS) == 0;

    /* Light in proportion to area, or squeezed skin would burn white and stretched skin go dark. */
    swarm_vec across = swarm_unpack(patch->across);
    swarm_vec down = swarm_unpack(patch->down);
    uint32_t gain = ((uint32_t)swarm_max(across.x * down.y - across.y * down.x, 0) * row->gain_per_area_q12) >> 12;
    if (row->ripple_q10 != 0)
        gain = rippled(row, group->column, gain);
    patch->gain = (uint32_t)swarm_clamp((int32_t)gain, LEAST_GAIN, SWARM_MOST_GAIN);
}

static cell_row begin_row(swarm_skin *skin, const swarm_mover *mover, int row) {
    const swarm_scene *scene = &mover->scene;
    const swarm_stage *stage = &mover->stage;
    for (int corners = row; swarm_fate_holds_any(scene) && corners <= row + 1; corners++) {
        if (corners > skin->warped_row) {
            swarm_warp_row(&mover->warp, corners, skin->first_corner[corners], skin->last_corner[corners],
                           &skin->corners[corners & 1]);
            skin->warped_row = corners;
        }
    }
    const swarm_corners *top = &skin->corners[row & 1];
    const swarm_corners *bottom = &skin->corners[(row + 1) & 1];
    /* A seed lies in the middle of its half pixel. */
    swarm_vec shift =
        swarm_stage_grains(stage, (swarm_vec){swarm_glitch_at(scene, row * CELL) + SWARM_PX / 4, SWARM_PX / 4});
    int32_t margin = mover->flow.reach + EDGE_MARGIN;
    int32_t half_px = swarm_max(stage->face_px_grains / 32, 1);
    uint32_t time = scene->clock_ms * SWARM_RATE(RIPPLE_MS);

    /* A flat patch can overshoot its corners by up to three quarters of their range, and a classic particle can climb
     * far from its cell.
     */
    int32_t lowest = swarm_max(top->lowest, bottom->lowest);
    int32_t range = lowest - swarm_min(top->highest, bottom->highest);
    int32_t lowest_px = (8 * lowest + 6 * range + shift.y + margin) >> stage->grain_bits;
    bool is_known = scene->motion == SWARM_HELD && mover->style == SWARM_STYLE_SOFT;
    skin->lowest_px[row] = (uint16_t)(is_known ? swarm_clamp(lowest_px, 0, SWARM_MAX_SIDE) : SWARM_MAX_SIDE);
    return (cell_row){
        .top = {top->at[0], top->at[top->is_cut]},
        .bottom = {bottom->at[0], bottom->at[bottom->is_cut]},
        .shift = swarm_pack(shift.x / 2, shift.y / 2),
        .least = swarm_pack(margin / 2, margin / 2),
        .most = swarm_pack(((int32_t)stage->limit_x - margin) / 2, ((int32_t)stage->limit_y - margin) / 2),
        .gain_per_area_q12 = (uint32_t)((SWARM_PLAIN_GAIN << 12) / (half_px * half_px)),
        .ripple_x = CELL / 2 - mover->warp.focus.x,
        .ripple_y = row * CELL + CELL / 2 - mover->warp.focus.y - mover->warp.size / 3,
        .ripple_angle = scene->ripple_q10 > 0 ? 0 - time : time,
        .ripple_q10 = swarm_abs(scene->ripple_q10),
    };
}

SWARM_INLINE void hold(swarm_mover *mover, const swarm_patch *patch, uint32_t count, uint32_t share, uint32_t grip) {
    if (SWARM_RARELY(mover->style != SWARM_STYLE_SOFT))
        swarm_patch_hold_classic(mover, patch, count, share, grip);
    else if (grip == SWARM_FULL_GRIP)
        swarm_patch_hold_soft(mover, patch, count);
    else
        swarm_patch_land_soft(mover, patch, count, grip);
}

/* The groups of one cell share its fate. */
typedef struct {
    swarm_fate fate;
    uint32_t home; /* a place, while it is pulled */
} cell_fate;

SWARM_INLINE cell_fate fate_of(const swarm_mover *mover, const swarm_group *group) {
    swarm_vec centre = {group->column * CELL + CELL / 2, group->row * CELL + CELL / 2};
    swarm_fate fate = swarm_mover_fate(mover, centre);
    return (cell_fate){fate, fate.grip == 0 ? swarm_mover_home(mover, centre) : 0};
}

SWARM_INLINE void move_in_wave(swarm_mover *mover, const swarm_patch *patch, const cell_fate *cell, uint32_t count) {
    uint32_t tint = patch->group->flags & SWARM_GROUP_TINT_MASK;
    if (cell->fate.grip == 0) {
        swarm_move_pulled(mover, count, tint, cell->home);
        return;
    }
    uint32_t loose = (count * (uint32_t)cell->fate.loose_q10) >> 10;
    if (loose < count)
        hold(mover, patch, count - loose, count, cell->fate.grip);
    swarm_move_loose(mover, loose, tint);
}

SWARM_INLINE void move_groups(swarm_skin *skin, swarm_mover *mover, const cell_row *shared, bool is_held) {
    const swarm_group *end = mover->face.groups + mover->face.group_count;
    const swarm_group *group = skin->group;
    const int row = group->row;
    cell_fate cell = {{0, 0}, 0};
    swarm_patch patch;
    patch.seeds = skin->seeds;
    int laid = -1; /* groups of one cell that differ only in tint share a patch */
    do {
        uint32_t before = skin->given_q12 >> 12;
        skin->given_q12 += group->seeds * skin->particles_per_seed_q12;
        uint32_t count = (skin->given_q12 >> 12) - before;
        patch.group = group;
        int key = group->column * 16 + (group->flags & SWARM_GROUP_BELOW_LIPS);
        if (key != laid && !is_held)
            cell = fate_of(mover, group);
        if (key != laid && (is_held || (cell.fate.grip != 0 && cell.fate.loose_q10 < SWARM_ONE)))
            lay_patch(&patch, shared);
        laid = key;
        if (is_held)
            hold(mover, &patch, count, count, SWARM_FULL_GRIP);
        else
            move_in_wave(mover, &patch, &cell, count);
        patch.seeds += group->seeds * SWARM_SEED_BYTES;
    } while (++group != end && group->row == row);
    skin->group = group;
    skin->seeds = patch.seeds;
}

SWARM_LOOP void hold_row(swarm_skin *skin, swarm_mover *mover, const cell_row *shared) {
    move_groups(skin, mover, shared, true);
}

SWARM_LOOP void move_row_in_wave(swarm_skin *skin, swarm_mover *mover, const cell_row *shared) {
    move_groups(skin, mover, shared, false);
}

bool swarm_skin_follow(swarm_skin *skin, swarm_mover *mover, int32_t rows_done) {
    const swarm_group *end = mover->face.groups + mover->face.group_count;
    while (skin->group != end && skin->lowest_px[skin->group->row] < rows_done) {
        cell_row shared = begin_row(skin, mover, skin->group->row);
        (mover->scene.motion == SWARM_HELD ? hold_row : move_row_in_wave)(skin, mover, &shared);
    }
    return skin->group == end;
}
