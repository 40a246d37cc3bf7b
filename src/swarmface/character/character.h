/* Cartoon characters: their ink, and the parts that only they have. */
#ifndef SWARM_CHARACTER_H
#define SWARM_CHARACTER_H

#include "../draw/ink.h"
#include "../particles/context.h"

/* An eye or a mouth that is made of light; and all the streams. */
swarm_part_move swarm_move_glowing_feature, swarm_move_streams;

/* Cheeks, eyes and mouth. */
void swarm_ink_features(swarm_ink *ink, const swarm_context *context);

#endif
