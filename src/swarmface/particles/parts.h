/* The kinds of part, and which of them a face has. */
#ifndef SWARM_PARTS_H
#define SWARM_PARTS_H

#include "context.h"

swarm_part_move swarm_move_skin, swarm_move_eye, swarm_move_teeth, swarm_move_painted, swarm_move_effect,
    swarm_move_stray;

enum { SWARM_MOST_PARTS = 12, SWARM_ALL_SHARES = 12000 };

enum { SWARM_PAINTED_PARTS = 3 /* that share a painted face's lattice */ };

typedef struct {
    swarm_part_move *move;
    uint16_t share; /* of the face's particles. The skin, which comes first, has what the others leave */
    uint8_t index;
} swarm_part_share;

typedef struct {
    swarm_part_share parts[SWARM_MOST_PARTS];
    int count;
} swarm_part_list;

void swarm_add_parts(swarm_part_list *list, const swarm_part_share *parts, size_t count);
void swarm_list_parts(swarm_part_list *list, const swarm_face_view *face);

/* The particles of one part, out of the face's `particles`. */
uint32_t swarm_part_count(const swarm_part_list *list, int part, uint32_t particles);

#endif
