#include "flat_cell.h"
#include "parts.h"

enum {
    CELL = SWARM_CELL_PX * SWARM_PX,
    LEAST_GAIN = 70,
    USUAL_DIAGONAL = 256,    /* in units of 8 subpixels */
    LONGEST_DIAGONAL = 2048, /* a longer one could wrap round and seem to be on the stage */
    EDGE_MARGIN = 48,        /* subpixels: more than all the rounding */
    RIPPLE_RATE = 1840,      /* angle for each square rig unit of radius: rings are 76 px apart at 60 px */
    RIPPLE_MS = 900
};

/* What all the groups in a row of cells share. */
typedef struct {
    const uint32_t *top[2], *bottom[2]; /* corners, above the lips and below */
    uint32_t shift;                     /* of every half centre */
    uint32_t least, most;               /* half positions between which a cell is safely on the stage */
    swarm_cell_hold *hold;
    bool is_in_wave;
    bool has_room; /* between those, for a usual cell */
    uint32_t gain_per_area_q12;
    int32_t least_gain, most_gain;
    swarm_wave wave;
    int32_t first_x;       /* from the middle of the face to the first cell's centre */
    uint32_t ripple_angle; /* at the middle of the face */
    int32_t ripple_q10;
} cell_row;

void swarm_skin_adopt(swarm_skin *skin, const swarm_face_view *face) {
    skin->count = 0;
    for (int row = 0; row <= SWARM_CELL_ROWS; row++) {
        skin->first_corner[row] = SWARM_CELL_COLUMNS;
        skin->last_corner[row] = 0;
    }
    for (const swarm_group *group = face->groups; face->group_count > 0 && group < face->groups + face->group_count;
         group++) {
        for (int row = group->row; row <= group->row + 1; row++) {
            skin->first_corner[row] = (uint8_t)swarm_min(skin->first_corner[row], group->column);
            skin->last_corner[row] = (uint8_t)swarm_max(skin->last_corner[row], group->column + 1);
        }
    }
    for (int row = 0; row < SWARM_CELL_ROWS; row++)
        skin->lowest_px[row] = SWARM_MAX_SIDE;
}

