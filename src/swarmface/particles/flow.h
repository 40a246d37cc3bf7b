/* The flow and the lives of held soft particles. Each is born a little before its home, fades in, slides through it
 * along the contour, fades out and is born again. Eight layers do so in turn, so one small table serves them all. */
#ifndef SWARM_FLOW_H
#define SWARM_FLOW_H

#include "../base/scene.h"
#include "../base/stage.h"
#include "../face/face_view.h"

typedef struct {
    uint32_t age;                               /* of the first layer; a life is 2^32 */
    uint32_t lived_ms, lived_before_ms;         /* time spent held, for the classic style */
    int32_t reach;                              /* subpixels: no step is longer on either axis */
    uint32_t steps[SWARM_LAYERS * SWARM_FLOWS]; /* from home, packed, with the fade from 0 to 15 as its level */
} swarm_flow;

void swarm_flow_advance(swarm_flow *flow, const swarm_stage *stage, const swarm_scene *scene,
                        const swarm_face_view *face);

#endif
