/* The shape of an eye's opening and of its lids, for a pose. Lengths are in rig units, from the eye's centre. */
#ifndef SWARM_LIDS_H
#define SWARM_LIDS_H

#include "warp.h"

enum { SWARM_LID_KNOTS = 3, SWARM_LASHES = 38 /* left dark above the opening */ };

typedef struct {
    swarm_vec centre; /* on the canvas */
    int32_t half_width;
    int32_t slope, above, below; /* at rest: the right corner's drop, and how far each lid is from the centre */
    int32_t open_q10, widen, rise, slant;
    int32_t top_pull[SWARM_LID_KNOTS], bottom_pull[SWARM_LID_KNOTS]; /* of the muscles, on the skin round the eye */
} swarm_lids;

/* From the top: where the seeds end, the two lids' edges, and where the seeds begin again. */
typedef struct {
    int32_t skin_top, upper, lower, skin_bottom;
} swarm_lid_slice;

void swarm_lids_rest(swarm_lids *lids, const swarm_face_view *face, int side);
void swarm_lids_pose(swarm_lids *lids, const swarm_warp *warp, const int16_t *channel, int side);

/* `along_q10` runs from -1 at the left corner to 1 at the right. */
void swarm_lids_slice(const swarm_lids *lids, int32_t along_q10, swarm_lid_slice *at);

#endif
