#include "skin.h"

#include "patch.h"

enum {
    CELL = SWARM_CELL_PX * SWARM_PX,
    LEAST_GAIN = 70,
    USUAL_DIAGONAL = 256,    /* in units of 8 grains */
    LONGEST_DIAGONAL = 2048, /* a longer one could wrap round and seem to be on the stage */
    EDGE_MARGIN = 48,        /* grains: more than all the rounding */
    RIPPLE_RATE = 1840,      /* angle for each square rig unit of radius: rings are 76 px apart at 60 px */
    RIPPLE_MS = 900
};

#define SIGN_BITS 0x80008000U

/* What all the groups in a row of cells share. */
typedef struct {
    const uint32_t *top[2], *bottom[2]; /* corners, above the lips and below */
    uint32_t shift;                     /* of every half centre */
    uint32_t least, most;               /* half places between which a patch is safely on the stage */
    void (*hold)(swarm_context *context, const swarm_patch *patch, uint32_t count, uint32_t grip);
    uint32_t overhang; /* in half diagonals from a patch's centre: 2, or 3 when later passes step aside */
    bool is_in_wave;
    bool has_room; /* between those, for a usual patch */
    uint32_t gain_per_area_q12;
    swarm_wave wave;
    int32_t first_x;       /* from the middle of the face to the first cell's centre */
    uint32_t ripple_angle; /* at the middle of the face */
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
    int32_t x = row->first_x + column * CELL;
    int32_t sawtooth = (int32_t)((uint32_t)(x * x) * RIPPLE_RATE + row->ripple_angle) >> 20;
    return (gain * (uint32_t)((1 << 21) + (swarm_abs(sawtooth) - SWARM_ONE) * row->ripple_q10)) >> 21;
}

/* A quarter of each half, rounded, plus 0x2000. */
SWARM_INLINE uint32_t raised_quarter(uint32_t packed) {
    return ((packed + 0x80028002U) >> 2) & 0x3FFF3FFFU;
}

/* Whether all four halves are from -bound up to bound, a power of two. */
SWARM_INLINE bool are_within(uint32_t first, uint32_t second, uint32_t bound) {
    return (((first + bound * 0x00010001U) | (second + bound * 0x00010001U)) & ~((2 * bound - 1) * 0x00010001U)) == 0;
}

/* The patch's corners are its centre plus or minus either diagonal. A half that goes negative shows its sign. */
SWARM_INLINE bool is_on_stage(const cell_row *row, uint32_t centre, uint32_t falling, uint32_t rising) {
    uint32_t low = centre - row->least;
    uint32_t high = row->most - centre;
    /* Most cells are small and far from the edge, which is quicker to see. */
    const uint32_t usual = USUAL_DIAGONAL * 0x00010001U;
    if (are_within(falling, rising, USUAL_DIAGONAL) && (((low - 3 * usual) | (high - 3 * usual)) & SIGN_BITS) == 0)
        return row->has_room;
    uint32_t one = row->overhang * falling;
    uint32_t other = row->overhang * rising;
    uint32_t signs = (low + one) | (low - one) | (low + other) | (low - other) | (high + one) | (high - one) |
                     (high + other) | (high - other);
    return (signs & SIGN_BITS) == 0 && are_within(falling, rising, LONGEST_DIAGONAL) && row->has_room;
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
    uint32_t across = raised_quarter(falling + rising);
    uint32_t down = raised_quarter(falling - rising);
    patch->across = across - 0x20002000U;
    patch->down = down - 0x20002000U;
    patch->is_inside = is_on_stage(row, centre, falling, rising);

    /* Light in proportion to area, or squeezed skin would burn white and stretched skin go dark. */
    int32_t area = ((int32_t)(across & 0xFFFFU) - 0x2000) * ((int32_t)(down >> 16) - 0x2000) -
                   ((int32_t)(across >> 16) - 0x2000) * ((int32_t)(down & 0xFFFFU) - 0x2000);
    uint32_t gain = ((uint32_t)swarm_max(area, 0) * row->gain_per_area_q12) >> 12;
    if (row->ripple_q10 != 0)
        gain = rippled(row, group->column, gain);
    patch->gain = (uint32_t)swarm_min(swarm_max((int32_t)gain, LEAST_GAIN), SWARM_MOST_GAIN);
}

