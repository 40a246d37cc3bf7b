/* Moves particles that are not held: blown about, pulled home, or set down.
 *
 * Every flying particle moves in every frame, but it is steered only some 13 times a second and coasts in between. */
#ifndef SWARM_FLIGHT_H
#define SWARM_FLIGHT_H

#include "field.h"
#include "store.h"

enum { SWARM_FULL_GRIP = 16 };

/* One frame's move. */
typedef struct {
    uint32_t subpixels;        /* that a unit of speed covers */
    uint32_t offset;           /* takes SWARM_STILL back out of the move, and rounds it */
    uint32_t limit_x, limit_y; /* the stage's, in the high half */
    int32_t subpixel_bits;
} swarm_stride;

typedef struct {
    swarm_stride stride;
    swarm_field field;
    uint32_t steer_odds; /* that a particle is steered in this frame, out of 65,536 */
    uint32_t steer_random, steer_turn;
    uint32_t stride_owed; /* the fraction of a subpixel carried over to the next step, in 1/16,000 */
} swarm_flight;

/* Where a held particle should be drawn, and in what. */
typedef struct {
    uint32_t position;
    uint32_t tint;
} swarm_mark;

/* Readies all but the wind's field, which swarm_field_blow then fills. `is_fresh` says that the last frame was not
 * blown, so there is no field to build on. */
void swarm_flight_begin(swarm_flight *flight, const swarm_stage *stage, const swarm_scene *scene, bool is_fresh);

/* Steers a run, by chance. It changes only speeds, which the drawing never reads. */
void swarm_blow(swarm_flight *flight, const swarm_run *run);

/* Homing is in strict turns, not by chance: a long wait would overshoot. */
SWARM_INLINE bool swarm_is_pulled_now(const swarm_flight *flight, const swarm_run *run) {
    return ((flight->steer_turn + (run->link >> 3) * 40503U) & 0xFFFFU) < flight->steer_odds;
}

/* Steers a run towards a position. On the way it takes the tint that it will have there. */
void swarm_pull(const swarm_flight *flight, const swarm_run *run, uint32_t home, uint32_t tint);

void swarm_coast(const swarm_flight *flight, const swarm_run *run);

/* Moves the particles that were shown on one row, which lets flight follow the drawing down the screen. */
void swarm_coast_row(const swarm_flight *flight, const swarm_store *store, int32_t row);

/* Moves each particle `grip` sixteenths of the way to its mark, and lights it as the mark says. */
void swarm_land(const swarm_stage *stage, const swarm_run *run, const swarm_mark *marks, uint32_t grip);

#endif
