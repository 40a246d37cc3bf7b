/* The swarm: shares the particles out among the parts of the face, and moves them all once a frame. */
#ifndef SWARM_SIM_H
#define SWARM_SIM_H

#include "skin.h"

/* More rows than any frame has: all drawing is done. */
enum { SWARM_ALL_ROWS = 2 * SWARM_MAX_SIDE };

typedef struct {
    swarm_context context;
    swarm_store store;
    swarm_skin skin;
    swarm_motion shown_motion;
    bool flies_by_rows; /* this frame and the last are both in free flight */
    bool is_moving;     /* a frame is begun and has particles left to move */
    int32_t next_row;   /* when it flies by rows */
} swarm_sim;

/* The stage, the store, the style and the flight's field are set up first. */
void swarm_sim_start(swarm_sim *sim, const swarm_face_view *face, uint32_t seed);

/* Changes the face. Only the particles' homes change, so it does not disturb a frame being drawn. */
void swarm_sim_adopt(swarm_sim *sim, const swarm_face_view *face);

/* Starts on the frame that `sim->context.scene` describes. */
void swarm_sim_begin(swarm_sim *sim);

/* Moves what it can without touching a particle that is shown on row `rows_done` of the viewport, or below. */
void swarm_sim_follow(swarm_sim *sim, int32_t rows_done);

/* Moves the rest, and shows the new frame. */
void swarm_sim_end(swarm_sim *sim);

#endif
