/* Draws a page of captions, a row of the frame at a time. */
#include "../api/instance.h"
#include "strip.h"

/* A row of the frame, as the row or column of the strip that it is. */
typedef struct {
    int32_t left, top, right, bottom; /* px of the strip */
    uint8_t *coverage;                /* of the top left */
    int32_t step;                     /* to the next, rightwards or downwards */
} window;

SWARM_APART window window_of(const swarm_strip_shape *shape, swarm_rect row, uint8_t *coverage) {
    int32_t along = row.x - shape->viewport.x;
    int32_t across = row.y - shape->viewport.y;
    bool is_backwards = shape->quarter_turns == 1 || shape->quarter_turns == 2;
    if (is_backwards)
        along = shape->viewport.width - along - row.width;
    if (shape->quarter_turns >= 2)
        across = shape->viewport.height - 1 - across;
    bool is_row = shape->quarter_turns % 2 == 0;
    int32_t left = (is_row ? along : across) - shape->box.x;
    int32_t top = (is_row ? across : along) - shape->box.y;
    return (window){left,
                    top,
                    left + (is_row ? row.width : 1),
                    top + (is_row ? 1 : row.width),
                    is_backwards ? coverage + row.width - 1 : coverage,
                    is_backwards ? -1 : 1};
}

/* Narrows a window to a rectangle, and returns whether anything is left. */
SWARM_INLINE bool narrow(window *view, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    if (top >= view->bottom || bottom <= view->top || left >= view->right || right <= view->left)
        return false;
    left = swarm_max(left, view->left);
    top = swarm_max(top, view->top);
    view->coverage += (left - view->left + top - view->top) * view->step;
    *view =
        (window){left, top, swarm_min(right, view->right), swarm_min(bottom, view->bottom), view->coverage, view->step};
    return true;
}

SWARM_INLINE int32_t pixels_in(const window *view) {
    return (view->right - view->left) * (view->bottom - view->top);
}

SWARM_INLINE void cover(uint8_t *pixel, uint32_t coverage) {
    if (coverage > *pixel)
        *pixel = (uint8_t)coverage;
}

/* `left` and `top` are the picture's own corner. */
SWARM_INLINE void copy_picture(const window *view, const uint8_t *pixels, uint32_t row_bits, uint32_t bits,
                               int32_t left, int32_t top) {
    uint32_t most = (1U << bits) - 1;
    uint32_t gain = 255 / most;
    uint32_t at = (uint32_t)(view->top - top) * row_bits + (uint32_t)(view->left - left) * bits;
    uint32_t stride = view->right - view->left > 1 ? bits : row_bits;
    for (int32_t count = pixels_in(view), to = 0; count > 0; count--, to += view->step, at += stride)
        cover(&view->coverage[to], ((uint32_t)pixels[at / 8] >> (8 - bits - at % 8) & most) * gain);
}

SWARM_INLINE void draw_bitmap(window view, const swarm_bitmap_font *font, uint8_t shape, int32_t pen,
                              int32_t baseline) {
    const swarm_bitmap *bitmap = &font->bitmaps[shape];
    int32_t left = pen + bitmap->left;
    int32_t top = baseline - bitmap->top;
    if (narrow(&view, left, top, left + bitmap->width, top + bitmap->height))
        copy_picture(&view, font->pixels + bitmap->offset, (uint32_t)bitmap->width * font->pixel_bits, font->pixel_bits,
                     left, top);
}

/* Where a pixel's centre falls in a picture of another size, in 1/256 of its pixels, between its first and last. */
SWARM_APART int32_t source_q8(int32_t px, int32_t size_px, int32_t em) {
    return (2 * px + 1) * size_px / em * 128 + (2 * px + 1) * size_px % em * 128 / em - 128;
}

