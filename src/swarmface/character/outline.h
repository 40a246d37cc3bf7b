/* The shape of a character's eye or mouth in a pose: a top and a bottom in each column. Lids then only cut columns
 * short, and any shape melts into any other. Lengths are in rig units from the feature's centre. */
#ifndef SWARM_OUTLINE_H
#define SWARM_OUTLINE_H

#include "character.h"

enum { SWARM_LAST_COLUMN = SWARM_FEATURE_COLUMNS - 1 };

typedef struct {
    const swarm_feature_record *record;
    swarm_vec centre; /* on the canvas, at rest */
    swarm_plane plane;
    int32_t half_width, stroke;
    int32_t rest_top; /* of its middle column */
    int32_t open_q10; /* how much of its inside shows: a pupil, or a tongue */
    int32_t heart_q10, shades_q10, joy_q10;
    int16_t top[SWARM_FEATURE_COLUMNS], bottom[SWARM_FEATURE_COLUMNS];
} swarm_outline;

/* Q7, from the left: where each column is, and the half height there of a circle. */
extern const int16_t swarm_column_x[SWARM_FEATURE_COLUMNS], swarm_column_round[SWARM_FEATURE_COLUMNS];

void swarm_pose_outline(swarm_outline *outline, const swarm_context *context, int feature);

/* The two halves of that. */
void swarm_pose_eye(swarm_outline *eye, const swarm_context *context, int side);
void swarm_pose_mouth(swarm_outline *mouth, const swarm_context *context);

SWARM_INLINE int32_t swarm_outline_x(const swarm_outline *outline, int column) {
    return (outline->half_width * swarm_column_x[column]) >> 7;
}

/* How thick a stroke with round ends is in a column, as half of it. */
int32_t swarm_half_stroke(const swarm_outline *outline, int column);

/* The nearest point inside it, straight up or down. */
swarm_vec swarm_keep_inside(const swarm_outline *outline, swarm_vec at);

/* How strongly either of the scene's effects is this one. */
int32_t swarm_effect_strength(const swarm_scene *scene, swarm_effect effect);

#endif
