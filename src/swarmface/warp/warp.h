/* From a point on the face at rest to where it is drawn: warpers, the jaw, then the head's turn, then the stage. */
#ifndef SWARM_WARP_H
#define SWARM_WARP_H

#include "../base/stage.h"
#include "jaw.h"
#include "limbs.h"
#include "rig.h"

/* A flat piece of the face as it lies on the screen, for things drawn in their own coordinates. */
typedef struct {
    swarm_vec origin;               /* subpixels */
    swarm_vec x_axis_q8, y_axis_q8; /* subpixels for a rig unit */
} swarm_plane;

typedef struct {
    const swarm_face_view *face;
    const swarm_zone *own, *own_end; /* the program's, in the scene */
    int rig_zones;
    int32_t size;       /* rig units between the eyes; nominal for a plain shape */
    swarm_vec focus;    /* rig units: between the eyes, or the middle of a plain shape */
    int32_t mouth_drop; /* rig units from the focus down to the mouth */
    int32_t swirl_q10;
    swarm_plane head;        /* its origin is the canvas's */
    swarm_vec depth_axis_q8; /* subpixels for a step of the depth map */
    swarm_jaw jaw;
    swarm_limbs limbs;
    swarm_zone zones[SWARM_RIG_ZONES];
    swarm_jaw_slice jaw_slices[SWARM_CELL_COLUMNS + 1]; /* at each column of corners, while it is open */
} swarm_warp;

/* A row of the cells' corners on the screen, packed, in units of 8 subpixels. */
typedef struct {
    bool is_cut;
    int32_t highest, lowest;                /* the range of y */
    uint32_t at[2][SWARM_CELL_COLUMNS + 1]; /* for skin above the lips, and for skin below if the row is cut */
} swarm_corners;

void swarm_warp_pose(swarm_warp *warp, const swarm_face_view *face, const swarm_stage *stage, const swarm_scene *scene);

/* Whether the program's warpers or a swirl are at work. */
SWARM_INLINE bool swarm_warp_is_bent(const swarm_warp *warp) {
    return warp->own != warp->own_end || warp->swirl_q10 != 0;
}

/* Warps one row of corners, from column `first` to `last`. */
void swarm_warp_row(const swarm_warp *warp, int row, int first, int last, swarm_corners *corners);

/* How the rig's warpers move a point, in rig units. */
swarm_vec swarm_warp_muscles(const swarm_warp *warp, swarm_vec at);

/* Where a point of the skin is drawn: it follows the muscles and limbs too, though not the jaw's cut. */
swarm_vec swarm_warp_skin_point(const swarm_warp *warp, swarm_vec at);

/* How far a glitch has torn the row of cells at `y` to the right, in rig units. */
int32_t swarm_glitch_at(const swarm_scene *scene, int32_t y);

/* Where a point is drawn, and the plane that touches the face there. Both follow the head and the program's warpers,
 * but not the muscles. */
swarm_vec swarm_warp_point(const swarm_warp *warp, swarm_vec at);
swarm_vec swarm_warp_point_at_depth(const swarm_warp *warp, swarm_vec at, int32_t depth);
void swarm_warp_plane(const swarm_warp *warp, swarm_vec at, swarm_plane *plane);

SWARM_INLINE swarm_vec swarm_on_plane(const swarm_plane *plane, swarm_vec at) {
    return (swarm_vec){plane->origin.x + ((at.x * plane->x_axis_q8.x + at.y * plane->y_axis_q8.x) >> 8),
                       plane->origin.y + ((at.x * plane->x_axis_q8.y + at.y * plane->y_axis_q8.y) >> 8)};
}

/* The same as a call, where size counts for more than speed. */
swarm_vec swarm_plane_point(const swarm_plane *plane, int32_t x, int32_t y);

#endif