static void begin_row(swarm_skin *skin, const swarm_context *context, int row, cell_row *shared) {
    const swarm_scene *scene = &context->scene;
    const swarm_stage *stage = &context->stage;
    for (int corners = row; swarm_wave_holds_any(scene) && corners <= row + 1; corners++) {
        if (corners > skin->warped_row) {
            swarm_warp_row(&context->warp, corners, skin->first_corner[corners], skin->last_corner[corners],
                           &skin->corners[corners & 1]);
            skin->warped_row = corners;
        }
    }
    const swarm_corners *top = &skin->corners[row & 1];
    const swarm_corners *bottom = &skin->corners[(row + 1) & 1];
    /* A seed lies in the middle of its half pixel. */
    swarm_vec shift =
        swarm_stage_grains(stage, (swarm_vec){swarm_glitch_at(scene, row * CELL) + SWARM_PX / 4, SWARM_PX / 4});
    int32_t margin = context->flow.reach + EDGE_MARGIN;
    int32_t half_px = swarm_max(stage->face_px_grains >> 5, 1);
    uint32_t time = scene->clock_ms * SWARM_RATE(RIPPLE_MS);

    /* A flat patch can overshoot its corners by up to three quarters of their range, and a classic particle can climb
     * far from its cell. */
    int32_t lowest = swarm_max(top->lowest, bottom->lowest);
    int32_t range = lowest - swarm_min(top->highest, bottom->highest);
    int32_t lowest_px = (8 * lowest + 6 * range + shift.y + margin) >> stage->grain_bits;
    bool is_known = scene->motion == SWARM_HELD && context->style == SWARM_STYLE_SOFT;
    skin->lowest_px[row] = (uint16_t)(is_known ? swarm_clamp(lowest_px, 0, SWARM_MAX_SIDE) : SWARM_MAX_SIDE);
    shared->top[0] = top->at[0];
    shared->top[1] = top->at[top->is_cut];
    shared->bottom[0] = bottom->at[0];
    shared->bottom[1] = bottom->at[bottom->is_cut];
    shared->shift = swarm_pack(shift.x >> 1, shift.y >> 1);
    shared->least = (uint32_t)(margin >> 1) * 0x00010001U;
    shared->most = swarm_pack(stage->centre.x, stage->centre.y) - shared->least;
    shared->hold = context->style == SWARM_STYLE_SOFT ? swarm_patch_hold_soft : swarm_patch_hold_classic;
    shared->overhang = skin->particles_per_seed_q12 > 1U << 12 ? 3 : 2;
    shared->is_in_wave = scene->motion != SWARM_HELD;
    shared->has_room =
        swarm_min((int32_t)stage->limit_x, (int32_t)stage->limit_y) > 2 * margin + 12 * USUAL_DIAGONAL + 4;
    shared->gain_per_area_q12 = (uint32_t)((SWARM_PLAIN_GAIN << 12) / (half_px * half_px));
    shared->first_x = CELL / 2 - context->warp.focus.x;
    int32_t y = row * CELL + CELL / 2 - context->warp.focus.y;
    int32_t below_nose = y - (context->warp.size >> 2);
    shared->ripple_angle =
        (uint32_t)(below_nose * below_nose) * RIPPLE_RATE + (scene->ripple_q10 > 0 ? 0 - time : time);
    shared->ripple_q10 = swarm_abs(scene->ripple_q10);
    swarm_wave_along(&shared->wave, scene, y);
}

SWARM_LOOP void move_row(swarm_skin *skin, swarm_context *context, const cell_row *row) {
    const swarm_group *end = context->face.groups + context->face.group_count;
    const swarm_group *group = skin->group;
    swarm_patch patch;
    patch.seeds = skin->seeds;
    do {
        uint32_t before = skin->given_q12 >> 12;
        skin->given_q12 += group->seeds * skin->particles_per_seed_q12;
        uint32_t share = (skin->given_q12 >> 12) - before;
        uint32_t held = share;
        swarm_hold hold = {0, SWARM_FULL_GRIP};

        if (SWARM_RARELY(row->is_in_wave)) {
            hold = swarm_wave_hold_at(&row->wave, row->first_x + group->column * CELL);
            held = hold.grip == 0 ? 0 : share - ((share * (uint32_t)hold.loose_q10) >> 10);
        }
        if (held > 0) {
            patch.group = group;
            lay_patch(&patch, row);
            row->hold(context, &patch, held, hold.grip);
        }
        if (SWARM_RARELY(held < share)) {
            swarm_vec centre = {group->column * CELL + CELL / 2, group->row * CELL + CELL / 2};
            swarm_move_flying(context, share - held, group->flags & SWARM_GROUP_TINT_MASK,
                              hold.grip == 0 ? &centre : NULL);
        }
        patch.seeds += group->seeds * SWARM_SEED_BYTES;
    } while (++group != end && group->row == group[-1].row);
    skin->group = group;
    skin->seeds = patch.seeds;
}

bool swarm_skin_follow(swarm_skin *skin, swarm_context *context, int32_t rows_done) {
    const swarm_group *end = context->face.groups + context->face.group_count;
    while (skin->group != end && skin->lowest_px[skin->group->row] < rows_done) {
        cell_row shared;
        begin_row(skin, context, skin->group->row, &shared);
        move_row(skin, context, &shared);
    }
    return skin->group == end;
}
