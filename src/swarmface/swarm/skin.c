#include "skin.h"

#include "patch.h"

enum {
    CELL = SWARM_CELL_PX * SWARM_PX,
    LEAST_GAIN = 70,
    EDGE_MARGIN = 192, /* grains: more than a repeated particle steps aside */
    RIPPLE_LENGTH = 76 * SWARM_PX,
    RIPPLE_MS = 900
};

/* What all the groups in a row of cells share. */
typedef struct {
    swarm_corner *top, *bottom;
    swarm_vec tear; /* grains */
    int32_t gain_per_area_q12;
    int32_t margin; /* grains */
    int32_t lowest; /* grains */
} cell_row;

void swarm_skin_adopt(swarm_skin *skin, const swarm_face_view *face, uint32_t count) {
    skin->count = count;
    skin->particles_per_seed_q12 = ((count << 12) + face->seed_count - 1) / face->seed_count;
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
    skin->left = skin->count;
    skin->owed_q12 = 0;
    skin->warped_row = -1;
}

static int32_t rippled(const swarm_mover *mover, const swarm_group *group, int32_t gain) {
    const swarm_scene *scene = &mover->scene;
    int32_t x = group->column * CELL + CELL / 2 - mover->warp.focus.x;
    int32_t y = group->row * CELL + CELL / 2 - mover->warp.focus.y - mover->warp.size / 3;
    uint32_t ring = (uint32_t)swarm_rough_length((swarm_vec){x, y}) * SWARM_RATE(RIPPLE_LENGTH);
    uint32_t time = scene->clock_ms * SWARM_RATE(RIPPLE_MS);
    int32_t wave = swarm_sin(scene->ripple_q10 > 0 ? ring - time : ring + time);
    return swarm_mul(gain, SWARM_ONE + swarm_mul(wave, swarm_abs(scene->ripple_q10)) / 2);
}

/* Fits a flat patch to the cell's four warped corners. */
SWARM_LOOP void lay_patch(swarm_patch *patch, const swarm_mover *mover, cell_row *row) {
    const swarm_group *group = patch->group;
    int side = (group->flags & SWARM_GROUP_BELOW_LIPS) != 0;
    swarm_corner *top = &row->top[group->column];
    swarm_corner *bottom = &row->bottom[group->column];
    swarm_vec falling = {bottom[1][side].x - top[0][side].x, bottom[1][side].y - top[0][side].y};
    swarm_vec rising = {top[1][side].x - bottom[0][side].x, top[1][side].y - bottom[0][side].y};
    swarm_vec across = {(falling.x + rising.x + 2) >> 2, (falling.y + rising.y + 2) >> 2};
    swarm_vec down = {(falling.x - rising.x + 2) >> 2, (falling.y - rising.y + 2) >> 2};
    swarm_vec centre = {row->tear.x + 4 * (top[0][side].x + bottom[0][side].x) + 2 * (falling.x + rising.x),
                        row->tear.y + 4 * (top[0][side].y + bottom[0][side].y) + 2 * (falling.y + rising.y)};
    patch->across = across;
    patch->down = down;
    patch->origin =
        (swarm_vec){centre.x - ((15 * (across.x + down.x)) >> 1), centre.y - ((15 * (across.y + down.y)) >> 1)};

    int32_t reach_x = 8 * (swarm_abs(across.x) + swarm_abs(down.x)) + row->margin;
    int32_t reach_y = 8 * (swarm_abs(across.y) + swarm_abs(down.y)) + row->margin;
    patch->is_inside = centre.x >= reach_x && centre.y >= reach_y &&
                       centre.x + reach_x < (int32_t)mover->stage.limit_x &&
                       centre.y + reach_y < (int32_t)mover->stage.limit_y;
    row->lowest = swarm_max(row->lowest, centre.y + reach_y);

    /* Light in proportion to area, or squeezed skin would burn white and stretched skin go dark. */
    int32_t area = swarm_clamp(across.x * down.y - across.y * down.x, 0, (SWARM_MOST_GAIN << 12) / 8);
    int32_t gain = swarm_min((int32_t)(((uint32_t)area * (uint32_t)row->gain_per_area_q12) >> 12), SWARM_MOST_GAIN);
    if (mover->scene.ripple_q10 != 0)
        gain = swarm_min(rippled(mover, group, gain), SWARM_MOST_GAIN);
    patch->gain = (uint32_t)swarm_max(gain, LEAST_GAIN);
}

