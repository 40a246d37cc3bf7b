/* Where the face stands in the viewport, and how a particle's position is packed.
 *
 * A "place" is one word: y in the high 16 bits and x in the low 16, so that one addition or multiplication moves both.
 * Their unit is the "grain", 2^-grain_bits of a screen pixel. The lowest four bits of x hold the particle's light
 * level instead. A place is the top left of its splat, which always lies wholly inside the viewport. */
#ifndef SWARM_STAGE_H
#define SWARM_STAGE_H

#include "fixed.h"

enum {
    SWARM_LEVEL_MASK = 15,
    SWARM_USUAL_GRAIN_BITS = 7, /* screens of 241 to 480 px, for which the hot loops are specialised */
    SWARM_GRAIN_SPAN = 61440    /* the longer side spans at most this, which leaves room to overshoot unwrapped */
};

typedef struct {
    int32_t width, height; /* px of the viewport */
    int32_t quarter_turns; /* clockwise */
    int32_t grain_bits;
    int32_t splat_px;          /* the side of a splat */
    int32_t face_px_grains;    /* a face pixel, in 1/16 grains */
    uint32_t limit_x, limit_y; /* grains: every place is below these */
    swarm_vec centre;          /* grains */
} swarm_stage;

/* Sets all but the splat's size and the limits. */
void swarm_stage_frame(swarm_stage *stage, int32_t width, int32_t height, int32_t degrees);
void swarm_stage_fit(swarm_stage *stage, int32_t fit_width, int32_t fit_height);
void swarm_stage_set_splat(swarm_stage *stage, int32_t splat_px);

/* Screen pixels to a face pixel. */
int32_t swarm_stage_scale_q8(const swarm_stage *stage);

/* A direction on the face as it lies on the screen. */
swarm_vec swarm_stage_turn(const swarm_stage *stage, swarm_vec direction);

/* Rig units on the face to grains on the screen. */
swarm_vec swarm_stage_grains(const swarm_stage *stage, swarm_vec offset);

/* Where a point of the canvas is, in grains, with no pose at all. */
swarm_vec swarm_stage_point(const swarm_stage *stage, swarm_vec at);

/* Either half may be negative, as a step between places is. */
SWARM_INLINE uint32_t swarm_pack(int32_t x, int32_t y) {
    return ((uint32_t)y << 16) + (uint32_t)x;
}

/* The reverse, for halves that fit in 16 signed bits. */
SWARM_INLINE swarm_vec swarm_unpack(uint32_t packed) {
    return (swarm_vec){(int32_t)(packed << 16) >> 16, (int32_t)(packed + 0x8000U) >> 16};
}

/* A place for a point that may be off the stage, where it is held at the edge, unlit. */
uint32_t swarm_stage_place(const swarm_stage *stage, int32_t x, int32_t y, uint32_t level);

#endif
