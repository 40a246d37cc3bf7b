/* Sets down the particles of a feature, such as an eye, that is drawn afresh from the pose in every frame.
 * The feature marks as many as it needs, up to its share; the pen hides the rest, and sees to dissolving and landing.
 */
#ifndef SWARM_PEN_H
#define SWARM_PEN_H

#include "mover.h"

typedef struct {
    swarm_mover *mover;
    uint32_t grip;
    uint32_t room;  /* held particles not yet marked */
    uint32_t loose; /* flying ones, which come last */
    uint32_t waiting;
    swarm_mark marks[SWARM_BATCH];
} swarm_pen;

/* Evenly spaced points on a line, as places to be added up. */
typedef struct {
    uint32_t place, step;
    uint32_t count;
} swarm_stroke;

/* Takes the next `count` particles for a feature about `centre`, in rig units. Returns whether any can be marked. */
bool swarm_pen_begin(swarm_pen *pen, swarm_mover *mover, uint32_t count, swarm_vec centre);
void swarm_pen_end(swarm_pen *pen);

/* Room for up to `*count` marks, all of which must be written; `*count` becomes how many. */
swarm_mark *swarm_pen_take(swarm_pen *pen, uint32_t *count);

/* `count` points down a plane from `from`, `spacing_q8` rig units apart; none if any could be off the stage. */
swarm_stroke swarm_stroke_down(const swarm_pen *pen, const swarm_plane *plane, swarm_vec from, int32_t spacing_q8,
                               int32_t count);

/* Marks a stroke in one tint. Each point strays by up to `roughness` grains, which is 2^n - 1 and less than 256. */
void swarm_pen_stroke(swarm_pen *pen, swarm_stroke stroke, int32_t level_q8, uint32_t tint, uint32_t roughness,
                      uint32_t dice);

/* The level, in Q8, at which points that each stand for this area, in square rig units, give full density. */
SWARM_INLINE int32_t swarm_full_level(const swarm_mover *mover, int32_t area) {
    return swarm_min((swarm_min(area, 8000) * mover->full_light_q8) >> 8, 0x3FFF);
}

#endif
