#include "bands.h"

enum { SPILL_MASK = 15, WIDENING_SLACK_PX = 4 };

/* Spans here are in columns of the frame, unless they are called local, which is to the viewport. */

void swarm_bands_start(swarm_bands *bands) {
    bands->pixel_bits = swarm_format_bits(bands->ramp.format);
    for (bands->extent_bits = 1; bands->viewport.width > 255 << bands->extent_bits;)
        bands->extent_bits++;
    swarm_bands_invalidate(bands);
}

void swarm_bands_turn_over(swarm_bands *bands) {
    for (swarm_row_history *row = bands->history; row < bands->history + bands->viewport.height; row++)
        row->before = row->now;

    bands->next_row = -1;
}

void swarm_bands_invalidate(swarm_bands *bands) {
    for (int32_t row = 0; row < bands->viewport.height; row++)
        bands->history[row] = (swarm_row_history){{0, 255}, {0, 255}};
}

SWARM_INLINE swarm_extent extent_of(const swarm_bands *bands, swarm_span local) {
    if (local.right <= local.left)
        return (swarm_extent){255, 0};
    return (swarm_extent){(uint8_t)(local.left >> bands->extent_bits),
                          (uint8_t)(((local.right - 1) >> bands->extent_bits) + 1)};
}

/* The columns to send for a span of extents: inside the viewport, except that a byte of 1-bit pixels is not split. */
static swarm_span columns_of(const swarm_bands *bands, swarm_span extents) {
    if (extents.right <= extents.left)
        return SWARM_NO_SPAN;
    swarm_span span = {bands->viewport.x + (swarm_max(extents.left, 0) << bands->extent_bits),
                       bands->viewport.x + swarm_min(extents.right << bands->extent_bits, bands->viewport.width)};
    if (bands->ramp.format == SWARM_MONO1)
        span = (swarm_span){span.left & ~7, swarm_min((span.right + 7) & ~7, bands->frame_width)};
    return span;
}

SWARM_INLINE swarm_span joined(swarm_span extents, swarm_extent extent) {
    return swarm_span_join(extents, (swarm_span){extent.left, extent.right});
}

SWARM_INLINE size_t bytes_of(const swarm_bands *bands, int32_t columns) {
    return columns > 0 ? (size_t)(columns * bands->pixel_bits + 7) >> 3 : 0;
}

/* Splats a row of the viewport, and returns its local lit span, whose cells the caller must develop or clear. */
SWARM_INLINE swarm_span light_row(swarm_bands *bands, int32_t row) {
    swarm_span added = bands->splatter.add_row(&bands->splatter, bands->store, row);
    int32_t last = row + bands->splatter.splat_px - 1;
    for (int32_t y = row + 1; y < last; y++)
        bands->spill[y & SPILL_MASK] = swarm_span_join(bands->spill[y & SPILL_MASK], added);
    bands->spill[last & SPILL_MASK] = added;
    bands->next_row = row + 1;
    return swarm_span_join(bands->spill[row & SPILL_MASK], added);
}

/* Drawing that does not carry on from the last band must first gather the light that spills in from above. */
static void seek(swarm_bands *bands, int32_t row) {
    if (row == bands->next_row)
        return;
    uint8_t *cells = (uint8_t *)bands->splatter.cells;
    swarm_fill_black(SWARM_GREY8, cells,
                     cells + swarm_splatter_cell_bytes(bands->viewport.width, bands->splatter.splat_px));
    for (int i = 0; i <= SPILL_MASK; i++)
        bands->spill[i] = SWARM_NO_SPAN;
    for (int32_t above = swarm_max(row - bands->splatter.splat_px + 1, 0); above < row; above++) {
        swarm_span lit = light_row(bands, above);
        for (int32_t x = lit.left; x < lit.right; x++)
            swarm_splatter_row(&bands->splatter, above)[2 * x] = 0;
    }
}

/* Writes a row just lit, `row_bytes` from the column `left`. */
SWARM_INLINE void write_row(swarm_bands *bands, int32_t row, swarm_span lit, int32_t left, uint8_t *out,
                            size_t row_bytes) {
    const swarm_format format = bands->ramp.format;
    int32_t count = lit.right - lit.left;
    int32_t x = bands->viewport.x + lit.left - left;
    if (SWARM_RARELY(count <= 0 || format == SWARM_MONO1)) {
        swarm_fill_black(format, out, out + row_bytes);
        if (count > 0)
            swarm_ramp_dither(&bands->ramp, swarm_splatter_row(&bands->splatter, row) + 2 * lit.left, count, out, x,
                              row);
        return;
    }
    uint8_t *first = out + x * (bands->pixel_bits >> 3);
    uint8_t *end = first + count * (bands->pixel_bits >> 3);
    /* The margins are blacked in whole words, which the lit pixels then overlap. */
    uint8_t *first_word = first + (0 - (uintptr_t)first) % 4;
    uint8_t *end_word = end - (uintptr_t)end % 4;
    swarm_fill_black(format, out, first_word < end ? first_word : first);
    swarm_fill_black(format, end_word > first ? end_word : end, out + row_bytes);
    swarm_ramp_develop(&bands->ramp, swarm_splatter_row(&bands->splatter, row) + 2 * lit.left, count, first);
}

