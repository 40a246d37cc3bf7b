#include "strip.h"

#include "../base/rect.h"
#include "arrangement.h"

enum {
    LINE_SORTS = 64,
    WIDEST_EMS = 24,  /* longer lines are hard to follow */
    NARROW_EMS = 13,  /* shorter ones hold so little that there are three */
    SMALL_SIDE = 150, /* px: screens up to each of these take the next size of letters */
    MIDDLE_SIDE = 340,
    LARGE_SIDE = 540,
    LARGE_EM = 24,
    LONG_SMALL_SIDE = 200 /* panels such as 135x240 have pixels too fine for the smallest */
};

static int32_t em_for(int32_t side, int32_t long_side) {
    if (side > SMALL_SIDE * 3 / 4 && side <= SMALL_SIDE && long_side >= LONG_SMALL_SIDE)
        return swarm_bitmap_fonts[1].em_px;
    if (side > LARGE_SIDE)
        return side / 20;
    return side > MIDDLE_SIDE ? LARGE_EM : swarm_bitmap_fonts[side > SMALL_SIDE].em_px;
}

swarm_strip_shape swarm_strip_shape_for(const swarm_text_room *room) {
    int32_t side = swarm_min(room->width, room->height);
    swarm_strip_shape shape = {.viewport = room->viewport,
                               .quarter_turns = (int16_t)room->quarter_turns,
                               .em = (int16_t)em_for(side, swarm_max(room->width, room->height)),
                               .glass_radius = (int16_t)(room->is_round ? side / 2 : 0),
                               .is_one_bit = room->is_one_bit};
    int32_t line_px = swarm_line_px(&shape);
    int32_t width = swarm_min(room->is_round ? side : room->width, (WIDEST_EMS + 1) * shape.em);
    bool is_narrow =
        (room->is_round ? width * 3 / 4 : width) < NARROW_EMS * shape.em || room->height >= room->width * 5 / 4;
    shape.lines = (int16_t)swarm_clamp((room->is_round ? side : room->height) * 2 / 5 / line_px, 1, is_narrow ? 3 : 2);
    int32_t margin = room->is_round ? (room->height - side) / 2 + side / 11 : side >= SMALL_SIDE ? shape.em * 3 / 8 : 0;
    int32_t height = shape.lines * line_px + swarm_min(margin, shape.em / 4);
    shape.box = (swarm_rect){(int16_t)((room->width - width) / 2),
                             (int16_t)(room->height - margin - shape.lines * line_px), (int16_t)width, (int16_t)height};
    return shape;
}

swarm_typeface swarm_strip_typeface(const swarm_strip_shape *shape, swarm_lender lender) {
    enum { SMALLEST_LENT_PX = 12 };
    swarm_typeface typeface = {lender, NULL, shape->em, swarm_max(shape->em, SMALLEST_LENT_PX), true};
    for (size_t i = 0; i < SWARM_BITMAP_FONTS; i++) {
        if (swarm_bitmap_fonts[i].em_px == shape->em)
            typeface.bitmaps = &swarm_bitmap_fonts[i];
    }
    return typeface;
}

static int32_t line_width(const swarm_strip_shape *shape, int32_t line) {
    int32_t width = shape->box.width - (shape->em > swarm_bitmap_fonts[0].em_px ? shape->em : 2);
    if (shape->glass_radius == 0)
        return width;
    int32_t height = shape->quarter_turns % 2 == 0 ? shape->viewport.height : shape->viewport.width;
    int32_t drop = shape->box.y + (line + 1) * swarm_line_px(shape) - height / 2;
    int32_t half = swarm_sqrt((uint32_t)swarm_max(shape->glass_radius * shape->glass_radius - drop * drop, 0));
    return swarm_min(width, 2 * half - shape->em / 2);
}

/* A page's last line ends with a sentence, rather than with the first few words of the next. */
static swarm_set_line end_with_sentence(const swarm_galley *galley, swarm_set_line line, bool is_first_line) {
    for (int32_t i = line.next - 1; line.next < galley->count && i >= (is_first_line ? line.next / 2 + 1 : 1); i--) {
        if ((galley->sorts[i].flags & SWARM_SENTENCE) != 0 && (galley->sorts[line.next].flags & SWARM_SENTENCE) == 0)
            return swarm_break_line(&(swarm_galley){galley->sorts, i, 0, true}, 0, INT16_MAX);
    }
    return line;
}

