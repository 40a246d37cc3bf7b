#include "bands.h"

enum { WIDENING_SLACK = 4 /* steps of an extent */ };

static const swarm_extent no_extent = {255, 0};

SWARM_INLINE swarm_extent extent_of(const swarm_bands *bands, swarm_span columns) {
    if (columns.right <= columns.left)
        return no_extent;
    return (swarm_extent){(uint8_t)(columns.left >> bands->extent_bits),
                          (uint8_t)(((columns.right - 1) >> bands->extent_bits) + 1)};
}

SWARM_INLINE swarm_span span_of(swarm_extent extent) {
    return (swarm_span){extent.left, extent.right};
}

void swarm_bands_start(swarm_bands *bands, const swarm_rect *viewport) {
    for (bands->extent_bits = 1; bands->rows.frame.x > 255 << bands->extent_bits;)
        bands->extent_bits++;
    for (int32_t y = 0; y < bands->rows.frame.y; y++)
        bands->history[y] = (swarm_row_history){no_extent, no_extent};
    bands->viewport = bands->rows.stage = bands->reach = *viewport;
    swarm_bands_invalidate(bands, viewport);
}

void swarm_bands_invalidate(swarm_bands *bands, const swarm_rect *area) {
    swarm_span added = span_of(extent_of(bands, swarm_columns_in(area)));
    for (swarm_row_history *row = bands->history + area->y, *end = row + area->height; row < end; row++) {
        swarm_span all = swarm_span_join(added, swarm_span_join(span_of(row->before), span_of(row->now)));
        row->before = row->now = (swarm_extent){(uint8_t)all.left, (uint8_t)all.right};
    }
}

/* The extents that the frame before lit in these rows, and which of the rows it lit. */
SWARM_LOOP swarm_span extents_before(const swarm_bands *bands, swarm_span rows, swarm_span *lit_rows) {
    swarm_span extents = SWARM_NO_SPAN;
    for (int32_t y = rows.left; y < rows.right; y++) {
        extents = swarm_span_join(extents, span_of(bands->history[y].before));
        if (lit_rows != NULL && bands->history[y].before.right != 0)
            *lit_rows = swarm_span_join(*lit_rows, (swarm_span){y, y + 1});
    }
    return extents;
}

static bool holds(swarm_span outer, swarm_span inner) {
    return inner.right <= inner.left || (inner.left >= outer.left && inner.right <= outer.right);
}

void swarm_bands_turn_over(swarm_bands *bands, const swarm_rect *viewport, const swarm_rect *stage) {
    for (swarm_row_history *row = bands->history + bands->reach.y, *end = row + bands->reach.height; row < end; row++)
        row->before = row->now;
    /* What the last frame used is kept for one more: extents are coarse, and know nothing of an overlay. */
    swarm_rect last = swarm_rect_join(&bands->viewport, &bands->rows.stage);
    swarm_rect needed = swarm_rect_join(viewport, stage);
    needed = swarm_rect_join(&needed, &last);
    if (!swarm_rects_are_equal(&needed, &bands->reach)) {
        swarm_span rows = SWARM_NO_SPAN;
        swarm_span extents = extents_before(bands, swarm_rows_in(&bands->reach), &rows);
        bool is_wiped =
            holds(swarm_rows_in(&needed), rows) && holds(span_of(extent_of(bands, swarm_columns_in(&needed))), extents);
        bands->reach = is_wiped ? needed : swarm_rect_join(&needed, &bands->reach);
    }
    /* A new viewport holds whatever the program drew there. */
    if (!swarm_rects_are_equal(viewport, &bands->viewport))
        swarm_bands_invalidate(bands, viewport);
    bands->viewport = *viewport;
    bands->rows.stage = *stage;
    bands->rows.next_row = -1;
}

/* Widens a span to multiples of a power of two, but not past the frame. */
static swarm_span aligned(swarm_span span, int32_t px, int32_t limit) {
    return span.right <= span.left ? SWARM_NO_SPAN
                                   : (swarm_span){span.left & -px, swarm_min((span.right + px - 1) & -px, limit)};
}

/* The columns to send for a span of extents. They leave the reach only to be aligned, as a byte of 1-bit pixels is. */
SWARM_APART swarm_span columns_of(const swarm_bands *bands, swarm_span extents) {
    int32_t step = 1 << bands->extent_bits;
    swarm_span columns =
        swarm_span_meet((swarm_span){extents.left * step, extents.right * step}, swarm_columns_in(&bands->reach));
    return aligned(columns, bands->rows.ramp.pixels.format == SWARM_MONO1 ? 8 : bands->align_px, bands->rows.frame.x);
}