/* The viewport's rows in a band, which may lie partly or wholly off the frame. */
static swarm_span rows_in_viewport(const swarm_bands *bands, int32_t top, int32_t rows) {
    int32_t first = swarm_clamp(top, -0x3FFFFFFF, 0x3FFFFFFF) - bands->viewport.y;
    return (swarm_span){swarm_max(first, 0),
                        swarm_min(first + swarm_clamp(rows, 0, 0x3FFFFFFF), bands->viewport.height)};
}

static swarm_span extents_before(const swarm_bands *bands, swarm_span rows) {
    swarm_span extents = SWARM_NO_SPAN;
    for (int32_t row = rows.left; row < rows.right; row++)
        extents = joined(extents, bands->history[row].before);
    return extents;
}

static swarm_rect rect_of(const swarm_bands *bands, swarm_span columns, swarm_span rows) {
    if (columns.right <= columns.left)
        return (swarm_rect){0, 0, 0, 0};
    return (swarm_rect){(int16_t)columns.left, (int16_t)(bands->viewport.y + rows.left),
                        (int16_t)(columns.right - columns.left), (int16_t)(rows.right - rows.left)};
}

swarm_rect swarm_bands_draw(swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels, size_t stride_bytes) {
    if (top < 0 || top >= bands->frame_height)
        return (swarm_rect){0, 0, 0, 0};
    swarm_span inside = rows_in_viewport(bands, top, rows);
    swarm_span extents = extents_before(bands, inside);
    if (inside.left < inside.right)
        seek(bands, inside.left);
    for (int32_t i = 0; i < swarm_min(rows, bands->frame_height - top); i++) {
        int32_t row = top + i - bands->viewport.y;
        swarm_span lit = SWARM_NO_SPAN;
        if (row >= inside.left && row < inside.right) {
            lit = light_row(bands, row);
            bands->history[row].now = extent_of(bands, lit);
            extents = joined(extents, bands->history[row].now);
        }
        write_row(bands, row, lit, 0, pixels + (size_t)i * stride_bytes, bytes_of(bands, bands->frame_width));
    }
    return rect_of(bands, columns_of(bands, extents), inside);
}

static void move_up(uint8_t *to, const uint8_t *from, size_t bytes) {
    if ((((uintptr_t)to | (uintptr_t)from | bytes) & 3U) != 0) {
        while (bytes-- > 0)
            to[bytes] = from[bytes];
        return;
    }
    swarm_word *word = (swarm_word *)(void *)(to + bytes);
    const swarm_word *source = (const swarm_word *)(const void *)(from + bytes);
    for (; bytes >= 16; bytes -= 16) {
        word -= 4;
        source -= 4;
        word[3] = source[3];
        word[2] = source[2];
        word[1] = source[1];
        word[0] = source[0];
    }
    for (; bytes > 0; bytes -= 4)
        *--word = *--source;
}

/* Spreads the rows already written, last first, from one layout into a wider. */
static void widen(const swarm_bands *bands, uint8_t *pixels, int32_t rows, swarm_span from, swarm_span to) {
    size_t old_bytes = bytes_of(bands, from.right - from.left);
    size_t new_bytes = bytes_of(bands, to.right - to.left);
    size_t margin = bytes_of(bands, from.left - to.left);
    for (size_t row = (size_t)rows; row-- > 0;) {
        uint8_t *out = pixels + row * new_bytes;
        move_up(out + margin, pixels + row * old_bytes, old_bytes);
        swarm_fill_black(bands->ramp.format, out, out + margin);
        swarm_fill_black(bands->ramp.format, out + margin + old_bytes, out + new_bytes);
    }
}

/* A band's width is known only after its last row. What the last frame lit must be sent anyway and is nearly always
 * enough, so rows are packed to that width, and spread out again in the rare case that one is wider. */
SWARM_HOT swarm_rect swarm_bands_draw_changes(swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels) {
    swarm_span inside = rows_in_viewport(bands, top, rows);
    swarm_span extents = extents_before(bands, inside);
    swarm_span layout = columns_of(bands, extents);
    size_t row_bytes = bytes_of(bands, layout.right - layout.left);
    if (inside.left < inside.right)
        seek(bands, inside.left);
    int32_t first =
        -1; /* rows above the first that has anything to send are left out, and so are those after the last */
    int32_t last = -1;
    for (int32_t row = inside.left; row < inside.right; row++) {
        swarm_span lit = light_row(bands, row);
        swarm_row_history *history = &bands->history[row];
        history->now = extent_of(bands, lit);
        if (history->now.right > 0 || history->before.right > 0) {
            first = first < 0 ? row : first;
            last = row;
        }
        if (first < 0)
            continue;
        if (SWARM_RARELY(history->now.right > 0 &&
                         (history->now.left < extents.left || history->now.right > extents.right))) {
            int32_t slack = WIDENING_SLACK_PX >> bands->extent_bits;
            extents = swarm_span_join(extents, (swarm_span){history->now.left - slack, history->now.right + slack});
            swarm_span wider = columns_of(bands, extents);
            widen(bands, pixels, row - first, layout, wider);
            layout = wider;
            row_bytes = bytes_of(bands, layout.right - layout.left);
        }
        write_row(bands, row, lit, layout.left, pixels + (size_t)(row - first) * row_bytes, row_bytes);
    }
    return rect_of(bands, layout, (swarm_span){first, last + 1});
}
