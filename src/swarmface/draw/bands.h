/* Draws any band of rows, and knows which part of it differs from the frame before. */
#ifndef SWARM_BANDS_H
#define SWARM_BANDS_H

#include "ramp.h"
#include "splat.h"

/* The lit columns of a row, in steps of 2^extent_bits px. */
typedef struct {
    uint8_t left, right;
} swarm_extent;

typedef struct {
    swarm_extent before, now; /* `now` keeps its value until the row is drawn, as the panel does */
} swarm_row_history;

typedef struct {
    const swarm_store *store;
    swarm_rect viewport;
    int32_t frame_width, frame_height;
    swarm_row_history *history; /* for each row of the viewport */
    int32_t extent_bits, pixel_bits;
    uint32_t black;

    int32_t next_row;                         /* the sums hold the light that spills into this row; -1 if none do */
    swarm_span spill[SWARM_MAX_SPLAT_PX + 4]; /* the columns lit so far in each coming row; a ring of 16 */
    swarm_ramp ramp;
    swarm_splatter splatter;
} swarm_bands;

/* The fields up to `history`, the ramp and the splatter are set up first. */
void swarm_bands_start(swarm_bands *bands);

/* The store shows a new frame. */
void swarm_bands_turn_over(swarm_bands *bands);

void swarm_bands_invalidate(swarm_bands *bands);

/* Draws the band's rows that are in the viewport; a stride of 0 packs the changed rectangle. */
swarm_rect swarm_bands_draw(swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels, size_t stride_bytes);

/* Blacks the band's rows that are above or below the viewport. */
void swarm_bands_black_margins(const swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels,
                               size_t stride_bytes);

#endif