SWARM_APART SWARM_FOR_SPEED void move_up(uint8_t *to, const uint8_t *from, size_t bytes) {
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

/* Spreads the first rows of a packed band, last first, into wider columns. */
SWARM_APART void widen(const swarm_pixels *pixels, swarm_band *band, int32_t rows, swarm_span columns) {
    size_t old_bytes = band->stride_bytes;
    size_t new_bytes = swarm_pixels_bytes(pixels, columns.right - columns.left);
    size_t margin = old_bytes > 0 ? swarm_pixels_bytes(pixels, band->columns.left - columns.left) : 0;
    for (size_t row = (size_t)rows; row-- > 0;) {
        uint8_t *out = band->pixels + row * new_bytes;
        move_up(out + margin, band->pixels + row * old_bytes, old_bytes);
        swarm_pixels_clear(pixels, out, out + margin);
        swarm_pixels_clear(pixels, out + margin + old_bytes, out + new_bytes);
    }
    band->columns = columns;
    band->stride_bytes = new_bytes;
}

/* Packed rows are as wide as what has changed, which is known only after the last of them. But what the frame before
 * lit must be sent anyway and is nearly always enough, so rows are packed to that, and spread out again in the rare
 * case that one is wider. */
SWARM_HOT swarm_rect swarm_bands_draw(swarm_bands *bands, int32_t top, int32_t rows, uint8_t *pixels,
                                      size_t stride_bytes) {
    const swarm_pixels *format = &bands->rows.ramp.pixels;
    const bool is_packed = stride_bytes == 0;
    top = swarm_clamp(top, -0x3FFFFFFF, 0x3FFFFFFF);
    const swarm_span all = swarm_span_meet((swarm_span){top, top + swarm_clamp(rows, 0, 0x3FFFFFFF)},
                                           (swarm_span){0, bands->rows.frame.y});
    swarm_span extents = extents_before(bands, all, NULL);
    swarm_band band = {.stride_bytes = stride_bytes, .columns = {0, bands->rows.frame.x}, .rows = all};
    band.pixels = pixels;
    if (is_packed)
        widen(format, &band, 0, columns_of(bands, extents));
    swarm_span changed = SWARM_NO_SPAN; /* rows */
    for (int32_t y = all.left; y < all.right; y++) {
        swarm_span lit = swarm_rows_light(&bands->rows, y);
        swarm_row_history *history = &bands->history[y];
        swarm_extent now = extent_of(bands, lit);
        history->now = now;
        if ((now.right | history->before.right) != 0) {
            if (SWARM_RARELY(changed.right == 0)) {
                changed.left = swarm_max(y & -bands->align_px, all.left);
                band.rows.left = is_packed ? changed.left : all.left;
                if (is_packed)
                    swarm_pixels_clear(format, pixels, pixels + (size_t)(y - changed.left) * band.stride_bytes);
            }
            changed.right = y + 1;
        } else if (is_packed && changed.right == 0) {
            continue;
        }
        if (SWARM_RARELY(now.right > 0 && (now.left < extents.left || now.right > extents.right))) {
            extents = swarm_span_join(extents, (swarm_span){now.left - WIDENING_SLACK, now.right + WIDENING_SLACK});
            if (is_packed)
                widen(format, &band, y - band.rows.left, columns_of(bands, extents));
        }
        swarm_rows_write(&bands->rows, y, lit, band.columns, pixels + (size_t)(y - band.rows.left) * band.stride_bytes);
    }
    if (bands->overlay.area.width > 0 && (changed.right > 0 || !is_packed))
        bands->overlay.draw(&bands->overlay, format, &band);
    return swarm_rect_from(columns_of(bands, extents),
                           swarm_span_meet(aligned(changed, bands->align_px, all.right), all));
}

swarm_rect swarm_bands_changed_bounds(const swarm_bands *bands) {
    swarm_span rows = SWARM_NO_SPAN;
    swarm_span extents = extents_before(bands, swarm_rows_in(&bands->reach), &rows);
    swarm_rect lit = swarm_rows_bounds(&bands->rows);
    if (lit.width > 0) {
        swarm_extent now = extent_of(bands, swarm_columns_in(&lit));
        extents = swarm_span_join(extents, (swarm_span){now.left - WIDENING_SLACK, now.right + WIDENING_SLACK});
        rows = swarm_span_join(rows, swarm_rows_in(&lit));
    }
    return swarm_rect_from(columns_of(bands, extents), aligned(rows, bands->align_px, bands->rows.frame.y));
}
