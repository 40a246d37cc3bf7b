/* The opening of the mouth. Unlike a warper it is cut along the lips, so each side of the cut has its own field. */
#ifndef SWARM_JAW_H
#define SWARM_JAW_H

#include "../base/scene.h"
#include "../face/face_view.h"

/* Lengths are in rig units; pairs are left, then right. */
typedef struct {
    bool is_open;
    swarm_vec centre;
    int32_t inverse_half_width[2];       /* 2^20 over the distance to the corner */
    int32_t corner_drop[2];              /* of the corners below the centre, at rest */
    int32_t inverse_cheek, inverse_chin; /* 2^20 over how far the move fades upwards, and blends downwards */
    int32_t drop[2];                     /* of the lower lip */
    int32_t lift[2];                     /* of the upper lip */
    int32_t first_y;                     /* nothing above this moves */
    int32_t cut_top, cut_bottom;         /* the lips at rest lie between these */
} swarm_jaw;

/* `size` is the distance between the eyes. */
void swarm_jaw_pose(swarm_jaw *jaw, const swarm_face_view *face, const int16_t *pose, int32_t size);

/* All that the move has in common down one column of the face. */
typedef struct {
    int16_t lip_y;    /* at rest */
    int16_t corner;   /* the drop at the level of the lips, were they sealed */
    int16_t chin;     /* the drop at the chin */
    int16_t edges[2]; /* the drop of the upper lip's edge, and of the lower's */
} swarm_jaw_slice;

swarm_jaw_slice swarm_jaw_slice_at(const swarm_jaw *jaw, int32_t x);

/* How far down a point moves, taken as part of the skin above the lips or below. */
int32_t swarm_jaw_move(const swarm_jaw *jaw, const swarm_jaw_slice *slice, int32_t y, bool below_lips);

#endif
