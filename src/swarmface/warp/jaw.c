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
    jaw->inverse_cheek = (1 << 20) / swarm_mul(size, CHEEK_REACH);
    jaw->inverse_chin = (1 << 20) / swarm_mul(size, CHIN_REACH);
    jaw->cut_top = jaw->cut_bottom = jaw->centre.y;
    jaw->is_open = false;
    for (int side = 0; side < 2; side++) {
        const int16_t *channel = &pose[side * SWARM_SIDE_CHANNELS];
        swarm_vec corner = swarm_face_point(face, SWARM_MOUTH_CORNER_LEFT + side);
        int32_t bared = swarm_max(channel[SWARM_LIP_RAISE], 0);
        int32_t open = swarm_max(channel[SWARM_JAW], 0);
        jaw->inverse_half_width[side] = (1 << 20) / swarm_abs(corner.x - jaw->centre.x);
        jaw->corner_drop[side] = corner.y - jaw->centre.y;
        jaw->drop[side] = swarm_mul(swarm_mul(size, FULL_DROP), open + (bared >> 3));
        jaw->lift[side] = swarm_mul(swarm_mul(size, FULL_LIFT), bared + swarm_mul(open, 340));
        jaw->cut_top = swarm_min(jaw->cut_top, corner.y);
        jaw->cut_bottom = swarm_max(jaw->cut_bottom, corner.y);
        jaw->is_open = jaw->is_open || jaw->drop[side] != 0 || jaw->lift[side] != 0;
    }
    jaw->first_y = jaw->cut_top - swarm_mul(size, CHEEK_REACH);
}

swarm_jaw_slice swarm_jaw_slice_at(const swarm_jaw *jaw, int32_t x) {
    int side = x > jaw->centre.x;
    int32_t along = swarm_clamp(swarm_mul(x - jaw->centre.x, jaw->inverse_half_width[side]), -SWARM_ONE, SWARM_ONE);
    int32_t right = (along + SWARM_ONE) >> 1;
    int32_t drop = swarm_mix(jaw->drop[0], jaw->drop[1], right);
    int32_t corner = swarm_mul(drop, CORNER_SHARE_Q10);
    int32_t lens = (swarm_arch(along) + swarm_arch(swarm_mul(along, along))) >> 1; /* fuller than a parabola: rounder */
    return (swarm_jaw_slice){
        .lip_y = (int16_t)(jaw->centre.y + swarm_mul(jaw->corner_drop[side], swarm_mul(along, along))),
        .corner = (int16_t)corner,
        .chin = (int16_t)swarm_mul(drop, CHIN_SHARE_Q10),
        .edges = {(int16_t)swarm_mix(corner, -swarm_mix(jaw->lift[0], jaw->lift[1], right), lens),
                  (int16_t)swarm_mix(corner, drop, lens)},
    };
}

int32_t swarm_jaw_move(const swarm_jaw *jaw, const swarm_jaw_slice *slice, int32_t y, bool below_lips) {
    int32_t below = y - slice->lip_y;
    int32_t edge = slice->edges[below_lips];
    /* Carried on past the cut, each side goes the way of the sealed cheek, so that the two agree beside the mouth. */
    if (below < 0)
        return edge - swarm_mul(below_lips ? slice->corner : edge,
                                swarm_min(swarm_mul(-below, jaw->inverse_cheek), SWARM_ONE));
    return edge + swarm_mul(slice->chin - (below_lips ? edge : slice->corner),
                            swarm_min(swarm_mul(below, jaw->inverse_chin), SWARM_ONE));
}
