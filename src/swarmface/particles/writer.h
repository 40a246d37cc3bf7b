/* Sets down the particles of a feature, such as an eye, that is drawn afresh from the pose in every frame.
 * The feature marks as many as it needs, up to its share. The writer hides the rest, and sees to flight and landing. */
#ifndef SWARM_WRITER_H
#define SWARM_WRITER_H

#include "context.h"

typedef struct {
    swarm_context *context;
    uint32_t grip;
    uint32_t room;  /* held particles not yet set down */
    uint32_t loose; /* flying ones, which come last */
    uint32_t waiting;
    swarm_mark marks[SWARM_BATCH];
} swarm_writer;

/* Takes a part's particles, and sets its phase from where it is on the face. Returns whether any can be marked. */
bool swarm_writer_begin(swarm_writer *writer, swarm_context *context, swarm_part *part, swarm_vec centre);
swarm_progress_made swarm_writer_end(swarm_writer *writer);

/* Sets down the marks that are waiting. */
void swarm_writer_flush(swarm_writer *writer);

/* Marks a point of the stage, if there is a particle left for it. */
SWARM_INLINE void swarm_writer_put(swarm_writer *writer, const swarm_stage *stage, swarm_vec at, uint32_t level,
                                   uint32_t tint) {
    bool is_on_stage = (uint32_t)at.x < stage->limit_x && (uint32_t)at.y < stage->limit_y;
    writer->marks[writer->waiting] =
        (swarm_mark){SWARM_RARELY(!is_on_stage) ? swarm_stage_position(stage, at.x, at.y, 0)
                                                : swarm_lit(swarm_pack(at.x, at.y), level),
                     tint};
    if (SWARM_RARELY(++writer->waiting == SWARM_BATCH))
        swarm_writer_flush(writer);
}

/* Marks a point of a plane, if there is a particle left for it. A level out of range is brought into it. */
void swarm_writer_mark(swarm_writer *writer, const swarm_plane *plane, swarm_vec at, int32_t level, uint32_t tint);

/* The level, in Q8, at which points that each stand for this area, in square rig units, give full density. */
SWARM_INLINE int32_t swarm_full_level(const swarm_context *context, int32_t area) {
    return swarm_min((swarm_min(area, 8000) * context->full_light_q8) >> 8, 0x3FFF);
}

#endif