static uint32_t scaled_coverage(const swarm_glyph *glyph, int32_t x_q8, int32_t y_q8) {
    uint32_t sum = 0;
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t x = (x_q8 >> 8) + corner % 2;
        int32_t y = (y_q8 >> 8) + corner / 2;
        int32_t share = (256 - swarm_abs(x * 256 - x_q8)) * (256 - swarm_abs(y * 256 - y_q8));
        if (x >= 0 && x < glyph->width && y >= 0 && y < glyph->height)
            sum += swarm_glyph_coverage(glyph, x, y) * (uint32_t)share;
    }
    return sum >> 16;
}

static void draw_picture(window view, const swarm_glyph *glyph, int32_t em, int32_t pen, int32_t baseline) {
    int32_t size = glyph->size_px;
    int32_t spill = em != size;
    int32_t left = pen + glyph->left * em / size;
    int32_t top = baseline - glyph->top * em / size;
    if (glyph->width == 0 || !narrow(&view, left - spill, top - spill, left + glyph->width * em / size + 2 * spill,
                                     top + glyph->height * em / size + 2 * spill))
        return;
    if (em == size) {
        copy_picture(&view, glyph->pixels, glyph->row_bits, glyph->pixel_bits, left, top);
        return;
    }
    for (int32_t y = view.top, to = 0; y < view.bottom; y++) {
        for (int32_t x = view.left; x < view.right; x++, to += view.step)
            cover(&view.coverage[to], scaled_coverage(glyph, source_q8(x - pen, size, em) - glyph->left * 256,
                                                      source_q8(y - baseline, size, em) + glyph->top * 256));
    }
}

SWARM_APART void draw_lent(const window *view, const swarm_page *page, swarm *face, const swarm_lender *lender,
                           const swarm_sort *sort, int32_t baseline) {
    swarm_lock(face, true);
    swarm_typeface typeface = swarm_strip_typeface(&page->shape, *lender);
    swarm_glyph glyph;
    if (swarm_borrow_glyph(*lender, (swarm_name){page->text + sort->offset, sort->detail}, typeface.lent_px, &glyph))
        draw_picture(*view, &glyph, swarm_lent_em(&typeface, &glyph), sort->x, baseline);
    swarm_lock(face, false);
}

/* A segment of the round pen, in Q4 px. A pixel is covered by how far inside its edge it is, which near the edge is
 * close to the difference of the squares over twice the radius. */
SWARM_INLINE void draw_segment(window view, swarm_vec from, swarm_vec to, int32_t radius) {
    int32_t reach = radius + 8;
    if (!narrow(&view, (swarm_min(from.x, to.x) - reach) >> 4, (swarm_min(from.y, to.y) - reach) >> 4,
                ((swarm_max(from.x, to.x) + reach) >> 4) + 1, ((swarm_max(from.y, to.y) + reach) >> 4) + 1))
        return;
    swarm_vec way = {to.x - from.x, to.y - from.y};
    int32_t length_squared = swarm_max(way.x * way.x + way.y * way.y, 1);
    for (int32_t y = view.top, at = 0; y < view.bottom; y++) {
        for (int32_t x = view.left; x < view.right; x++, at += view.step) {
            swarm_vec off = {x * 16 + 8 - from.x, y * 16 + 8 - from.y};
            int32_t t_q8 =
                swarm_min(swarm_max(off.x * way.x + off.y * way.y, 0), length_squared) * 256 / length_squared;
            off = (swarm_vec){off.x - (way.x * t_q8 >> 8), off.y - (way.y * t_q8 >> 8)};
            int32_t inside = (radius * radius + 64 - off.x * off.x - off.y * off.y) * 8 / radius + 128;
            if (inside > 0)
                cover(&view.coverage[at], (uint32_t)swarm_min(inside, 255));
        }
    }
}

enum { THINNER = 2 }; /* units: running text is lighter than a sign */

SWARM_INLINE swarm_vec placed_q4(const swarm_stroke_point *point, int32_t em, int32_t pen, int32_t baseline) {
    return (swarm_vec){pen * 16 + point->x * em * 16 / SWARM_EM,
                       baseline * 16 + (point->y - SWARM_BASELINE_Y + THINNER) * em * 16 / SWARM_EM};
}

