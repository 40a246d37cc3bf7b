/* Shares the stage between the face and the parts of a sign. All lengths are upright px. */
#ifndef SWARM_ARRANGEMENT_H
#define SWARM_ARRANGEMENT_H

#include "sign.h"

typedef struct {
    swarm_vec centre;
    int32_t radius; /* 0 for none */
} swarm_circle;

/* A part that the sign lacks has width 0. */
typedef struct {
    swarm_rect face, icon, digits, words;
    swarm_circle ring;   /* its outer edge */
    swarm_circle inside; /* digits and words must also stay in this */
    bool is_icon_beside; /* it stands left of the digits or words, and the two are centred together */
} swarm_arrangement;

/* A round stage is the circle inside it. */
void swarm_arrange(swarm_arrangement *self, const swarm_message *message, swarm_rect stage, bool is_round);

/* Shrinks a rectangle to the largest square in its middle. */
void swarm_make_square(swarm_rect *box);

static inline swarm_vec swarm_middle_of(swarm_rect box) {
    return (swarm_vec){box.x + box.width / 2, box.y + box.height / 2};
}

#endif
