/* The upper teeth: a band that hangs from the upper lip, and shows only as far as the lips part. */
#include "features.h"

enum {
    KNOTS = 9,
    SPAN_Q10 = 780,  /* of the mouth's width */
    HEIGHT_Q10 = 76, /* of the distance between the eyes */
    CLEARANCE = 20   /* rig units left dark next to each lip */
};

typedef struct {
    const swarm_stage *stage;
    swarm_plane plane;
    struct {
        int16_t x, top, height;
    } knots[KNOTS + 1];
    int32_t gain;
} teeth;

/* Returns whether any part shows. */
static bool shape_teeth(teeth *self, const swarm_mover *mover, uint32_t count) {
    const swarm_warp *warp = &mover->warp;
    const swarm_jaw *jaw = &warp->jaw;
    const int16_t *pose = mover->scene.pose;
    int32_t left = swarm_face_point(&mover->face, SWARM_MOUTH_CORNER_LEFT).x - jaw->centre.x;
    int32_t right = swarm_face_point(&mover->face, SWARM_MOUTH_CORNER_RIGHT).x - jaw->centre.x;
    /* Rounded lips cover the teeth. */
    int32_t covered = swarm_clamp(pose[SWARM_PUCKER] + pose[SWARM_SIDE_CHANNELS + SWARM_PUCKER], 0, SWARM_ONE);
    int32_t tallest = swarm_mul(swarm_mul(warp->size, HEIGHT_Q10), SWARM_ONE - covered);
    int32_t shown = 0;
    for (int knot = 0; knot < KNOTS; knot++) {
        int32_t along = knot * 2 * SWARM_ONE / (KNOTS - 1) - SWARM_ONE;
        int32_t x = jaw->centre.x + swarm_mul(along < 0 ? -left : right, swarm_mul(along, SPAN_Q10));
        swarm_vec at = {x, swarm_jaw_lip_line(jaw, x)};
        swarm_vec move = swarm_warp_muscles(warp, at);
        int32_t top = swarm_jaw_move(jaw, at, false) + CLEARANCE;
        int32_t height = swarm_clamp(swarm_jaw_move(jaw, at, true) - CLEARANCE - top, 0, tallest);
        self->knots[knot].x = (int16_t)(x + move.x - jaw->centre.x);
        self->knots[knot].top = (int16_t)(at.y + move.y + top - jaw->centre.y);
        self->knots[knot].height = (int16_t)height;
        shown += height;
    }
    self->knots[KNOTS] = self->knots[KNOTS - 1];
    self->stage = &mover->stage;
    self->plane = swarm_warp_plane(warp, jaw->centre);
    self->gain = swarm_level_per_height(mover, swarm_mul(right - left, SPAN_Q10), count);
    return shown > 0;
}

static void mark_teeth(const void *feature, uint32_t first, uint32_t count, swarm_mark *marks) {
    const teeth *self = feature;
    for (uint32_t index = first; index < first + count; index++) {
        uint32_t point = swarm_even_point(index);
        int32_t across = (int32_t)(point >> 22);
        int32_t knot = (across * (KNOTS - 1)) >> 10;
        int32_t share = (across * (KNOTS - 1)) & 1023;
        int32_t height = swarm_mix(self->knots[knot].height, self->knots[knot + 1].height, share);
        swarm_vec at = {swarm_mix(self->knots[knot].x, self->knots[knot + 1].x, share),
                        swarm_mix(self->knots[knot].top, self->knots[knot + 1].top, share) +
                            swarm_mul(height, (int32_t)(point >> 6) & 1023)};
        int32_t lit = 200 + swarm_arch(2 * across - SWARM_ONE) * 3 / 4; /* they curve back into shadow */
        *marks++ =
            swarm_mark_on(self->stage, &self->plane, at, (swarm_mul(height, lit) * self->gain) >> 16, SWARM_TINT_WHITE);
    }
}

void swarm_move_teeth(swarm_mover *mover, uint32_t count) {
    teeth self;
    bool shows = mover->warp.jaw.is_open && shape_teeth(&self, mover, count);
    swarm_move_feature(mover, count, mover->warp.jaw.centre, shows ? mark_teeth : NULL, &self);
}
