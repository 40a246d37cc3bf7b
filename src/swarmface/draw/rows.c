#include "rows.h"

SWARM_INLINE uint8_t *opacity_of(const swarm_rows *rows, int32_t row) {
    return rows->opacity != NULL ? rows->opacity + (row & (2 * rows->splatter.pairs - 1)) * rows->frame.x : NULL;
}

SWARM_LOOP swarm_span ink_row(swarm_rows *rows, swarm_ink_layer layer, int32_t row, swarm_span lit) {
    swarm_ink_row inked = {row, rows->stage.width, swarm_splatter_row(&rows->splatter, row), opacity_of(rows, row),
                           lit};
    rows->ink.draw(&rows->ink, layer, &inked);
    return inked.lit;
}

SWARM_INLINE bool has_ink(const swarm_rows *rows, swarm_ink_layer layer, int32_t row) {
    return row >= rows->ink.rows[layer].left && row < rows->ink.rows[layer].right;
}

/* Splats the particles that start on a row of the stage, and returns that row's lit columns. The last row that they
 * reach is still dark, so it first takes the ink that lies under them. */
SWARM_INLINE swarm_span splat_row(swarm_rows *rows, int32_t row) {
    const int32_t last = row + rows->splatter.splat_px - 1;
    const int32_t ring = 2 * rows->splatter.pairs - 1;
    swarm_span *spill = rows->spill;
    swarm_span under = SWARM_RARELY(has_ink(rows, SWARM_INK_UNDER, last))
                           ? ink_row(rows, SWARM_INK_UNDER, last, SWARM_NO_SPAN)
                           : SWARM_NO_SPAN;
    swarm_span added = row >= 0 ? swarm_splatter_add_row(&rows->splatter, rows->store, row) : SWARM_NO_SPAN;
    spill[last & ring] = swarm_span_join(under, added);
    for (int32_t y = row + 1; SWARM_RARELY(y < last); y++)
        spill[y & ring] = swarm_span_join(spill[y & ring], added);
    return swarm_span_join(spill[row & ring], added);
}

SWARM_APART void discard(swarm_rows *rows, int32_t row, int32_t left, int32_t right) {
    swarm_half *sums = swarm_splatter_row(&rows->splatter, row);
    uint8_t *opacity = opacity_of(rows, row);
    for (int32_t x = left; x < right; x++) {
        sums[2 * x] = 0;
        if (opacity != NULL)
            opacity[x] = 0;
    }
}

SWARM_APART void start_afresh(swarm_rows *rows) {
    uint8_t *sums = (uint8_t *)rows->splatter.sums;
    swarm_fill(sums, sums + swarm_splatter_sum_bytes(rows->stage.width, rows->splatter.splat_px), 0);
    if (rows->opacity != NULL)
        swarm_fill(rows->opacity, rows->opacity + 2 * rows->splatter.pairs * rows->frame.x, 0);
    for (int32_t i = 0; i < 2 * rows->splatter.pairs; i++)
        rows->spill[i] = SWARM_NO_SPAN;
}

SWARM_APART swarm_span keep_on_glass(swarm_rows *rows, int32_t row, swarm_span lit) {
    /* In half pixels, from the middle of the frame to the middle of a pixel. */
    int32_t radius = swarm_min(rows->frame.x, rows->frame.y);
    int32_t down = 2 * (rows->stage.y + row) + 1 - rows->frame.y;
    int32_t half_chord = swarm_abs(down) < radius ? swarm_sqrt((uint32_t)(radius * radius - down * down)) : -1;
    swarm_span glass = {((rows->frame.x - half_chord) >> 1) - rows->stage.x,
                        ((rows->frame.x + half_chord + 1) >> 1) - rows->stage.x};
    discard(rows, row, lit.left, swarm_min(glass.left, lit.right));
    discard(rows, row, swarm_max(glass.right, lit.left), lit.right);
    return swarm_span_meet(lit, glass);
}

