#include "typeset.h"

#include "unicode.h"

enum { LONGEST_WORD_BYTES = 96, LONGEST_LENT_PX = 4095, WIDEST_LENT_EMS = 64 };

bool swarm_borrow_glyph(swarm_lender lender, swarm_name text, int32_t size_px, swarm_glyph *glyph) {
    *glyph = (swarm_glyph){0};
    if (lender.lend == NULL || !lender.lend(lender.user, text.text, text.bytes, (int)size_px, glyph))
        return false;
    uint32_t bits = glyph->pixel_bits;
    if (glyph->width == 0 || glyph->height == 0)
        glyph->width = glyph->height = 0;
    else if (glyph->pixels == NULL || bits == 0 || 8 % bits != 0 || glyph->row_bits % bits != 0)
        return false;
    int32_t lengths = glyph->width | glyph->height | swarm_abs(glyph->left) | swarm_abs(glyph->top) | glyph->advance;
    bool ends_character = glyph->bytes == text.bytes ||
                          (glyph->bytes < text.bytes && ((uint8_t)text.text[glyph->bytes] & 0xC0U) != 0x80U);
    return (lengths | glyph->size_px) <= LONGEST_LENT_PX && glyph->size_px > 0 && glyph->bytes > 0 && ends_character &&
           glyph->advance <= WIDEST_LENT_EMS * glyph->size_px;
}

int32_t swarm_lent_em(const swarm_typeface *typeface, const swarm_glyph *glyph) {
    if (!typeface->is_in_px)
        return typeface->em;
    bool is_near = glyph->size_px * 4 >= typeface->lent_px * 3 && glyph->size_px * 4 <= typeface->em * 5;
    return is_near ? glyph->size_px : typeface->lent_px;
}

/* Up to the next blank. Chinese has none, so it is cut short: a lender takes only one character of it. */
static swarm_name word_at(swarm_name text) {
    size_t bytes = 0;
    for (int32_t wide = 0; bytes < text.bytes && wide < 2;) {
        swarm_character next = swarm_read_character(swarm_text_after(text, bytes));
        if ((next.traits & (SWARM_IS_BLANK | SWARM_IS_BROKEN | SWARM_IS_CUE)) != 0 || next.code < ' ' ||
            bytes + next.bytes > LONGEST_WORD_BYTES)
            break;
        bytes += next.bytes;
        wide += (next.traits & SWARM_IS_WIDE) != 0;
    }
    return (swarm_name){text.text, bytes};
}

SWARM_APART uint16_t advance_of(const swarm_typeface *typeface, uint8_t shape) {
    if (shape != SWARM_SHAPE_BLANK && typeface->bitmaps != NULL)
        return typeface->bitmaps->bitmaps[shape].advance;
    int32_t units = shape == SWARM_SHAPE_BLANK ? SWARM_SPACE_ADVANCE : swarm_outlines[shape].advance;
    return (uint16_t)((units * typeface->em + SWARM_EM / 2) / SWARM_EM);
}

/* Sets the shape and width for what the text starts with, and returns the bytes that this covers. */
static int32_t choose_shape(const swarm_typeface *typeface, swarm_name text, swarm_character first, swarm_sort *sort) {
    swarm_letter letter = swarm_find_letter(first.code);
    sort->shape = (first.traits & SWARM_IS_BLANK) != 0 ? SWARM_SHAPE_BLANK : letter.shape;
    sort->detail = letter.accent;
    swarm_glyph glyph;
    if (sort->shape == SWARM_SHAPE_BOX && (first.traits & SWARM_IS_BROKEN) == 0 &&
        swarm_borrow_glyph(typeface->lender, word_at(text), typeface->lent_px, &glyph)) {
        sort->shape = SWARM_SHAPE_LENT;
        sort->detail = (uint8_t)glyph.bytes;
        sort->width = (uint16_t)((glyph.advance * swarm_lent_em(typeface, &glyph) + glyph.size_px / 2) / glyph.size_px);
        return glyph.bytes;
    }
    sort->width = advance_of(typeface, sort->shape);
    return first.bytes;
}

static uint8_t flags_between(swarm_character before, swarm_character now, bool is_after_stop) {
    bool is_after_gap = (before.traits & SWARM_IS_BLANK) != 0;
    bool is_wide = ((before.traits | now.traits) & SWARM_IS_WIDE) != 0;
    bool is_after_hyphen = before.code == '-' && (now.traits & SWARM_IS_LETTER) != 0;
    bool may_break = (is_after_gap || is_wide || is_after_hyphen) && (before.traits & SWARM_IS_OPENING) == 0 &&
                     (now.traits & (SWARM_IS_CLOSING | SWARM_IS_BLANK)) == 0;
    uint8_t flags = !may_break ? 0 : is_after_stop ? SWARM_BREAK_BEFORE | SWARM_SENTENCE : SWARM_BREAK_BEFORE;
    if (now.code == '\n')
        return SWARM_NEW_LINE;
    if ((now.traits & SWARM_IS_LEFTWARD) != 0)
        return flags | SWARM_LEFTWARD;
    return (now.traits & (SWARM_IS_LETTER | SWARM_IS_DIGIT)) != 0 ? flags | SWARM_RIGHTWARD : flags;
}

