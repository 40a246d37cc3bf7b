#include "arrangement.h"

#include "unicode.h"

enum { FEW_CHARACTERS = 3, MANY_CHARACTERS = 14 };

/* The edges are in hundredths of the box, which may be `out` itself. */
static void cut(swarm_rect *out, const swarm_rect *box, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    int32_t x = (box->width * left + 50) / 100;
    int32_t y = (box->height * top + 50) / 100;
    *out = (swarm_rect){(int16_t)(box->x + x), (int16_t)(box->y + y), (int16_t)((box->width * right + 50) / 100 - x),
                        (int16_t)((box->height * bottom + 50) / 100 - y)};
}

static void cut_band(swarm_rect *out, const swarm_rect *box, int32_t top, int32_t bottom) {
    cut(out, box, 0, top, 100, bottom);
}

void swarm_make_square(swarm_rect *box) {
    int16_t side = (int16_t)swarm_min(box->width, box->height);
    *box = (swarm_rect){(int16_t)(box->x + (box->width - side) / 2), (int16_t)(box->y + (box->height - side) / 2), side,
                        side};
}

static void set_circle(swarm_circle *circle, const swarm_rect *square, int32_t percent) {
    *circle = (swarm_circle){swarm_middle_of(*square), square->width * percent / 200};
}

static bool is_wider(const swarm_rect *box, int32_t percent) {
    return box->width * 100 >= box->height * percent;
}

/* Chinese characters count twice, being twice as wide. */
static int32_t length_of(swarm_name words) {
    int32_t length = 0;
    while (words.bytes > 0 && length <= MANY_CHARACTERS) {
        swarm_character character = swarm_read_character(words);
        length += (character.traits & SWARM_IS_UNSEEN) != 0 ? 0 : (character.traits & SWARM_IS_WIDE) != 0 ? 2 : 1;
        words = swarm_text_after(words, character.bytes);
    }
    return length;
}

/* Puts an icon, digits and words in a box, whichever of them there are. The box is used up. */
static void fill(swarm_arrangement *self, swarm_rect *box, bool has_icon, bool has_digits, int32_t words_length) {
    bool has_text = has_digits || words_length > 0;
    self->is_icon_beside = has_icon && has_text && is_wider(box, 170);
    if (self->is_icon_beside) {
        int32_t percent =
            swarm_min(box->height * 100 / swarm_max(box->width, 1), words_length > MANY_CHARACTERS ? 26 : 38);
        int32_t margin = words_length > FEW_CHARACTERS + 2 ? 0 : 10;
        cut(&self->icon, box, 0, 0, percent, 100);
        cut(box, box, percent + 3, margin, 100, 100 - margin);
    } else if (has_icon && has_text) {
        int32_t percent = words_length > MANY_CHARACTERS ? 42 : 60;
        cut_band(&self->icon, box, 0, percent);
        cut_band(box, box, percent + 4, 100);
    } else if (has_icon) {
        self->icon = *box;
    }
    swarm_make_square(&self->icon);
    if (has_digits && words_length > 0) {
        cut_band(&self->digits, box, 0, 56);
        cut_band(&self->words, box, 60, 100);
    } else if (has_text) {
        *(has_digits ? &self->digits : &self->words) = *box;
    }
}

/* On a long stage the ring holds the face, and the digits stand beside it. */
static void arrange_beside_ring(swarm_arrangement *self, const swarm_message *message, const swarm_rect *stage,
                                int32_t length) {
    swarm_rect square;
    swarm_rect box;
    if (stage->width > stage->height) {
        int32_t percent = swarm_min(stage->height * 100 / stage->width, message->is_alone ? 38 : 48);
        cut(&square, stage, 1, 0, percent + 1, 100);
        cut(&box, stage, percent + 4, 12, 97, 88);
    } else {
        int32_t percent = swarm_min(stage->width * 100 / stage->height, 66);
        cut_band(&square, stage, 2, percent + 2);
        cut(&box, stage, 6, percent + 5, 94, 96);
    }
    swarm_make_square(&square);
    set_circle(&self->ring, &square, 96);
    fill(self, &box, message->icon != 0 && !message->is_alone, true, length);
    if (message->is_alone)
        cut(&self->icon, &square, 24, 24, 76, 76);
    else
        cut(&self->face, &square, 15, 15, 85, 85);
}

