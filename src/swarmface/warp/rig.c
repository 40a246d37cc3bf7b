#include "rig.h"

/* The muscles are written for a face whose eyes are this many pixels apart, and scaled to the real one. */
enum { NOMINAL_SIZE_PX = 80 };

/* One side of the face. In its offsets and shifts, x runs outwards from the nose. */
typedef struct {
    const swarm_face_view *face;
    const int16_t *channel;
    swarm_bulge *next;
    int side;
    int32_t scale_q10;
} half_face;

static swarm_vec landmark(const half_face *half, int left_landmark) {
    return swarm_face_point(half->face, left_landmark + half->side);
}

static swarm_vec between(swarm_vec from, swarm_vec to, int32_t share_q10) {
    return (swarm_vec){swarm_mix(from.x, to.x, share_q10), swarm_mix(from.y, to.y, share_q10)};
}

static swarm_vec nominal(const half_face *half, swarm_vec length) {
    return (swarm_vec){swarm_mul(length.x, half->scale_q10), swarm_mul(length.y, half->scale_q10)};
}

/* `shift` is in nominal pixels times Q10, as a pixel count times a channel is. */
static void add(half_face *half, swarm_vec centre, swarm_vec radius_px, swarm_vec shift, int32_t stretch_y_q10) {
    if (shift.x == 0 && shift.y == 0 && stretch_y_q10 == 0)
        return;
    swarm_vec move = nominal(half, (swarm_vec){shift.x / (SWARM_ONE / SWARM_PX), shift.y / (SWARM_ONE / SWARM_PX)});
    move.x = half->side == 0 ? -move.x : move.x;
    swarm_vec radius = nominal(half, (swarm_vec){radius_px.x * SWARM_PX, radius_px.y * SWARM_PX});
    *half->next++ = swarm_bulge_make(centre, radius, (swarm_vec){0, stretch_y_q10}, move);
}

static void pose_brow(half_face *half) {
    swarm_vec inner = landmark(half, SWARM_BROW_INNER_LEFT);
    swarm_vec outer = landmark(half, SWARM_BROW_OUTER_LEFT);
    int32_t raise = half->channel[SWARM_BROW_INNER];
    int32_t outer_raise = half->channel[SWARM_BROW_OUTER];
    /* Brows draw together when they frown, and when only their inner ends rise, as in worry. */
    int32_t knit = swarm_max(-raise, 0) + swarm_max(raise - swarm_max(outer_raise, 0), 0) / 2;
    int32_t above = swarm_mul(5 * SWARM_PX, half->scale_q10); /* so that the forehead takes more of it than the eye */
    inner = between(inner, outer, SWARM_ONE / 8);
    outer = between(inner, outer, 3 * SWARM_ONE / 4);
    add(half, (swarm_vec){inner.x, inner.y - above}, (swarm_vec){36, 32}, (swarm_vec){-5 * knit, -11 * raise}, 0);
    add(half, (swarm_vec){outer.x, outer.y - above}, (swarm_vec){36, 32}, (swarm_vec){0, -10 * outer_raise}, 0);
}

static void pose_eye(half_face *half) {
    int32_t lid = half->channel[SWARM_LID_UPPER];
    swarm_vec centre = between(landmark(half, SWARM_LID_UPPER_LEFT), landmark(half, SWARM_LID_LOWER_LEFT), 600);
    add(half, centre, (swarm_vec){32, 26}, (swarm_vec){0, 0}, lid > 0 ? lid * 2 / 5 : lid / 6);
}

static void pose_cheek(half_face *half) {
    swarm_vec centre = between(landmark(half, SWARM_EYE_OUTER_LEFT), landmark(half, SWARM_MOUTH_CORNER_LEFT), 470);
    int32_t raise = half->channel[SWARM_CHEEK];
    add(half, centre, (swarm_vec){40, 38}, (swarm_vec){3 * raise, -7 * raise}, 0);

    swarm_vec wing = between(swarm_face_point(half->face, SWARM_NOSE_TIP), centre, 300);
    add(half, wing, (swarm_vec){22, 30}, (swarm_vec){0, -5 * swarm_max(half->channel[SWARM_LIP_RAISE], 0)}, 0);
}

static void pose_lips(half_face *half) {
    swarm_vec corner = landmark(half, SWARM_MOUTH_CORNER_LEFT);
    swarm_vec middle = between(swarm_face_point(half->face, SWARM_MOUTH_CENTRE), corner, 460);
    int32_t smile = half->channel[SWARM_MOUTH_CORNER];
    int32_t pucker = swarm_max(half->channel[SWARM_PUCKER], 0);
    int32_t width = 7 * half->channel[SWARM_LIP_WIDTH] + 5 * swarm_max(smile, 0) - 10 * pucker;
    int32_t pressed = swarm_min(half->channel[SWARM_LIP_RAISE], 0);
    /* Centred beyond the corner, so that the lips bend most at their ends, into a U and not a V. A frown must first
     * undo the hint of a smile that most faces have at rest. */
    swarm_vec beyond = {corner.x + swarm_mul(half->side == 0 ? -11 * SWARM_PX : 11 * SWARM_PX, half->scale_q10),
                        corner.y};
    add(half, beyond, (swarm_vec){35, 38}, (swarm_vec){0, (smile > 0 ? -11 : -15) * smile}, 0);
    add(half, corner, (swarm_vec){34, 34}, (swarm_vec){width, 0}, 0);
    /* Two side by side: one in the middle would give duck lips. */
    add(half, middle, (swarm_vec){26, 26}, (swarm_vec){0, smile / 2}, pucker / 5 + pressed / 4 - width / 80);
}

int swarm_rig_pose(swarm_bulge *bulges, const swarm_face_view *face, const int16_t *pose, int32_t size) {
    half_face half = {.face = face, .next = bulges, .scale_q10 = size * SWARM_ONE / (NOMINAL_SIZE_PX * SWARM_PX)};
    for (half.side = 0; half.side < 2; half.side++) {
        half.channel = &pose[half.side * SWARM_SIDE_CHANNELS];
        pose_brow(&half);
        pose_eye(&half);
        pose_cheek(&half);
        pose_lips(&half);
    }
    return (int)(half.next - bulges);
}
