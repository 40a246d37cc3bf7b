/* Makes one row of the frame at a time: the particles' light, then the ink, then the pixels. */
#ifndef SWARM_ROWS_H
#define SWARM_ROWS_H

#include "ink.h"
#include "matte.h"
#include "ramp.h"
#include "splat.h"

/* Rows and columns here are the frame's. */
typedef struct {
    const swarm_store *store;
    swarm_rect stage; /* as the frame that is shown has it */
    swarm_vec frame;  /* px */
    bool is_round;
    uint8_t *opacity;  /* a row of the frame for each of the sums' ring; NULL on black */
    int32_t next_row;  /* the sums hold the light that spills into this row; -1 if none do */
    swarm_span *spill; /* the stage's columns lit so far, for each row of that ring */
    swarm_splatter splatter;
    swarm_matte matte;
    swarm_ramp ramp;
    swarm_ink ink;
} swarm_rows;

/* Lights a row, in any order, and returns its lit columns. swarm_rows_write must follow unless there are none. */
swarm_span swarm_rows_light(swarm_rows *rows, int32_t y);

/* Writes the row just lit, as the columns `layout`, which hold the lit ones. */
void swarm_rows_write(swarm_rows *rows, int32_t y, swarm_span lit, swarm_span layout, uint8_t *out);

/* A rectangle that holds all that would be lit. */
swarm_rect swarm_rows_bounds(const swarm_rows *rows);

#endif
