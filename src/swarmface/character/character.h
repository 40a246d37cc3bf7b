/* Cartoon characters: the entries of kind.h's table, and their records. */
#ifndef SWARM_CHARACTER_H
#define SWARM_CHARACTER_H

#include "../face/part_view.h"
#include "kind.h"

bool swarm_take_character_record(swarm_face_view *view, int kind, const void *record, size_t bytes, int earlier);
void swarm_add_character_parts(swarm_part_list *list, const swarm_face_view *face);
swarm_vec swarm_pose_character(swarm_warp *warp, const swarm_scene *scene);
void swarm_ink_features(swarm_ink *ink, const swarm_context *context);

/* 0 and 1 are the left eye and the right, and 2 is the mouth. */
enum { SWARM_MOUTH_FEATURE = 2, SWARM_FEATURES };
const swarm_feature_record *swarm_feature_of(const swarm_face_view *view, int feature);

#endif