/* Adds a line's sorts to the page, and returns whether they differ from those that they replace. */
static bool add_line(swarm_page *page, int32_t at, const swarm_galley *galley, swarm_set_line line) {
    bool is_changed = false;
    int32_t count = at > 0 ? page->line_ends[at - 1] : 0;
    swarm_order_line(galley, line, swarm_max(page->shape.box.width - line.width, 0) / 2);
    for (int32_t i = 0; i < line.end; i++) {
        swarm_sort sort = galley->sorts[i];
        if (sort.shape == SWARM_SHAPE_BLANK)
            continue;
        swarm_sort *old = &page->sorts[count++];
        sort.offset = (uint8_t)(sort.offset + page->bytes);
        is_changed = is_changed || old->x != sort.x || old->shape != sort.shape || old->detail != sort.detail ||
                     (sort.shape == SWARM_SHAPE_LENT && old->offset != sort.offset);
        page->has_lent = page->has_lent || sort.shape == SWARM_SHAPE_LENT;
        *old = sort;
    }
    is_changed = is_changed || page->line_ends[at] != count;
    page->line_ends[at] = (uint8_t)count;
    return is_changed;
}

static bool set_page(swarm_page *page, swarm_name text, swarm_lender lender) {
    const swarm_strip_shape *shape = &page->shape;
    swarm_typeface typeface = swarm_strip_typeface(shape, lender);
    bool is_changed = false;
    int32_t at = 0;
    page->bytes = 0;
    page->has_lent = false;
    while (at < shape->lines && page->bytes < text.bytes) {
        swarm_sort sorts[LINE_SORTS];
        int32_t width = line_width(shape, at);
        int32_t most = swarm_min(SWARM_PAGE_SORTS - (at > 0 ? page->line_ends[at - 1] : 0), LINE_SORTS);
        swarm_galley galley = swarm_typeset(&typeface, swarm_text_after(text, page->bytes), sorts, most,
                                            SWARM_PAGE_BYTES - page->bytes, width + shape->em);
        if (galley.count == 0) {
            page->bytes = (uint16_t)(page->bytes + galley.bytes);
            break;
        }
        swarm_set_line line = swarm_break_line(&galley, 0, width);
        /* A word that a narrow or nearly full page cannot hold may fit on the next. */
        if (at > 0 && line.is_word_broken && (width < line_width(shape, 0) || line.next == galley.count))
            break;
        if (at == shape->lines - 1)
            line = end_with_sentence(&galley, line, at == 0);
        int32_t bytes = swarm_galley_offset(&galley, line.next);
        if (line.end > 0)
            is_changed = add_line(page, at++, &galley, line) || is_changed;
        page->bytes = (uint16_t)(page->bytes + bytes);
    }
    for (size_t i = 0; i < page->bytes; i++) {
        is_changed = is_changed || (page->has_lent && page->text[i] != text.text[i]);
        page->text[i] = text.text[i];
    }
    is_changed = is_changed || page->line_count != at;
    page->line_count = (uint8_t)at;
    page->is_last = page->bytes == text.bytes;
    return is_changed;
}

static bool is_same_shape(const swarm_strip_shape *one, const swarm_strip_shape *other) {
    return swarm_rects_are_equal(&one->viewport, &other->viewport) && one->lines == other->lines;
}

/* The last page stays, even when nothing to be seen follows it. */
static bool has_more_to_show(swarm_name text) {
    while (text.bytes > 0) {
        swarm_character character = swarm_read_character(text);
        if ((character.traits & (SWARM_IS_BLANK | SWARM_IS_UNSEEN)) == 0)
            return true;
        text = swarm_text_after(text, character.bytes);
    }
    return false;
}

bool swarm_page_turn(swarm_page *page, swarm_prompter *prompter, const swarm_strip_shape *shape, swarm_lender lender) {
    swarm_name text = {prompter->text, prompter->bytes};
    bool is_changed = page->is_stale || !is_same_shape(&page->shape, shape);
    if (is_changed || page->edition != prompter->edition) {
        page->shape = *shape;
        page->edition = prompter->edition;
        page->is_stale = false;
        is_changed = set_page(page, swarm_text_after(text, prompter->page), lender) || is_changed;
    }
    size_t end = (size_t)prompter->page + page->bytes;
    if (shape->lines == 0 || page->is_last || prompter->pace.place < end)
        return is_changed;
    page->is_last = !has_more_to_show(swarm_text_after(text, end));
    if (page->is_last)
        return is_changed;
    prompter->page = (uint16_t)end;
    return set_page(page, swarm_text_after(text, end), lender) || is_changed;
}

swarm_rect swarm_page_area(const swarm_page *page) {
    swarm_rect view = page->shape.viewport;
    swarm_rect box = page->shape.box;
    if (page->line_count == 0)
        return (swarm_rect){0};
    int32_t height = page->shape.quarter_turns % 2 == 0 ? view.height : view.width;
    int32_t width = view.width + view.height - height;
    for (int32_t turn = 0; turn < page->shape.quarter_turns; turn++) {
        box = (swarm_rect){(int16_t)(height - box.y - box.height), box.x, box.height, box.width};
        height = turn % 2 == 0 ? width : view.width + view.height - width;
    }
    return (swarm_rect){(int16_t)(view.x + box.x), (int16_t)(view.y + box.y), box.width, box.height};
}
