/* The upper teeth: a band that hangs from the upper lip, and shows only as far as the lips part. */
#include "parts.h"
#include "writer.h"

enum {
    KNOTS = 7,
    SPAN_Q10 = 760,  /* of the mouth's width */
    HEIGHT_Q10 = 62, /* of the distance between the eyes */
    CLEARANCE = 22   /* rig units left dark next to each lip */
};

/* Rig units from the mouth's centre. */
typedef struct {
    int32_t x, top, height;
} knot;

static knot knot_at(const swarm_context *context, int32_t along, int32_t tallest) {
    const swarm_jaw *jaw = &context->warp.jaw;
    int32_t corner = swarm_face_point(&context->face, SWARM_MOUTH_CORNER_LEFT + (along > 0)).x - jaw->centre.x;
    int32_t x = jaw->centre.x + swarm_mul(swarm_abs(corner), swarm_mul(along, SPAN_Q10));
    swarm_jaw_slice slice = swarm_jaw_slice_at(jaw, x);
    swarm_vec move = swarm_warp_muscles(&context->warp, (swarm_vec){x, slice.lip_y});
    int32_t top = swarm_jaw_move(jaw, &slice, slice.lip_y, false) + CLEARANCE;
    int32_t bottom = swarm_jaw_move(jaw, &slice, slice.lip_y, true) - CLEARANCE;
    return (knot){x + move.x - jaw->centre.x, slice.lip_y + move.y + top - jaw->centre.y,
                  swarm_min(bottom - top, tallest)};
}

static void mark_teeth(swarm_writer *writer, const swarm_context *context, uint32_t count) {
    const swarm_warp *warp = &context->warp;
    const int16_t *pose = context->scene.pose;
    int32_t full_height = swarm_mul(warp->size, HEIGHT_Q10);
    int32_t covered =
        swarm_clamp(pose[SWARM_PUCKER] + pose[SWARM_SIDE_CHANNELS + SWARM_PUCKER], 0, SWARM_ONE); /* by rounded lips */
    knot knots[KNOTS];
    for (int i = 0; i < KNOTS; i++)
        knots[i] =
            knot_at(context, i * 2 * SWARM_ONE / (KNOTS - 1) - SWARM_ONE, swarm_mul(full_height, SWARM_ONE - covered));
    swarm_plane plane;
    swarm_warp_plane(warp, warp->jaw.centre, &plane);
    int32_t rows = swarm_max(swarm_sqrt(count / 14), 1);
    int32_t columns = (int32_t)count / rows;
    int32_t width = swarm_abs(knots[KNOTS - 1].x - knots[0].x);
    int32_t full_level = swarm_full_level(context, width * full_height / (int32_t)count);
    int32_t spacing_q8 = full_height * 256 / rows;
    int32_t rows_per_unit_q8 = rows * 256 / full_height;
    int32_t stagger = width / (2 * columns); /* as bricks are laid: columns would show as bars */
    int32_t pitch_q20 = (1 << 20) / columns;
    for (int32_t column = 0; column < columns; column++) {
        int32_t across = ((2 * column + 1) * pitch_q20) >> 11;
        const knot *left = &knots[(across * (KNOTS - 1)) >> 10];
        int32_t share = (across * (KNOTS - 1)) & 1023;
        int32_t shown = (swarm_mix(left[0].height, left[1].height, share) * rows_per_unit_q8 + 128) >> 8;
        swarm_vec top = {swarm_mix(left[0].x, left[1].x, share),
                         swarm_mix(left[0].top, left[1].top, share) + (spacing_q8 >> 9)};
        int32_t lit = 200 + swarm_mul(swarm_arch(2 * across - SWARM_ONE), 700); /* they curve back into shadow */
        for (int32_t row = 0; row < shown; row++)
            swarm_writer_mark(writer, &plane,
                              (swarm_vec){top.x + (row & 1) * stagger, top.y + ((row * spacing_q8) >> 8)},
                              (full_level * lit + (row & 1) * 0x20000) >> 18, SWARM_TINT_WHITE);
    }
}

/* In a grin the lips are taken to meet under the picture's own teeth, so the upper one seems far the thicker. */
static bool is_grinning(const swarm_context *context) {
    int32_t meeting = context->warp.jaw.centre.y;
    return 3 * (meeting - swarm_face_point(&context->face, SWARM_LIP_UPPER).y) >
           4 * (swarm_face_point(&context->face, SWARM_LIP_LOWER).y - meeting);
}

swarm_progress_made swarm_move_teeth(swarm_context *context, swarm_part *part) {
    swarm_writer writer;
    if (swarm_writer_begin(&writer, context, part, context->warp.jaw.centre) && context->warp.jaw.is_open &&
        !is_grinning(context))
        mark_teeth(&writer, context, part->count);
    return swarm_writer_end(&writer);
}
