/* A soft dark oval, which keeps a human face opaque over a background. */
#ifndef SWARM_MATTE_H
#define SWARM_MATTE_H

#include "../base/rect.h"

typedef struct {
    swarm_vec middle, radii; /* px of the stage */
    uint8_t strength;        /* 0 for none */
} swarm_matte;

/* Raises a row's opacity, and returns the columns that it covers. */
swarm_span swarm_matte_row(const swarm_matte *matte, int32_t row, int32_t width, uint8_t *opacity);

#endif
