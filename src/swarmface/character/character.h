/* Cartoon characters: the entries of kind.h's table. */
#ifndef SWARM_CHARACTER_H
#define SWARM_CHARACTER_H

#include "kind.h"
#include "records.h"

void swarm_add_character_parts(swarm_part_list *list, const swarm_face_view *face);
swarm_vec swarm_pose_character(swarm_warp *warp, const swarm_scene *scene);
void swarm_ink_face(swarm_ink *ink, const swarm_context *context, swarm_touch_spot touch);

/* The part of that which is cheeks, eyes and a mouth. */
void swarm_ink_features(swarm_ink *ink, const swarm_context *context);

#endif
