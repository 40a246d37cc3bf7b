#include "lids.h"

enum { WIDEST = 32 * SWARM_PX };

void swarm_lids_rest(swarm_lids *lids, const swarm_face_view *face, int side) {
    swarm_vec left = swarm_face_point(face, side == 0 ? SWARM_EYE_OUTER_LEFT : SWARM_EYE_INNER_RIGHT);
    swarm_vec right = swarm_face_point(face, side == 0 ? SWARM_EYE_INNER_LEFT : SWARM_EYE_OUTER_RIGHT);
    lids->centre = (swarm_vec){(left.x + right.x) >> 1, (left.y + right.y) >> 1};
    lids->half_width = (right.x - left.x) >> 1;
    lids->slope = (right.y - left.y) >> 1;
    lids->above = swarm_clamp(lids->centre.y - swarm_face_point(face, SWARM_LID_UPPER_LEFT + side).y, -WIDEST, WIDEST);
    lids->below =
        swarm_clamp(swarm_face_point(face, SWARM_LID_LOWER_LEFT + side).y - lids->centre.y, -lids->above, WIDEST);
}

static void slice_at_rest(const swarm_lids *lids, int32_t along, swarm_lid_slice *at) {
    int32_t base = swarm_mul(lids->slope, along);
    at->upper = base - swarm_mul(lids->above, swarm_arch(along));
    at->lower = base + swarm_mul(lids->below, swarm_arch(along));
    at->skin_top = at->upper - swarm_mul(SWARM_UPPER_LID_MARGIN, swarm_lid_taper(along));
    at->skin_bottom = at->lower + swarm_mul(SWARM_LOWER_LID_MARGIN, swarm_lid_taper(along));
}

void swarm_lids_pose(swarm_lids *lids, const swarm_warp *warp, const int16_t *channel, int side) {
    for (int knot = 0; knot < SWARM_LID_KNOTS; knot++) {
        int32_t along = (knot - 1) * SWARM_ONE;
        int32_t x = lids->centre.x + (knot - 1) * lids->half_width;
        swarm_lid_slice rest;
        slice_at_rest(lids, along, &rest);
        lids->top_pull[knot] = swarm_warp_muscles(warp, (swarm_vec){x, lids->centre.y + rest.skin_top}).y;
        lids->bottom_pull[knot] = knot == 1
                                      ? swarm_warp_muscles(warp, (swarm_vec){x, lids->centre.y + rest.skin_bottom}).y
                                      : lids->top_pull[knot];
    }
    int32_t lid = channel[SWARM_LID_UPPER];
    lids->open_q10 = SWARM_ONE + swarm_min(lid, 0);
    lids->widen = swarm_mul(swarm_mul(lids->above, 614), swarm_max(lid, 0));
    /* A closing eye's lower lid comes a little way to meet the upper; a smiling one's rises into an arch. */
    int32_t squint = channel[SWARM_LID_LOWER] + ((SWARM_ONE - lids->open_q10) >> 3);
    /* It starts gently, or a smile would narrow the eye to a sly slit. */
    squint = swarm_min(squint, SWARM_ONE);
    lids->rise =
        swarm_mul(lids->below + (lids->above >> 1), (squint + 3 * swarm_mul(squint, swarm_max(squint, 0))) >> 2);
    /* Lids slant with the brows: down towards the nose in anger, and away from it in sorrow. */
    int32_t scowl = channel[SWARM_BROW_OUTER] - channel[SWARM_BROW_INNER];
    lids->slant = swarm_mul(swarm_mul(lids->above, side == 0 ? 768 : -768), scowl > 0 ? scowl : scowl / 2);
}

/* The parabola through three knots. */
static int32_t pull_at(const int32_t pull[SWARM_LID_KNOTS], int32_t along) {
    return pull[1] + (swarm_mul(pull[2] - pull[0] + swarm_mul(pull[2] + pull[0] - 2 * pull[1], along), along) >> 1);
}

void swarm_lids_slice(const swarm_lids *lids, int32_t along_q10, swarm_lid_slice *at) {
    slice_at_rest(lids, along_q10, at);
    int32_t arch = swarm_arch(along_q10);
    int32_t top_pull = pull_at(lids->top_pull, along_q10);
    int32_t bottom_pull = pull_at(lids->bottom_pull, along_q10);
    at->skin_top += top_pull;
    at->skin_bottom += bottom_pull;
    /* The corners go with the skin; between them the lids have a will of their own. */
    int32_t carried = swarm_mul(bottom_pull, SWARM_ONE - arch);
    at->lower = swarm_min(at->lower + carried - swarm_mul(lids->rise, arch), at->skin_bottom);
    at->upper +=
        carried + swarm_mul(swarm_mul(lids->slant, along_q10) + (swarm_abs(lids->slant) >> 2) - lids->widen, arch);
    at->upper = swarm_max(at->upper, at->skin_top + swarm_mul(SWARM_LASHES / 2, arch));
    at->upper = swarm_min(swarm_mix(at->lower, at->upper, lids->open_q10), at->lower);
}