/* An accent that was typed after its letter gives the same as the two in one character. */
static void combine(swarm_sort *sort, uint32_t code) {
    uint8_t accent = swarm_find_letter(code).accent;
    if (accent == 0 || sort->shape >= SWARM_SHAPE_BLANK)
        return;
    swarm_letter letter = {.shape = sort->shape};
    swarm_add_accent(&letter, accent);
    sort->shape = letter.shape;
    sort->detail = letter.accent;
}

swarm_galley swarm_typeset(const swarm_typeface *typeface, swarm_name text, swarm_sort *sorts, int32_t most_sorts,
                           int32_t most_bytes, int32_t most_width) {
    swarm_galley galley = {sorts, 0, 0, false};
    swarm_character before = {0};
    bool is_after_stop = false;
    for (int32_t width = 0; (size_t)galley.bytes < text.bytes;) {
        swarm_name rest = swarm_text_after(text, (size_t)galley.bytes);
        swarm_character now = swarm_read_character(rest);
        bool is_needless = (now.traits & SWARM_IS_BLANK) != 0 && (galley.count == 0 || now.code == '\r');
        int32_t bytes = now.bytes;
        if (galley.bytes + bytes > most_bytes)
            return galley;
        if ((now.traits & SWARM_IS_UNSEEN) != 0 || is_needless) {
            if (galley.count > 0)
                combine(&sorts[galley.count - 1], now.code);
            galley.bytes += bytes;
            continue;
        }
        if (galley.count == most_sorts || width > most_width)
            return galley;
        swarm_sort *sort = &sorts[galley.count];
        *sort = (swarm_sort){.offset = (uint8_t)galley.bytes, .flags = flags_between(before, now, is_after_stop)};
        bytes = choose_shape(typeface, rest, now, sort);
        if (galley.bytes + bytes > most_bytes)
            return galley;
        width += sort->width;
        galley.bytes += bytes;
        galley.count++;
        before = now;
        is_after_stop = (now.traits & SWARM_IS_STOP) != 0 || (is_after_stop && sort->shape == SWARM_SHAPE_BLANK);
    }
    galley.is_all = true;
    return galley;
}

swarm_set_line swarm_break_line(const swarm_galley *galley, int32_t first, int32_t width) {
    swarm_set_line line = {.first = first, .end = first};
    swarm_set_line at_break = line;
    int32_t pen = 0;
    for (line.next = first; line.next < galley->count; line.next++) {
        const swarm_sort *sort = &galley->sorts[line.next];
        if ((sort->flags & SWARM_NEW_LINE) != 0) {
            line.next++;
            return line;
        }
        if ((sort->flags & SWARM_BREAK_BEFORE) != 0)
            at_break = line;
        pen += sort->width;
        if (sort->shape == SWARM_SHAPE_BLANK)
            continue;
        if (pen > width && line.next > first)
            break;
        line.end = line.next + 1;
        line.width = pen;
    }
    if (line.next == galley->count && (galley->is_all || galley->sorts[line.next - 1].shape == SWARM_SHAPE_BLANK))
        return line;
    line.is_word_broken = true;
    return at_break.end > first ? at_break : line;
}

int32_t swarm_galley_offset(const swarm_galley *galley, int32_t index) {
    return index < galley->count ? galley->sorts[index].offset : galley->bytes;
}

static void reverse(swarm_sort *first, swarm_sort *last) {
    for (; first < last; first++, last--) {
        swarm_sort kept = *first;
        *first = *last;
        *last = kept;
    }
}

/* A line runs as its first letter does. A stretch that runs the other way takes the spaces and signs inside it along.
 */
void swarm_order_line(const swarm_galley *galley, swarm_set_line line, int32_t left) {
    swarm_sort *first = galley->sorts + line.first;
    swarm_sort *end = galley->sorts + line.end;
    uint8_t way = 0;
    for (swarm_sort *sort = first; sort < end && way == 0; sort++)
        way = sort->flags & (SWARM_LEFTWARD | SWARM_RIGHTWARD);
    uint8_t other = way ^ (SWARM_LEFTWARD | SWARM_RIGHTWARD);
    for (swarm_sort *from = first; from < end; from++) {
        if ((from->flags & other) == 0)
            continue;
        swarm_sort *last = from;
        for (swarm_sort *sort = from; sort < end && (sort->flags & way) == 0; sort++)
            last = (sort->flags & other) != 0 ? sort : last;
        reverse(from, last);
        from = last;
    }
    if (way == SWARM_LEFTWARD)
        reverse(first, end - 1);
    for (swarm_sort *sort = first; sort < end; sort++) {
        sort->x = (int16_t)left;
        left += sort->width;
    }
}
