#include "arrangement.h"

#include "unicode.h"

enum { FEW_CHARACTERS = 3, MANY_CHARACTERS = 14 };

/* The edges are in hundredths of the box. */
static swarm_rect part(const swarm_rect *box, int32_t left, int32_t top, int32_t right, int32_t bottom) {
    int32_t x = (box->width * left + 50) / 100;
    int32_t y = (box->height * top + 50) / 100;
    return (swarm_rect){(int16_t)(box->x + x), (int16_t)(box->y + y), (int16_t)((box->width * right + 50) / 100 - x),
                        (int16_t)((box->height * bottom + 50) / 100 - y)};
}

static swarm_rect band(const swarm_rect *box, int32_t top, int32_t bottom) {
    return part(box, 0, top, 100, bottom);
}

swarm_rect swarm_square_in(swarm_rect box) {
    int16_t side = (int16_t)swarm_min(box.width, box.height);
    return (swarm_rect){(int16_t)(box.x + (box.width - side) / 2), (int16_t)(box.y + (box.height - side) / 2), side,
                        side};
}

static swarm_circle circle_in(swarm_rect square, int32_t percent) {
    return (swarm_circle){swarm_middle_of(square), square.width * percent / 200};
}

static bool is_wider(swarm_rect box, int32_t percent) {
    return box.width * 100 >= box.height * percent;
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

/* Puts an icon, digits and words in a box, whichever of them there are. */
static void fill(swarm_arrangement *self, swarm_rect box, bool has_icon, bool has_digits, int32_t words_length) {
    if (has_icon && !has_digits && words_length == 0) {
        self->icon = swarm_square_in(box);
        return;
    }
    self->is_icon_beside = has_icon && is_wider(box, 170);
    if (self->is_icon_beside) {
        int32_t percent =
            swarm_min(box.height * 100 / swarm_max(box.width, 1), words_length > MANY_CHARACTERS ? 26 : 38);
        self->icon = swarm_square_in(part(&box, 0, 0, percent, 100));
        box = part(&box, percent + 3, words_length > FEW_CHARACTERS + 2 ? 0 : 10, 100,
                   words_length > FEW_CHARACTERS + 2 ? 100 : 90);
    } else if (has_icon) {
        int32_t percent = words_length > MANY_CHARACTERS ? 42 : 60;
        self->icon = swarm_square_in(band(&box, 0, percent));
        box = band(&box, percent + 4, 100);
    }
    if (has_digits)
        self->digits = words_length > 0 ? band(&box, 0, 56) : box;
    if (words_length > 0)
        self->words = has_digits ? band(&box, 60, 100) : box;
}

/* On a long stage the ring holds the face, and the digits stand beside it. */
static void arrange_beside_ring(swarm_arrangement *self, const swarm_message *message, swarm_rect stage,
                                int32_t length) {
    bool is_wide = stage.width > stage.height;
    int32_t percent = is_wide ? swarm_min(stage.height * 100 / stage.width, message->is_alone ? 38 : 48)
                              : swarm_min(stage.width * 100 / stage.height, 66);
    swarm_rect square = swarm_square_in(is_wide ? part(&stage, 1, 0, percent + 1, 100) : band(&stage, 2, percent + 2));
    self->ring = circle_in(square, 96);
    fill(self, is_wide ? part(&stage, percent + 4, 12, 97, 88) : part(&stage, 6, percent + 5, 94, 96),
         message->icon != 0 && !message->is_alone, true, length);
    *(message->is_alone ? &self->icon : &self->face) =
        message->is_alone ? part(&square, 24, 24, 76, 76) : part(&square, 15, 15, 85, 85);
}

static void arrange_in_ring(swarm_arrangement *self, const swarm_message *message, swarm_rect square, int32_t length) {
    bool has_icon = message->icon != 0;
    self->ring = circle_in(square, 96);
    self->inside = circle_in(square, message->is_alone ? 78 : 84);
    if (message->is_alone) {
        fill(self, has_icon ? part(&square, 10, 17, 90, 82) : band(&square, 27, length > 0 ? 80 : 73), has_icon, true,
             length);
    } else if (message->kind == SWARM_SIGN_LEVEL && !has_icon) {
        self->face = part(&square, 14, 14, 86, 86);
    } else {
        self->face = length > 0 ? part(&square, 25, 10, 75, 54) : part(&square, 23, 10, 77, 62);
        fill(self,
             has_icon     ? part(&square, 22, 63, 78, 82)
             : length > 0 ? band(&square, 55, 85)
                          : band(&square, 63, 82),
             has_icon, true, length);
    }
}

/* Gives the face its place, and returns the sign's. */
SWARM_APART swarm_rect share(swarm_arrangement *self, const swarm_rect *stage, bool is_round, int32_t length) {
    bool is_long = length > MANY_CHARACTERS;
    if (is_wider(*stage, length <= FEW_CHARACTERS ? 120 : 160)) {
        int32_t percent = swarm_min(stage->height * 100 / stage->width, is_long                   ? 32
                                                                        : length > FEW_CHARACTERS ? 40
                                                                                                  : 50);
        self->face = part(stage, 1, 2, percent - 1, 98);
        return is_long ? part(stage, percent + 2, 4, 97, 96) : part(stage, percent + 3, 10, 96, 90);
    }
    int32_t percent = is_long ? 42 : 56;
    self->face = is_round ? part(stage, 16, 4, 84, percent - 1) : part(stage, 2, 2, 98, percent);
    return is_round ? part(stage, 8, percent, 92, 86) : part(stage, 6, percent + 1, 94, 94);
}

swarm_arrangement swarm_arrange(const swarm_message *message, swarm_rect stage, bool is_round) {
    swarm_arrangement self = {0};
    int32_t length = length_of(message->words);
    if (is_round) {
        stage = swarm_square_in(stage);
        self.inside = circle_in(stage, 90);
    }
    if (message->kind == SWARM_SIGN_TIMER || message->kind == SWARM_SIGN_LEVEL) {
        if (is_wider(stage, 160) || !is_wider(stage, 77))
            arrange_beside_ring(&self, message, stage, length);
        else
            arrange_in_ring(&self, message, swarm_square_in(stage), length);
        return self;
    }
    bool is_clock = message->kind == SWARM_SIGN_CLOCK;
    bool has_icon = message->icon != 0;
    swarm_rect box = message->is_alone ? part(&stage, 6, 7, 94, 93)
                                       : share(&self, &stage, is_round, is_clock ? FEW_CHARACTERS + 1 : length);
    /* The corners of an icon must be on the glass too. */
    if (is_round && has_icon)
        box = message->is_alone ? part(&stage, 12, 15, 88, 85) : part(&box, 11, 0, 89, length > 0 ? 84 : 100);
    fill(&self, box, has_icon, is_clock, length);
    return self;
}
