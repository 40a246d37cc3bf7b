/* Walks the face's seeds from top to bottom, in the order they lie in flash, one row of cells at a time. */
#ifndef SWARM_SKIN_H
#define SWARM_SKIN_H

#include "../warp/warp.h"

typedef struct {
    uint32_t count, particles_per_seed_q12;
    uint32_t steady_frames; /* held with that count, up to 3. The second copies the seeds into the particles */

    /* The walk. */
    const swarm_group *group;
    const uint8_t *seeds;
    uint32_t given_q12; /* particles so far */
    int warped_row;     /* the last row of corners worked out */

    uint8_t first_corner[SWARM_CELL_ROWS + 1], last_corner[SWARM_CELL_ROWS + 1]; /* the columns in use */
    uint16_t lowest_px[SWARM_CELL_ROWS]; /* no particle of this row of cells is shown below this */
    swarm_corners corners[2];
} swarm_skin;

void swarm_skin_adopt(swarm_skin *skin, const swarm_face_view *face);

/* Starts the walk for a frame. */
void swarm_skin_begin(swarm_skin *skin, const swarm_face_view *face, uint32_t count, bool is_held);

#endif
