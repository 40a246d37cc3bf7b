/* What a painted face looks like in a pose, one column at a time. Its skin is never stretched: the eyes, brows and
 * mouth are strokes that change shape on it. Lengths are in rig units on the canvas. */
#ifndef SWARM_PAINTING_H
#define SWARM_PAINTING_H

#include "../base/scene.h"
#include "../face/face_view.h"

enum { SWARM_MOST_STROKES = 12 };

typedef struct {
    int16_t top, bottom;
    uint8_t light_q7; /* against the skin's */
    uint8_t tint;
} swarm_stroke;

typedef struct {
    swarm_vec pupils[2], mouth; /* their centres */
    int32_t eye_radius, mouth_half_width;
    const int16_t *pose;

    /* The column. Each stroke covers those before it, and the first is the skin. */
    int32_t x, count;
    int32_t ceiling, floor; /* to which a new stroke is cut */
    swarm_stroke strokes[SWARM_MOST_STROKES];
} swarm_painting;

void swarm_painting_begin(swarm_painting *self, const swarm_face_view *face, const int16_t *pose);

/* Lists the strokes of the column at `x`, where the skin runs from `top` to `bottom`. */
void swarm_paint_column(swarm_painting *self, int32_t x, int32_t top, int32_t bottom);

#endif
