#include "bands.h"

enum { SPILL_MASK = 15, WIDENING_SLACK = 4 /* steps of an extent */ };

/* Spans here are in columns of the frame, unless they are called local, which is to the viewport. */

void swarm_bands_start(swarm_bands *bands) {
    bands->black = swarm_format_black(bands->ramp.format);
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
SWARM_APART swarm_span columns_of(const swarm_bands *bands, swarm_span extents) {
    if (extents.right <= extents.left)
        return SWARM_NO_SPAN;
    swarm_span span = {bands->viewport.x + (swarm_max(extents.left, 0) << bands->extent_bits),
                       bands->viewport.x + swarm_min(extents.right << bands->extent_bits, bands->viewport.width)};
    if (bands->ramp.format == SWARM_MONO1)
        span = (swarm_span){span.left & ~7, swarm_min((span.right + 7) & ~7, bands->frame_width)};
    return span;
}

SWARM_INLINE size_t bytes_of(const swarm_bands *bands, int32_t columns) {
    return columns > 0 ? (size_t)(columns * bands->pixel_bits + 7) >> 3 : 0;
}

/* Splats a row of the viewport, and returns its local lit span, whose sums the caller must colour or clear. */
SWARM_LOOP swarm_span light_row(swarm_bands *bands, int32_t row) {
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
    uint8_t *sums = (uint8_t *)bands->splatter.sums;
    swarm_fill(sums, sums + swarm_splatter_sum_bytes(bands->viewport.width, bands->splatter.splat_px), 0);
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
    swarm_half *sums = swarm_splatter_row(&bands->splatter, row) + 2 * (count > 0 ? lit.left : 0);
    if (SWARM_RARELY(count <= 0 || format == SWARM_MONO1)) {
        swarm_fill(out, out + row_bytes, bands->black);
        if (count > 0)
            swarm_ramp_dither(&bands->ramp, sums, count, out, x, row);
        return;
    }
    uint8_t *first = out + x * (bands->pixel_bits >> 3);
    uint8_t *end = first + count * (bands->pixel_bits >> 3);
    /* The margins are blacked in whole words, which the lit pixels then overlap. */
    uint8_t *first_word = first + (0 - (uintptr_t)first) % 4;
    uint8_t *end_word = end - (uintptr_t)end % 4;
    swarm_fill(out, first_word < end ? first_word : first, bands->black);
    swarm_fill(end_word > first ? end_word : end, out + row_bytes, bands->black);
    swarm_ramp_colour(&bands->ramp, sums, count, first);
}

/* The viewport's rows in a band, which may lie partly or wholly off the frame. */
SWARM_APART swarm_span rows_in_viewport(const swarm_bands *bands, int32_t top, int32_t rows) {
    int32_t first = swarm_clamp(top, -0x3FFFFFFF, 0x3FFFFFFF) - bands->viewport.y;
    return (swarm_span){swarm_max(first, 0),
                        swarm_min(first + swarm_clamp(rows, 0, 0x3FFFFFFF), bands->viewport.height)};
}

/* Returns the extents that the frame before lit in these rows. */
SWARM_APART swarm_span begin_band(swarm_bands *bands, swarm_span rows) {
    swarm_span extents = SWARM_NO_SPAN;
    for (int32_t row = rows.left; row < rows.right; row++)
        extents =
            swarm_span_join(extents, (swarm_span){bands->history[row].before.left, bands->history[row].before.right});
    if (rows.left < rows.right && rows.left != bands->next_row)
        seek(bands, rows.left);
    return extents;
}

SWARM_APART swarm_rect rect_of(const swarm_bands *bands, swarm_span columns, swarm_span rows) {
    if (columns.right <= columns.left)
        return (swarm_rect){0, 0, 0, 0};
    return (swarm_rect){(int16_t)columns.left, (int16_t)(bands->viewport.y + rows.left),
                        (int16_t)(columns.right - columns.left), (int16_t)(rows.right - rows.left)};
}

SWARM_LOOP void move_up(uint8_t *to, const uint8_t *from, size_t bytes) {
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
SWARM_APART swarm_span widen(const swarm_bands *bands, uint8_t *pixels, int32_t rows, swarm_span from, swarm_span to) {
    size_t old_bytes = bytes_of(bands, from.right - from.left);
    size_t new_bytes = bytes_of(bands, to.right - to.left);
    size_t margin = bytes_of(bands, from.left - to.left);
    for (size_t row = (size_t)rows; row-- > 0;) {
        uint8_t *out = pixels + row * new_bytes;
        move_up(out + margin, pixels + row * old_bytes, old_bytes);
        swarm_fill(out, out + margin, bands->black);
        swarm_fill(out + margin + old_bytes, out + new_bytes, bands->black);
    }
    return to;
}

/* Writes the rows at `stride_bytes`, whole; or, if that is 0, packed to the width of what has changed. That width is
 * known only after the last row. But what the frame before lit must be sent anyway and is nearly always enough, so rows
 * are packed to that, and spread out again in the rare case that one is wider. */
SWARM_HOT swarm_rect swarm_bands_draw(swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels,
                                      size_t stride_bytes) {
    const bool is_packed = stride_bytes == 0;
    swarm_span inside = rows_in_viewport(bands, top, rows);
    swarm_span extents = begin_band(bands, inside);
    swarm_span layout = is_packed ? columns_of(bands, extents) : (swarm_span){0, bands->frame_width};
    size_t row_bytes = bytes_of(bands, layout.right - layout.left);
    swarm_span changed = SWARM_NO_SPAN; /* rows */
    for (int32_t row = inside.left; row < inside.right; row++) {
        swarm_span lit = light_row(bands, row);
        swarm_row_history *history = &bands->history[row];
        swarm_extent now = extent_of(bands, lit);
        history->now = now;
        if ((now.right | history->before.right) != 0)
            changed = (swarm_span){swarm_min(changed.left, row), row + 1};
        if (SWARM_RARELY(now.right > 0 && (now.left < extents.left || now.right > extents.right))) {
            extents = swarm_span_join(extents, (swarm_span){now.left - WIDENING_SLACK, now.right + WIDENING_SLACK});
            if (is_packed) {
                layout = widen(bands, pixels, row - changed.left, layout, columns_of(bands, extents));
                row_bytes = bytes_of(bands, layout.right - layout.left);
            }
        }
        if (is_packed && row < changed.left)
            continue;
        size_t offset = is_packed ? (size_t)(row - changed.left) * row_bytes
                                  : (size_t)(bands->viewport.y + row - top) * stride_bytes;
        write_row(bands, row, lit, layout.left, pixels + offset, row_bytes);
    }
    return rect_of(bands, columns_of(bands, extents), changed);
}

void swarm_bands_black_margins(const swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels,
                               size_t stride_bytes) {
    for (int32_t y = top; y < bands->frame_height && y - top < rows; y++, pixels += stride_bytes) {
        if (y < bands->viewport.y || y >= bands->viewport.y + bands->viewport.height)
            swarm_fill(pixels, pixels + bytes_of(bands, bands->frame_width), bands->black);
    }
}
