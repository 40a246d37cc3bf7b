/* The part of the frame that particles may use, and where the face stands in it.
 *
 * Lengths are in subpixels, 2^-subpixel_bits of a screen pixel, from the stage's top left. A particle's position is the
 * top left of its splat, which always lies wholly on the stage. */
#ifndef SWARM_STAGE_H
#define SWARM_STAGE_H

#include "packed.h"
#include "rect.h"

enum {
    SWARM_USUAL_SUBPIXEL_BITS = 7, /* frames of up to 480 px */
    SWARM_SUBPIXEL_SPAN = 61440    /* the longer side spans at most this, which leaves room to overshoot unwrapped */
};

typedef struct {
    swarm_vec centre;
    int32_t scale_q4; /* subpixels for a face pixel */
} swarm_placement;

typedef struct {
    int32_t subpixel_bits;
    uint32_t limit_x, limit_y; /* every position is below these */
    swarm_placement face;      /* of the canvas */
    swarm_placement whole;     /* of a picture that fills the stage, to which flight is scaled */
    swarm_rect area;           /* px of the frame */
    int32_t quarter_turns;     /* clockwise */
    int32_t splat_px;          /* the side of a splat */
    bool is_one_bit;
    swarm_vec glass_centre; /* of a round screen */
    int32_t glass_radius;   /* 0 if it is not round */
} swarm_stage;

int32_t swarm_subpixel_bits_for(int32_t frame_width, int32_t frame_height);

/* Screen pixels to a face pixel. */
int32_t swarm_stage_scale_q8(const swarm_stage *stage, int32_t scale_q4);

/* A direction on the face as it lies on the screen. */
swarm_vec swarm_stage_turn(const swarm_stage *stage, swarm_vec direction);

/* Rig units on the face to subpixels on the screen. */
swarm_vec swarm_stage_offset(const swarm_stage *stage, swarm_vec offset);

/* Where a point of the canvas is, with no pose at all. */
swarm_vec swarm_stage_point(const swarm_stage *stage, swarm_vec at);

/* Where a particle must be to light a point of the frame, given in 1/16 px; and the reverse. */
swarm_vec swarm_stage_from_frame(const swarm_stage *stage, swarm_vec at_q4);
swarm_vec swarm_stage_to_frame(const swarm_stage *stage, swarm_vec point);

/* A position for a point that may be off the stage, where it is held at the edge, unlit. */
uint32_t swarm_stage_position(const swarm_stage *stage, int32_t x, int32_t y, uint32_t level);

/* The nearest point that is at least `margin` inside the stage and the glass. */
swarm_vec swarm_stage_keep_in_view(const swarm_stage *stage, swarm_vec point, int32_t margin);

#endif
