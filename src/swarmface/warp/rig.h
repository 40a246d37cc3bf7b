/* The muscles: a pose turned into warpers on a face's landmarks. */
#ifndef SWARM_RIG_H
#define SWARM_RIG_H

#include "../base/scene.h"
#include "../face/face_view.h"
#include "warper.h"

enum { SWARM_RIG_ZONES = 16 };

/* Returns how many warpers it wrote; those at rest are left out. `size` is the distance between the eyes. */
int swarm_rig_pose(swarm_zone *zones, const swarm_face_view *face, const int16_t *pose, int32_t size);

#endif
