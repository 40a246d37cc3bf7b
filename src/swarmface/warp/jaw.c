#include "jaw.h"

/* Shares of the distance between the eyes, in Q10. */
enum {
    FULL_DROP = 270,
    FULL_LIFT = 66,
    CHEEK_REACH = 400, /* above the lips, where the cheeks stop following the jaw */
    CHIN_REACH = 512   /* below the lips, where the jaw is one rigid piece */
};

/* Of the lower lip's drop: the chin goes less far, as when the jaw swings back, and the corners less still. */
enum { CHIN_SHARE_Q10 = 660, CORNER_SHARE_Q10 = 330 };

void swarm_jaw_pose(swarm_jaw *jaw, const swarm_face_view *face, const int16_t *pose, int32_t size) {
    jaw->centre = swarm_face_point(face, SWARM_MOUTH_CENTRE);
    jaw->inverse_size = (1 << 20) / size;
    jaw->cut_top = jaw->cut_bottom = jaw->centre.y;
    jaw->is_open = false;
    for (int side = 0; side < 2; side++) {
        const int16_t *channel = &pose[side * SWARM_SIDE_CHANNELS];
        swarm_vec corner = swarm_face_point(face, SWARM_MOUTH_CORNER_LEFT + side);
        int32_t bared = swarm_max(channel[SWARM_LIP_RAISE], 0);
        int32_t open = swarm_max(channel[SWARM_JAW], 0);
        jaw->inverse_half_width[side] = (1 << 20) / swarm_abs(corner.x - jaw->centre.x);
        jaw->corner_drop[side] = corner.y - jaw->centre.y;
        jaw->drop[side] = swarm_mul(swarm_mul(size, FULL_DROP), open + bared / 10);
        jaw->lift[side] = swarm_mul(swarm_mul(size, FULL_LIFT), bared + open / 3);
        jaw->cut_top = swarm_min(jaw->cut_top, corner.y);
        jaw->cut_bottom = swarm_max(jaw->cut_bottom, corner.y);
        jaw->is_open = jaw->is_open || jaw->drop[side] != 0 || jaw->lift[side] != 0;
    }
    jaw->first_y = jaw->cut_top - swarm_mul(size, CHEEK_REACH);
}

/* From -1 at the left corner to 1 at the right, and no further. */
SWARM_INLINE int32_t along_mouth(const swarm_jaw *jaw, int32_t x) {
    int32_t dx = x - jaw->centre.x;
    return swarm_clamp(swarm_mul(dx, jaw->inverse_half_width[dx > 0]), -SWARM_ONE, SWARM_ONE);
}

SWARM_INLINE int32_t lip_line_at(const swarm_jaw *jaw, int32_t along) {
    return jaw->centre.y + swarm_mul(jaw->corner_drop[along > 0], swarm_mul(along, along));
}

int32_t swarm_jaw_lip_line(const swarm_jaw *jaw, int32_t x) {
    return lip_line_at(jaw, along_mouth(jaw, x));
}

int32_t swarm_jaw_move(const swarm_jaw *jaw, swarm_vec at, bool below_lips) {
    int32_t along = along_mouth(jaw, at.x);
    int32_t right = (along + SWARM_ONE) >> 1;
    int32_t drop = swarm_mix(jaw->drop[0], jaw->drop[1], right);
    int32_t below = swarm_mul(at.y - lip_line_at(jaw, along), jaw->inverse_size);
    int32_t to_chin = swarm_clamp(below * (SWARM_ONE / CHIN_REACH), 0, SWARM_ONE);
    int32_t to_cheek = swarm_clamp(SWARM_ONE + swarm_mul(below, SWARM_ONE * SWARM_ONE / CHEEK_REACH), 0, SWARM_ONE);

    /* Beside the mouth the two sides agree, so the cut ends at the corners. */
    int32_t beside = swarm_mul(drop, swarm_mix(swarm_mul(CORNER_SHARE_Q10, to_cheek), CHIN_SHARE_Q10, to_chin));
    int32_t lens = swarm_arch(along);
    if (lens == 0)
        return beside;
    lens = swarm_mix(lens, swarm_arch(SWARM_ONE - lens), SWARM_ONE / 2); /* fuller than a parabola: a rounder mouth */
    int32_t between = below_lips ? swarm_mul(drop, swarm_mix(SWARM_ONE, CHIN_SHARE_Q10, to_chin))
                                 : -swarm_mul(swarm_mix(jaw->lift[0], jaw->lift[1], right), to_cheek);
    return swarm_mix(beside, between, lens);
}