void swarm_skin_begin(swarm_skin *skin, const swarm_face_view *face, uint32_t count, bool is_held) {
    skin->steady_frames =
        count == skin->count && is_held ? (uint32_t)swarm_min((int32_t)skin->steady_frames + 1, 3) : is_held;
    skin->count = count;
    skin->particles_per_seed_q12 = (count << 12) / face->seed_count;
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

enum { QUARTER_BIAS = 0x2000 };

/* A quarter of each half, rounded, plus a bias that keeps it positive. */
SWARM_INLINE uint32_t biased_quarter(uint32_t packed) {
    return ((packed + SWARM_BOTH(4 * QUARTER_BIAS + 2)) >> 2) & SWARM_BOTH(2 * QUARTER_BIAS - 1);
}

/* The area between two such vectors. */
SWARM_INLINE int32_t biased_cross(uint32_t a, uint32_t b) {
    return ((int32_t)(a & 0xFFFFU) - QUARTER_BIAS) * ((int32_t)(b >> 16) - QUARTER_BIAS) -
           ((int32_t)(a >> 16) - QUARTER_BIAS) * ((int32_t)(b & 0xFFFFU) - QUARTER_BIAS);
}

/* Whether all four halves are from -bound up to bound, a power of two. */
SWARM_INLINE bool are_within(uint32_t first, uint32_t second, uint32_t bound) {
    return (((first + SWARM_BOTH(bound)) | (second + SWARM_BOTH(bound))) & ~SWARM_BOTH(2 * bound - 1)) == 0;
}

/* The cell's corners are its centre plus or minus either diagonal. A half that goes negative shows its sign. */
SWARM_INLINE bool is_on_stage(const cell_row *row, uint32_t centre, uint32_t falling, uint32_t rising) {
    uint32_t low = centre - row->least;
    uint32_t high = row->most - centre;
    /* Most cells are small and far from the edge, which is quicker to see. */
    const uint32_t usual = SWARM_BOTH(2 * USUAL_DIAGONAL);
    if (are_within(falling, rising, USUAL_DIAGONAL) && !swarm_either_is_negative((low - usual) | (high - usual)))
        return row->has_room;
    uint32_t one = 2 * falling;
    uint32_t other = 2 * rising;
    uint32_t signs = (low + one) | (low - one) | (low + other) | (low - other) | (high + one) | (high - one) |
                     (high + other) | (high - other);
    return !swarm_either_is_negative(signs) && are_within(falling, rising, LONGEST_DIAGONAL) && row->has_room;
}

/* Fits a flat cell to the cell's four warped corners. */
SWARM_INLINE void flatten(swarm_flat_cell *cell, const cell_row *row) {
    const swarm_group *group = cell->group;
    int side = (group->flags & SWARM_GROUP_BELOW_LIPS) != 0;
    const uint32_t *top = &row->top[side][group->column];
    const uint32_t *bottom = &row->bottom[side][group->column];
    uint32_t falling = bottom[1] - top[0];
    uint32_t rising = top[1] - bottom[0];
    uint32_t centre = top[0] + top[1] + bottom[0] + bottom[1] + row->shift;
    cell->half_centre = centre;
    uint32_t across = biased_quarter(falling + rising);
    uint32_t down = biased_quarter(falling - rising);
    cell->across = across - SWARM_BOTH(QUARTER_BIAS);
    cell->down = down - SWARM_BOTH(QUARTER_BIAS);
    cell->is_inside = is_on_stage(row, centre, falling, rising);

    /* Light in proportion to area, or squeezed skin would burn white and stretched skin go dark. */
    uint32_t gain = ((uint32_t)swarm_max(biased_cross(across, down), 0) * row->gain_per_area_q12) >> 12;
    if (row->ripple_q10 != 0)
        gain = rippled(row, group->column, gain);
    cell->gain = (uint32_t)swarm_min(swarm_max((int32_t)gain, row->least_gain), row->most_gain);
}

static swarm_cell_hold *way_to_hold(const swarm_context *context) {
    const swarm_skin *skin = &context->skin;
    if (context->style == SWARM_STYLE_CLASSIC)
        return swarm_cell_hold_classic;
    if (skin->steady_frames < 2 || skin->particles_per_seed_q12 > 1U << 12 ||
        context->stage.subpixel_bits != SWARM_USUAL_SUBPIXEL_BITS)
        return swarm_cell_hold_soft;
    return skin->steady_frames == 2 ? swarm_cell_hold_and_copy : swarm_cell_hold_copied;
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
        swarm_stage_offset(stage, (swarm_vec){swarm_glitch_at(scene, row * CELL) + SWARM_PX / 4, SWARM_PX / 4});
    int32_t margin = context->flow.reach + ((SWARM_PASS_SPREAD * stage->face.scale_q4) >> 9) + EDGE_MARGIN;
    int32_t half_px = swarm_max(stage->face.scale_q4 >> 5, 1);
    uint32_t time = scene->clock_ms * SWARM_RATE(RIPPLE_MS);

    /* A flat cell can overshoot its corners by up to three quarters of their range, and a classic particle can climb
     * far from its cell. */
    int32_t lowest = swarm_max(top->lowest, bottom->lowest);
    int32_t range = lowest - swarm_min(top->highest, bottom->highest);
    int32_t lowest_px = (8 * lowest + 6 * range + shift.y + margin) >> stage->subpixel_bits;
    bool is_known = scene->motion == SWARM_HELD && context->style == SWARM_STYLE_SOFT;
    skin->lowest_px[row] = (uint16_t)(is_known ? swarm_clamp(lowest_px, 0, SWARM_MAX_SIDE) : SWARM_MAX_SIDE);
    shared->top[0] = top->at[0];
    shared->top[1] = top->at[top->is_cut];
    shared->bottom[0] = bottom->at[0];
    shared->bottom[1] = bottom->at[bottom->is_cut];
    shared->shift = swarm_pack(shift.x >> 1, shift.y >> 1);
    shared->least = SWARM_BOTH(margin >> 1);
    shared->most = swarm_pack((int32_t)stage->limit_x / 2, (int32_t)stage->limit_y / 2) - shared->least;
    shared->hold = way_to_hold(context);
    shared->is_in_wave = scene->motion != SWARM_HELD;
    shared->has_room =
        swarm_min((int32_t)stage->limit_x, (int32_t)stage->limit_y) > 2 * margin + 8 * USUAL_DIAGONAL + 4;
    shared->gain_per_area_q12 =
        (uint32_t)(4 * SWARM_PLAIN_GAIN * swarm_mul(context->gain_q10, context->warp.limbs.light_q10) /
                   (half_px * half_px));
    shared->least_gain = swarm_mul(LEAST_GAIN, context->gain_q10);
    shared->most_gain = swarm_mul(SWARM_MOST_GAIN, context->gain_q10);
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
    swarm_flat_cell cell;
    cell.seeds = skin->seeds;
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
            cell.group = group;
            flatten(&cell, row);
            row->hold(context, &cell, held, hold.grip);
        }
        if (SWARM_RARELY(held < share)) {
            swarm_vec centre = {group->column * CELL + CELL / 2, group->row * CELL + CELL / 2};
            swarm_move_flying(context, share - held, group->flags & SWARM_GROUP_TINT_MASK,
                              hold.grip == 0 ? &centre : NULL);
        }
        cell.seeds += group->seeds * SWARM_SEED_BYTES;
    } while (++group != end && group->row == group[-1].row);
    skin->group = group;
    skin->seeds = cell.seeds;
}

swarm_progress_made swarm_move_skin(swarm_context *context, swarm_part *part) {
    (void)part;
    swarm_skin *skin = &context->skin;
    if (skin->lowest_px[skin->group->row] >= context->rows_done)
        return SWARM_WAITING;
    cell_row shared;
    begin_row(skin, context, skin->group->row, &shared);
    move_row(skin, context, &shared);
    return skin->group == context->face.groups + context->face.group_count ? SWARM_FINISHED : SWARM_GOING;
}
