/* One frame's instructions: all that passes from the actor, who knows no particle, to the swarm, who knows no mood. */
#ifndef SWARM_SCENE_H
#define SWARM_SCENE_H

#include "../../swarmface.h"
#include "fixed.h"

/* The fields of swarm_pose, in its order, as indexes: add SWARM_SIDE_CHANNELS for the right side. */
enum {
    SWARM_BROW_INNER,
    SWARM_BROW_OUTER,
    SWARM_LID_UPPER,
    SWARM_LID_LOWER,
    SWARM_IRIS_X,
    SWARM_IRIS_Y,
    SWARM_PUPIL,
    SWARM_CHEEK,
    SWARM_MOUTH_CORNER,
    SWARM_LIP_WIDTH,
    SWARM_LIP_RAISE,
    SWARM_PUCKER,
    SWARM_JAW,
    SWARM_SIDE_CHANNELS,
    SWARM_HEAD_TURN = 2 * SWARM_SIDE_CHANNELS,
    SWARM_HEAD_NOD,
    SWARM_HEAD_TILT,
    SWARM_HEAD_LEAN,
    SWARM_POSE_CHANNELS
};
_Static_assert(sizeof(swarm_pose) == SWARM_POSE_CHANNELS, "a pose is read as an array of its channels");

typedef enum { SWARM_HELD, SWARM_DISSOLVING, SWARM_FREE, SWARM_GATHERING, SWARM_DARK } swarm_motion;

enum {
    SWARM_DISSOLVE_MS = 1600,
    SWARM_GATHER_MS = 2400,
    SWARM_LONGEST_STEP_MS = 100, /* flight is integrated, so a stall slows it instead of flinging it apart */

    /* The face's own tints come first; then one for each effect. */
    SWARM_FIRST_EFFECT_TINT = 6,
    SWARM_EFFECT_SLOTS = 2, /* the emotion's and the state's */
    SWARM_TINTS = 8
};

typedef struct {
    swarm_effect effect;
    int32_t strength_q10;
    uint32_t age_ms;
} swarm_shown_effect;

/* A warper, ready to be applied. Lengths are in rig units. */
typedef struct {
    int32_t steepness_q10;         /* of the fade, which a wide inner radius shortens */
    uint16_t inverse_x, inverse_y; /* 2^20 over the radius */
    int16_t x, y, radius_x, radius_y;
    int16_t stretch_x_q10, stretch_y_q10; /* the scale, less one */
    int16_t shift_x, shift_y;
} swarm_zone;

/* The program's own forces, as it gave them, and its warpers. */
typedef struct {
    swarm_force forces[SWARM_FORCES];
    bool has_force[SWARM_FORCES];
    swarm_zone warpers[SWARM_WARPERS]; /* radii 0 when empty */
} swarm_own;

typedef struct {
    uint32_t clock_ms, step_ms;
    swarm_motion motion;
    uint32_t motion_ms;     /* since the motion began */
    int32_t wind;           /* 1 or -1: the face dissolves to the right or to the left */
    swarm_vec head_shift;   /* rig units */
    int32_t energy_q10;     /* -1 nearly stills the flow, 1 triples it */
    int32_t burst_q10;      /* throws particles from their homes */
    int32_t ripple_q10;     /* rings of light: positive runs outwards */
    int32_t glitch_q10;     /* tears rows sideways */
    int32_t brightness_q10; /* of the particles: a glow, or the fade into sleep */
    int32_t dimming_q10;    /* 0 at full brightness. It scales every finished colour, the captions' too */
    int32_t heard_q10;      /* the microphone's level */
    int32_t stretch_q10;    /* a character is taller and thinner, or below 0 squashed; a human face ignores it */
    int32_t swirl_q10;      /* winds the face round its middle, clockwise; further out goes further */
    int32_t sleep_q10;      /* how far it has fallen asleep, at which a flame sinks */
    swarm_vec touch;        /* Q10 directions across the viewport */
    int32_t touch_q10;      /* how far the particles part round that */
    swarm_vec stray;        /* a loose particle, in Q10 of half the face's width and height from between the eyes */
    int32_t stray_q10;      /* how lit it is */
    swarm_shown_effect effects[SWARM_EFFECT_SLOTS];
    int16_t pose[SWARM_POSE_CHANNELS]; /* Q10 */
    uint8_t colours[SWARM_TINTS][3];
    swarm_own own;
} swarm_scene;

#endif
