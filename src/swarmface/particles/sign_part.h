/* The particles that a sign has borrowed, and their flight from the face and back. */
#ifndef SWARM_SIGN_PART_H
#define SWARM_SIGN_PART_H

#include "context.h"

/* The part's source is a swarm_text_source. */
swarm_part_move swarm_move_sign;

#endif