static cell_row begin_row(swarm_skin *skin, const swarm_mover *mover, int row) {
    for (int corners = row; swarm_fate_holds_any(&mover->scene) && corners <= row + 1; corners++) {
        if (corners > skin->warped_row) {
            swarm_warp_row(&mover->warp, corners, skin->first_corner[corners], skin->last_corner[corners],
                           skin->corners[corners & 1]);
            skin->warped_row = corners;
        }
    }
    int32_t half_px = swarm_max(mover->stage.face_px_grains / 32, 1);
    return (cell_row){
        .top = skin->corners[row & 1],
        .bottom = skin->corners[(row + 1) & 1],
        .tear = swarm_stage_grains(&mover->stage, (swarm_vec){swarm_glitch_at(&mover->scene, row * CELL), 0}),
        .gain_per_area_q12 = (SWARM_PLAIN_GAIN << 12) / (half_px * half_px),
        .margin = mover->flow.reach + EDGE_MARGIN,
    };
}

SWARM_INLINE void hold(swarm_mover *mover, const swarm_patch *patch, uint32_t count, uint32_t share, uint32_t grip) {
    if (mover->style == SWARM_STYLE_SOFT)
        swarm_patch_hold_soft(mover, patch, count, grip);
    else
        swarm_patch_hold_classic(mover, patch, count, share, grip);
}

static void move_in_wave(swarm_mover *mover, swarm_patch *patch, cell_row *row, uint32_t count) {
    const swarm_group *group = patch->group;
    uint32_t tint = group->flags & SWARM_GROUP_TINT_MASK;
    swarm_vec centre = {group->column * CELL + CELL / 2, group->row * CELL + CELL / 2};
    swarm_fate fate = swarm_mover_fate(mover, centre);
    if (fate.grip == 0) {
        swarm_move_pulled(mover, count, tint, centre);
        return;
    }
    uint32_t loose = (count * (uint32_t)fate.loose_q10) >> 10;
    if (loose < count) {
        lay_patch(patch, mover, row);
        hold(mover, patch, count - loose, count, fate.grip);
    }
    swarm_move_loose(mover, loose, tint);
}

static void move_row(swarm_skin *skin, swarm_mover *mover, const swarm_group *end) {
    const int row = skin->group->row;
    const bool is_held = mover->scene.motion == SWARM_HELD;
    cell_row shared = begin_row(skin, mover, row);
    swarm_patch patch = {.group = skin->group, .seeds = skin->seeds};
    int laid = -1; /* groups of one cell that differ only in tint share a patch */
    for (; patch.group != end && patch.group->row == row;
         patch.seeds += patch.group->seeds * SWARM_SEED_BYTES, patch.group++) {
        skin->owed_q12 += patch.group->seeds * skin->particles_per_seed_q12;
        uint32_t count = skin->owed_q12 >> 12 < skin->left ? skin->owed_q12 >> 12 : skin->left;
        skin->owed_q12 &= 0xFFFU;
        skin->left -= count;
        if (!is_held) {
            move_in_wave(mover, &patch, &shared, count);
            continue;
        }
        int cell = patch.group->column * 16 + (patch.group->flags & SWARM_GROUP_BELOW_LIPS);
        if (cell != laid)
            lay_patch(&patch, mover, &shared);
        laid = cell;
        hold(mover, &patch, count, count, SWARM_FULL_GRIP);
    }
    skin->group = patch.group;
    skin->seeds = patch.seeds;
    /* A classic particle may have climbed far from its cell; a flying one may be anywhere. */
    int32_t strayed = mover->style == SWARM_STYLE_SOFT ? 0 : 4 * mover->stage.face_px_grains;
    int32_t lowest_px = swarm_clamp((shared.lowest + strayed) >> mover->stage.grain_bits, 0, SWARM_MAX_SIDE);
    skin->lowest_px[row] = (uint16_t)(is_held ? lowest_px : SWARM_MAX_SIDE);
}

bool swarm_skin_follow(swarm_skin *skin, swarm_mover *mover, int32_t rows_done) {
    const swarm_group *end = mover->face.groups + mover->face.group_count;
    while (skin->group != end && skin->lowest_px[skin->group->row] < rows_done)
        move_row(skin, mover, end);
    return skin->group == end;
}
