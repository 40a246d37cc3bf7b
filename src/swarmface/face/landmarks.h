/* The points on the canvas that rig a face. */
#ifndef SWARM_LANDMARKS_H
#define SWARM_LANDMARKS_H

#include "../base/canvas.h"

/* Muscles, depth and effects are written for pupils this far apart, and scaled to the real face. */
enum { SWARM_NOMINAL_SIZE_PX = 80 };

/* Left and right are the viewer's, and a right point directly follows its left. The order is part of the format. */
typedef enum {
    SWARM_PUPIL_LEFT, /* the centre of the iris, looking ahead */
    SWARM_PUPIL_RIGHT,
    SWARM_EYE_INNER_LEFT,
    SWARM_EYE_INNER_RIGHT,
    SWARM_EYE_OUTER_LEFT,
    SWARM_EYE_OUTER_RIGHT,
    SWARM_LID_UPPER_LEFT, /* the lid's edge, midway between the corners */
    SWARM_LID_UPPER_RIGHT,
    SWARM_LID_LOWER_LEFT,
    SWARM_LID_LOWER_RIGHT,
    SWARM_BROW_INNER_LEFT,
    SWARM_BROW_INNER_RIGHT,
    SWARM_BROW_OUTER_LEFT,
    SWARM_BROW_OUTER_RIGHT,
    SWARM_MOUTH_CORNER_LEFT,
    SWARM_MOUTH_CORNER_RIGHT,
    SWARM_MOUTH_CENTRE, /* where the lips meet; the mouth opens along the parabola from here to each corner */
    SWARM_LIP_UPPER,    /* the top of the upper lip */
    SWARM_LIP_LOWER,    /* the bottom of the lower lip */
    SWARM_NOSE_TIP,
    SWARM_CHIN,
    SWARM_LANDMARKS
} swarm_landmark;

#endif
