/* All that a step does for the actor, in the order in which it is called. */
#ifndef SWARM_DIRECT_H
#define SWARM_DIRECT_H

#include "../base/scene.h"
#include "../face/face_view.h"

/* On zeroed memory, once face->config is set. */
void swarm_direct_start(swarm *face, const swarm_face_view *view);

/* With no lock held: runs the queued commands that are due. */
void swarm_direct_before(swarm *face);

/* With the lock held, once face->text_request is filled. Only a program with text calls it. */
void swarm_direct_text(swarm *face);

/* With the lock held. `now_ms` is the caller's clock, which the voice shares. The engine takes face->next_face before
 * it gives the lock back. */
void swarm_direct_step(swarm *face, uint32_t now_ms, uint32_t step_ms, swarm_scene *scene);

/* With the lock held, at the end of a step, which is then done with any old face. */
void swarm_direct_shown(swarm *face, const swarm_scene *scene);

#endif