static void arrange_in_ring(swarm_arrangement *self, const swarm_message *message, const swarm_rect *square,
                            int32_t length) {
    bool has_icon = message->icon != 0;
    swarm_rect box;
    set_circle(&self->ring, square, 96);
    set_circle(&self->inside, square, message->is_alone ? 78 : 84);
    if (message->is_alone) {
        if (has_icon)
            cut(&box, square, 10, 17, 90, 82);
        else
            cut_band(&box, square, 27, length > 0 ? 80 : 73);
    } else if (message->kind == SWARM_SIGN_LEVEL && !has_icon) {
        cut(&self->face, square, 14, 14, 86, 86);
        return;
    } else {
        if (length > 0) {
            cut(&self->face, square, 25, 10, 75, 54);
            cut_band(&box, square, 55, 85);
        } else {
            cut(&self->face, square, 23, 10, 77, 62);
            cut_band(&box, square, 63, 82);
        }
        if (has_icon)
            cut(&box, square, 22, 63, 78, 82);
    }
    fill(self, &box, has_icon, true, length);
}

/* Gives the face its place, and the sign its box. */
static void share(swarm_rect *face, swarm_rect *box, const swarm_rect *stage, bool is_round, int32_t length) {
    bool is_long = length > MANY_CHARACTERS;
    int32_t percent = is_long ? 42 : 56;
    if (is_wider(stage, length <= FEW_CHARACTERS ? 120 : 160)) {
        int32_t most = length > FEW_CHARACTERS ? 40 : 50;
        percent = swarm_min(stage->height * 100 / stage->width, is_long ? 32 : most);
        cut(face, stage, 1, 2, percent - 1, 98);
        if (is_long)
            cut(box, stage, percent + 2, 4, 97, 96);
        else
            cut(box, stage, percent + 3, 10, 96, 90);
    } else if (is_round) {
        cut(face, stage, 16, 4, 84, percent - 1);
        cut(box, stage, 8, percent, 92, 86);
    } else {
        cut(face, stage, 2, 2, 98, percent);
        cut(box, stage, 6, percent + 1, 94, 94);
    }
}

void swarm_arrange(swarm_arrangement *self, const swarm_message *message, swarm_rect stage, bool is_round) {
    *self = (swarm_arrangement){0};
    int32_t length = length_of(message->words);
    if (is_round) {
        swarm_make_square(&stage);
        set_circle(&self->inside, &stage, 90);
    }
    if (message->kind == SWARM_SIGN_TIMER || message->kind == SWARM_SIGN_LEVEL) {
        if (is_wider(&stage, 160) || !is_wider(&stage, 77)) {
            arrange_beside_ring(self, message, &stage, length);
        } else {
            swarm_make_square(&stage);
            arrange_in_ring(self, message, &stage, length);
        }
        return;
    }
    bool is_clock = message->kind == SWARM_SIGN_CLOCK;
    bool has_icon = message->icon != 0;
    bool has_corners = is_round && has_icon; /* those of an icon must be on the glass too */
    swarm_rect box;
    if (!message->is_alone) {
        share(&self->face, &box, &stage, is_round, is_clock ? FEW_CHARACTERS + 1 : length);
        if (has_corners)
            cut(&box, &box, 11, 0, 89, length > 0 ? 84 : 100);
    } else if (has_corners) {
        cut(&box, &stage, 12, 15, 88, 85);
    } else {
        cut(&box, &stage, 6, 7, 94, 93);
    }
    fill(self, &box, has_icon, is_clock, length);
}