SWARM_APART SWARM_FOR_SPEED void draw_outline(const window *view, uint8_t shape, int32_t em, int32_t pen,
                                              int32_t baseline) {
    const swarm_stroke_point *point = &swarm_stroke_points[swarm_outlines[shape].first_point];
    const swarm_stroke_point *end = point + swarm_outlines[shape].points;
    /* The units that the pen can reach the window from, which few segments cross. */
    int32_t left = (view->left - 1 - pen) * SWARM_EM / em - SWARM_PEN;
    int32_t right = (view->right + 1 - pen) * SWARM_EM / em + SWARM_PEN;
    int32_t top = (view->top - 1 - baseline) * SWARM_EM / em + SWARM_BASELINE_Y - THINNER - SWARM_PEN;
    int32_t bottom = (view->bottom + 1 - baseline) * SWARM_EM / em + SWARM_BASELINE_Y - THINNER + SWARM_PEN;
    for (point++; point < end; point++) {
        const swarm_stroke_point *last = point - 1;
        if ((point->y < top && last->y < top) || (point->y > bottom && last->y > bottom) ||
            (point->x < left && last->x < left) || (point->x > right && last->x > right) ||
            point->length < SWARM_SHORTEST_SEGMENT)
            continue;
        draw_segment(*view, placed_q4(last, em, pen, baseline), placed_q4(point, em, pen, baseline),
                     (SWARM_PEN - THINNER) * em * 16 / SWARM_EM);
    }
}

SWARM_APART void draw_accent(const window *view, const swarm_bitmap_font *font, const swarm_sort *sort, int32_t em,
                             int32_t baseline) {
    if (font == NULL) {
        draw_outline(view, sort->detail, em, sort->x + sort->width / 2 - SWARM_ACCENT_X * em / SWARM_EM, baseline);
        return;
    }
    const swarm_bitmap *letter = &font->bitmaps[sort->shape];
    draw_bitmap(*view, font, sort->detail, sort->x + letter->left + letter->width / 2, baseline);
}

SWARM_FOR_SPEED void swarm_page_draw(const swarm_page *page, swarm *face, const swarm_lender *lender, swarm_rect row,
                                     uint8_t *coverage) {
    const swarm_strip_shape *shape = &page->shape;
    const swarm_bitmap_font *font = swarm_strip_typeface(shape, (swarm_lender){0}).bitmaps;
    const window view = window_of(shape, row, coverage);
    int32_t em = shape->em;
    int32_t line_px = swarm_line_px(shape);
    int32_t spill = page->has_lent ? em / 4 : 0;
    /* Fewer lines stand in the middle of the strip; on round glass they were measured where they are. */
    int32_t top = shape->glass_radius > 0 ? 0 : (shape->lines - page->line_count) * line_px / 2;
    for (int32_t line = 0; line < page->line_count; line++, top += line_px) {
        if (top - spill >= view.bottom || top + line_px + spill <= view.top)
            continue;
        const swarm_sort *sort = &page->sorts[line > 0 ? page->line_ends[line - 1] : 0];
        for (; sort < &page->sorts[page->line_ends[line]] && sort->x - em / 4 < view.right; sort++) {
            if (sort->x + sort->width + em / 4 <= view.left)
                continue;
            if (SWARM_RARELY(sort->shape == SWARM_SHAPE_LENT)) {
                draw_lent(&view, page, face, lender, sort, top + em);
                continue;
            }
            if (font != NULL)
                draw_bitmap(view, font, sort->shape, sort->x, top + em);
            else
                draw_outline(&view, sort->shape, em, sort->x, top + em);
            if (SWARM_RARELY(sort->detail != 0))
                draw_accent(&view, font, sort, em, top + em);
        }
    }
    for (int32_t i = 0; shape->is_one_bit && i < row.width; i++)
        coverage[i] = coverage[i] >= 112 ? 255 : 0;
}