SWARM_HOT swarm_span swarm_rows_light(swarm_rows *rows, int32_t y) {
    int32_t row = y - rows->stage.y;
    if ((uint32_t)row >= (uint32_t)rows->stage.height)
        return SWARM_NO_SPAN;
    int32_t next = row;
    if (SWARM_RARELY(y != rows->next_row)) {
        /* Drawing that does not carry on from the last row must first gather the light that spills in from above. */
        start_afresh(rows);
        next -= rows->splatter.splat_px - 1;
    }
    rows->next_row = y + 1;
    swarm_span lit;
    for (;; next++) {
        lit = splat_row(rows, next);
        if (!SWARM_RARELY(next < row))
            break;
        discard(rows, next, lit.left, lit.right);
    }
    if (SWARM_RARELY(rows->matte.strength > 0))
        lit = swarm_span_join(lit, swarm_matte_row(&rows->matte, row, rows->stage.width, opacity_of(rows, row)));
    if (has_ink(rows, SWARM_INK_OVER, row))
        lit = ink_row(rows, SWARM_INK_OVER, row, lit);
    if (SWARM_RARELY(rows->is_round) && lit.left < lit.right)
        lit = keep_on_glass(rows, row, lit);
    return lit.left < lit.right ? (swarm_span){rows->stage.x + lit.left, rows->stage.x + lit.right} : SWARM_NO_SPAN;
}

SWARM_HOT void swarm_rows_write(swarm_rows *rows, int32_t y, swarm_span lit, swarm_span layout, uint8_t *out) {
    const swarm_pixels *pixels = &rows->ramp.pixels;
    uint8_t *row_end = out + swarm_pixels_bytes(pixels, layout.right - layout.left);
    int32_t count = lit.right - lit.left;
    if (count <= 0) {
        swarm_pixels_clear(pixels, out, row_end);
        return;
    }
    SWARM_ASSERT(lit.left >= layout.left && lit.right <= layout.right);
    int32_t x = lit.left - layout.left;
    int32_t column = lit.left - rows->stage.x;
    swarm_half *sums = swarm_splatter_row(&rows->splatter, y - rows->stage.y) + 2 * column;
    if (SWARM_RARELY(rows->opacity != NULL || pixels->format == SWARM_MONO1)) {
        swarm_pixels_clear(pixels, out, row_end);
        if (rows->opacity != NULL)
            swarm_ramp_blend(&rows->ramp, sums, opacity_of(rows, y - rows->stage.y) + column, count, out, x, y);
        else
            swarm_ramp_dither(&rows->ramp, sums, count, out, x, y);
        return;
    }
    uint8_t *first = out + x * (pixels->bits >> 3);
    uint8_t *end = first + count * (pixels->bits >> 3);
    /* The margins are blacked in whole words, which the lit pixels then overlap. */
    uint8_t *first_word = first + (0 - (uintptr_t)first) % 4;
    uint8_t *end_word = end - (uintptr_t)end % 4;
    swarm_fill(out, first_word < end ? first_word : first, pixels->pattern);
    swarm_fill(end_word > first ? end_word : end, row_end, pixels->pattern);
    swarm_ramp_colour(&rows->ramp, sums, count, first);
}

SWARM_FOR_SPEED swarm_rect swarm_rows_bounds(const swarm_rows *rows) {
    const swarm_store *store = rows->store;
    const int32_t bits = rows->splatter.subpixel_bits;
    const int32_t splat_px = rows->splatter.splat_px;
    swarm_span down = swarm_span_join(rows->ink.rows[SWARM_INK_UNDER], rows->ink.rows[SWARM_INK_OVER]);
    swarm_span across = {UINT16_MAX, -1}; /* subpixels */
    for (uint32_t bank = 0; bank < store->bank_count; bank++) {
        swarm_particle *particles = swarm_store_bank(store, bank);
        for (int32_t row = 0; row < rows->stage.height; row++) {
            uint32_t link = store->shown[bank * (size_t)store->rows + (size_t)row];
            if (link != 0)
                down = swarm_span_join(down, (swarm_span){row, row + splat_px});
            for (; link != 0; link = swarm_link_in(swarm_follow(particles, link)->next)) {
                int32_t x = (int32_t)swarm_column_of(swarm_follow(particles, link)->position, 0);
                across = swarm_span_join(across, (swarm_span){x, x});
            }
        }
    }
    across = across.right < 0 ? SWARM_NO_SPAN : (swarm_span){across.left >> bits, (across.right >> bits) + splat_px};
    const swarm_matte *matte = &rows->matte;
    if (matte->strength > 0) {
        across =
            swarm_span_join(across, (swarm_span){matte->middle.x - matte->radii.x, matte->middle.x + matte->radii.x});
        down = swarm_span_join(down, (swarm_span){matte->middle.y - matte->radii.y, matte->middle.y + matte->radii.y});
    }
    down = swarm_span_meet(down, (swarm_span){0, rows->stage.height});
    across = swarm_span_meet(swarm_span_join(across, rows->ink.columns), (swarm_span){0, rows->stage.width});
    return swarm_rect_from((swarm_span){rows->stage.x + across.left, rows->stage.x + across.right},
                           (swarm_span){rows->stage.y + down.left, rows->stage.y + down.right});
}
