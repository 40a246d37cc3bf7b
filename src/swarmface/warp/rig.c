#include "rig.h"

/* A muscle's position on the left side: part of the way from one landmark to another, then a nudge. In a nudge or a
 * pull, x runs outwards from the nose. */
typedef struct {
    uint8_t from, to, share_q8;
    int8_t nudge_x_px, nudge_y_px;
    uint8_t radius_x_px, radius_y_px;
} muscle;

/* A shift in pixels times Q10, as a pixel count times a channel is, and a stretch in Q10. */
typedef struct {
    int32_t x, y, stretch_y;
} pull;

enum { INNER_BROW, OUTER_BROW, EYE, CHEEK, NOSE_WING, SMILE, MOUTH_CORNER, LIPS, MUSCLES };
_Static_assert(2 * MUSCLES == SWARM_RIG_ZONES, "a warper for each muscle on each side");

static const muscle muscles[MUSCLES] = {
    /* Above the brow, so that the forehead takes more of the move than the eye. */
    [INNER_BROW] = {SWARM_BROW_INNER_LEFT, SWARM_BROW_OUTER_LEFT, 32, 0, -5, 36, 32},
    [OUTER_BROW] = {SWARM_BROW_INNER_LEFT, SWARM_BROW_OUTER_LEFT, 200, 0, -5, 36, 32},
    [EYE] = {SWARM_LID_UPPER_LEFT, SWARM_LID_LOWER_LEFT, 150, 0, 0, 32, 26},
    [CHEEK] = {SWARM_EYE_OUTER_LEFT, SWARM_MOUTH_CORNER_LEFT, 118, 0, 0, 40, 38},
    [NOSE_WING] = {SWARM_NOSE_TIP, SWARM_MOUTH_CORNER_LEFT, 0, 14, -2, 22, 30},
    /* Beyond the corner, so that the lips bend most at their ends, into a U and not a V. */
    [SMILE] = {SWARM_MOUTH_CORNER_LEFT, SWARM_MOUTH_CENTRE, 0, 11, 0, 35, 38},
    [MOUTH_CORNER] = {SWARM_MOUTH_CORNER_LEFT, SWARM_MOUTH_CENTRE, 0, 0, 0, 34, 34},
    /* Two side by side: one in the middle would give duck lips. */
    [LIPS] = {SWARM_MOUTH_CORNER_LEFT, SWARM_MOUTH_CENTRE, 140, 0, 0, 26, 26},
};

static void find_pulls(const int16_t *channel, pull pulls[MUSCLES]) {
    int32_t inner = channel[SWARM_BROW_INNER];
    int32_t outer = channel[SWARM_BROW_OUTER];
    /* Brows draw together when they frown, and when only their inner ends rise, as in worry. */
    int32_t knit = swarm_max(-inner, 0) + swarm_max(inner - swarm_max(outer, 0), 0) / 2;
    int32_t lid = channel[SWARM_LID_UPPER];
    int32_t lip = channel[SWARM_LIP_RAISE];
    int32_t smile = channel[SWARM_MOUTH_CORNER];
    int32_t pucker = swarm_max(channel[SWARM_PUCKER], 0);
    int32_t width = 7 * channel[SWARM_LIP_WIDTH] + 5 * swarm_max(smile, 0) - 10 * pucker;
    pulls[INNER_BROW] = (pull){-5 * knit, -11 * inner, 0};
    pulls[OUTER_BROW] = (pull){0, -10 * outer, 0};
    pulls[EYE] = (pull){0, 0, swarm_mul(lid, lid > 0 ? 410 : 170)};
    pulls[CHEEK] = (pull){2 * channel[SWARM_CHEEK], -5 * channel[SWARM_CHEEK], 0};
    pulls[NOSE_WING] = (pull){0, -5 * swarm_max(lip, 0), 0};
    pulls[SMILE] = (pull){0, (smile > 0 ? -8 : -13) * smile, 0}; /* most faces smile a little at rest */
    pulls[MOUTH_CORNER] = (pull){width, 0, 0};
    pulls[LIPS] = (pull){0, smile > 0 ? smile : 4 * smile, (13 * pucker + 16 * swarm_min(lip, 0) - width) >> 6};
}

static swarm_vec landmark_on(const swarm_face_view *face, int left_landmark, int side) {
    return swarm_face_point(face, left_landmark + (left_landmark < SWARM_MOUTH_CENTRE ? side : 0));
}

int swarm_rig_pose(swarm_zone *zones, const swarm_face_view *face, const int16_t *pose, int32_t size) {
    const int32_t px_q10 = size * SWARM_ONE / SWARM_NOMINAL_SIZE_PX; /* rig units for a nominal pixel */
    int count = 0;
    for (int side = 0; side < 2; side++) {
        const int32_t outwards_q10 = side == 0 ? -px_q10 : px_q10;
        pull pulls[MUSCLES];
        find_pulls(&pose[side * SWARM_SIDE_CHANNELS], pulls);
        for (int i = 0; i < MUSCLES; i++) {
            const muscle *at = &muscles[i];
            swarm_vec shift = {(pulls[i].x * outwards_q10) >> 20, (pulls[i].y * px_q10) >> 20};
            /* One that moves nothing by as much as an eighth of a pixel is not worth its cost. */
            if (swarm_abs(shift.x) + swarm_abs(shift.y) + swarm_abs(pulls[i].stretch_y >> 3) < SWARM_PX / 8)
                continue;
            swarm_vec from = landmark_on(face, at->from, side);
            swarm_vec to = landmark_on(face, at->to, side);
            swarm_vec centre = {swarm_mix(from.x, to.x, 4 * at->share_q8) + swarm_mul(at->nudge_x_px, outwards_q10),
                                swarm_mix(from.y, to.y, 4 * at->share_q8) + swarm_mul(at->nudge_y_px, px_q10)};
            swarm_vec radius = {swarm_mul(at->radius_x_px, px_q10), swarm_mul(at->radius_y_px, px_q10)};
            swarm_zone_set(&zones[count], centre, radius, shift);
            zones[count++].stretch_y_q10 = (int16_t)pulls[i].stretch_y;
        }
    }
    return count;
}
