/* Draws any band of rows, and knows which part of it differs from the frame before. */
#ifndef SWARM_BANDS_H
#define SWARM_BANDS_H

#include "rows.h"

/* The columns of a row that are not background, in steps of 2^extent_bits px. */
typedef struct {
    _Alignas(2) uint8_t left; /* so that it is copied in one move */
    uint8_t right;
} swarm_extent;

typedef struct {
    swarm_extent before, now; /* `now` keeps its value until the row is drawn, as the panel does */
} swarm_row_history;

/* Finished pixels: some columns of some rows of the frame. */
typedef struct {
    uint8_t *pixels;
    size_t stride_bytes;
    swarm_span columns, rows;
} swarm_band;

/* Something that is laid over each finished band. */
typedef struct swarm_overlay {
    void (*draw)(const struct swarm_overlay *self, const swarm_pixels *pixels, const swarm_band *band);
    void *source;
    swarm_rect area; /* px of the frame */
    uint32_t colour;
} swarm_overlay;

typedef struct {
    swarm_row_history *history; /* for each row of the frame */
    int32_t extent_bits, align_px;
    swarm_rect viewport;
    swarm_rect reach; /* the viewport, and what is left of earlier ones until it has been wiped */
    swarm_overlay overlay;
    swarm_rows rows;
} swarm_bands;

/* `history`, `align_px` and the rows are set up first. */
void swarm_bands_start(swarm_bands *bands, const swarm_rect *viewport);

/* The store shows a new frame, on a stage that lies in the viewport unless it is still gliding there. */
void swarm_bands_turn_over(swarm_bands *bands, const swarm_rect *viewport, const swarm_rect *stage);

/* This part of the reach counts as changed until it has been drawn. */
void swarm_bands_invalidate(swarm_bands *bands, const swarm_rect *area);

/* A stride of 0 packs the changed rectangle. */
swarm_rect swarm_bands_draw(swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels, size_t stride_bytes);

swarm_rect swarm_bands_changed_bounds(const swarm_bands *bands);

#endif
