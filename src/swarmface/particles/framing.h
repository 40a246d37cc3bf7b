/* Fits the face into the box that it is given, and glides there when that changes. */
#ifndef SWARM_FRAMING_H
#define SWARM_FRAMING_H

#include "../base/stage.h"
#include "../face/face_view.h"

/* Where things should be, in px of the frame. */
typedef struct {
    swarm_rect stage;
    swarm_rect face; /* with width 0, it fades where it is */
    bool has_sign;
} swarm_boxes;

enum { SWARM_GLIDE_X, SWARM_GLIDE_Y, SWARM_GLIDE_SCALE, SWARM_GLIDE_PRESENCE, SWARM_GLIDES };

typedef struct {
    swarm_vec frame; /* px */
    bool is_round;
    swarm_style style;
    int32_t widest_splat_px; /* that there is memory for */

    swarm_rect stage; /* as last asked for. While the face glides, the stage also holds the old one */
    uint32_t stage_left_ms, glide_left_ms;
    int32_t from[SWARM_GLIDES], to[SWARM_GLIDES], now[SWARM_GLIDES];
} swarm_framing;

/* Sets the fields that never change, and those of the stage. `particles` is all that there are. */
void swarm_framing_start(swarm_framing *framing, swarm_stage *stage, const swarm_config *config, uint32_t particles);

/* `particles` is how many the face uses. Returns whether positions on the stage have changed their meaning. */
bool swarm_framing_advance(swarm_framing *framing, swarm_stage *stage, const swarm_boxes *layout,
                           const swarm_face_view *face, uint32_t particles, uint32_t step_ms);

/* Pixels between particles that are just close enough to make a smooth stroke. */
int32_t swarm_framing_spacing_q4(const swarm_framing *framing, const swarm_rect *viewport, uint32_t particles);

#endif
