/* Sets a sign's digits and words as large as they fit. */
#include "figure.h"
#include "unicode.h"

enum {
    MOST_SORTS = 56,
    MOST_LINES = 5,
    LEADING = 216,         /* units from one baseline to the next */
    SIDE_BEARING = 10,     /* units of a line's ends that are blank */
    ICON_PEN_Q4 = 8 * 16,  /* units */
    THINNEST_PEN_Q4 = 6,   /* px */
    SMALLEST_EM_Q4 = 176,  /* px */
    LARGEST_EM_Q4 = 24000, /* px */
    LENT_PX = 160,         /* particles show no more detail than this */
    PARTICLES_A_MARK = 70  /* of all that there are, the fewest that make a small letter */
};

/* Text being fitted to a box. Sizes are Q4 px. */
typedef struct {
    swarm_galley galley;
    swarm_rect box;
    swarm_circle inside;
    int32_t above, below; /* units that a line needs from its baseline */
    int32_t em_q4, lines;
} block;

static int32_t to_q4(int32_t units, int32_t em_q4) {
    return units * em_q4 / SWARM_EM;
}

static int32_t height_units(const block *self, int32_t lines) {
    return self->above + (lines - 1) * LEADING + self->below;
}

static int32_t baseline_q4(const block *self, int32_t line) {
    int32_t from_middle = self->above + line * LEADING - height_units(self, self->lines) / 2;
    return self->box.y * 16 + self->box.height * 8 + to_q4(from_middle, self->em_q4);
}

/* The units that a line may fill. */
static int32_t room_for(const block *self, int32_t line) {
    int32_t width = self->box.width;
    if (self->inside.radius > 0) {
        int32_t y_q4 = baseline_q4(self, line) - self->inside.centre.y * 16;
        int32_t rise = swarm_max(swarm_abs(y_q4), swarm_abs(y_q4 - to_q4(SWARM_CAPITAL, self->em_q4))) / 16;
        int32_t half = swarm_sqrt((uint32_t)swarm_max(self->inside.radius * self->inside.radius - rise * rise, 0));
        width = swarm_min(width, 2 * half);
    }
    return width * 16 * SWARM_EM / self->em_q4 + 2 * SIDE_BEARING;
}

static bool fits(const block *self) {
    int32_t next = 0;
    for (int32_t at = 0; at < self->lines && next < self->galley.count; at++) {
        int32_t room = room_for(self, at);
        swarm_set_line line = swarm_break_line(&self->galley, next, room);
        if (line.is_word_broken || line.width > room)
            return false;
        next = line.next;
    }
    return next == self->galley.count;
}

static int32_t tallest_q4(const block *self, int32_t lines) {
    return swarm_min(self->box.height * 16 * SWARM_EM / height_units(self, lines), LARGEST_EM_Q4);
}

/* Finds the largest em above `least_q4`. One more line must be worth an eighth more. */
static bool fit(block *self, int32_t least_q4) {
    block trial = *self;
    int32_t inked = 1;
    for (int32_t i = 0; i < self->galley.count; i++)
        inked += self->galley.sorts[i].shape != SWARM_SHAPE_BLANK ? self->galley.sorts[i].width : 0;
    self->lines = 0;
    for (trial.lines = 1; trial.lines <= MOST_LINES; trial.lines++) {
        int32_t widest_q4 = self->box.width * 16 * SWARM_EM / swarm_max(inked / trial.lines - 2 * SIDE_BEARING, 1);
        int32_t high = swarm_min(tallest_q4(self, trial.lines), widest_q4);
        trial.em_q4 = least_q4;
        if (high < least_q4 || !fits(&trial))
            continue;
        while (high - least_q4 > least_q4 / 32) {
            trial.em_q4 = (least_q4 + high + 1) / 2;
            if (fits(&trial))
                least_q4 = trial.em_q4;
            else
                high = trial.em_q4 - 1;
        }
        self->em_q4 = least_q4;
        self->lines = trial.lines;
        least_q4 += least_q4 / 8;
    }
    return self->lines > 0;
}

/* The size at which that many letters fill a box, but long words still fit its lines. */
static int32_t page_em_q4(swarm_rect box, int32_t marks) {
    return swarm_min(14 * swarm_sqrt((uint32_t)(box.width * box.height / marks)), box.width * 16 / 6);
}

/* For text that takes several pages: as many lines as there is room for, and as the text fills. */
static void fit_page(block *self, int32_t em_q4) {
    self->em_q4 = swarm_max(swarm_min(em_q4, tallest_q4(self, 1)), 16);
    for (self->lines = 1; self->lines < MOST_LINES && tallest_q4(self, self->lines + 1) >= self->em_q4; self->lines++) {
        int32_t next = 0;
        for (int32_t at = 0; at < self->lines && next < self->galley.count; at++)
            next = swarm_break_line(&self->galley, next, room_for(self, at)).next;
        if (next == self->galley.count || swarm_break_line(&self->galley, next, INT16_MAX).is_word_broken)
            break;
    }
    /* A lent word cannot be broken. */
    for (int32_t i = 0; i < self->galley.count; i++) {
        if (self->galley.sorts[i].width > 0)
            self->em_q4 = swarm_clamp(self->box.width * 16 * SWARM_EM / self->galley.sorts[i].width, 1, self->em_q4);
    }
}

static void measure_height(block *self) {
    self->above = SWARM_CAPITAL;
    self->below = 0;
    for (int32_t i = 0; i < self->galley.count; i++) {
        const swarm_sort *sort = &self->galley.sorts[i];
        bool is_capital = sort->shape <= swarm_ascii_shape('Z') && sort->detail == 0;
        bool is_raised = sort->shape == swarm_find_letter(0xB0).shape; /* the degree sign */
        if (!is_capital && !is_raised && sort->shape != SWARM_SHAPE_BLANK) {
            self->above = swarm_max(self->above, SWARM_CAPITAL + (sort->detail != 0 ? 34 : 14));
            self->below = SWARM_DESCENT;
        }
    }
}

static swarm_sign_mark *add_mark(swarm_sign_figure *figure, uint8_t shape, swarm_vec at_q4, int32_t em_q4,
                                 int32_t pen_q4) {
    swarm_sign_mark *mark = &figure->marks[figure->count++];
    *mark = (swarm_sign_mark){.x_q4 = (int16_t)at_q4.x,
                              .y_q4 = (int16_t)at_q4.y,
                              .em_q4 = (uint16_t)em_q4,
                              .pen_q4 = (uint16_t)swarm_max(pen_q4, THINNEST_PEN_Q4),
                              .shape = shape};
    return mark;
}

/* A particle's own width thickens a stroke. */
static int32_t pen_for(int32_t pen_units_q4, int32_t em_q4) {
    return to_q4(pen_units_q4, em_q4) / 16 - 3;
}

static void add_sort(swarm_sign_figure *figure, const swarm_sort *sort, swarm_vec line_q4, int32_t em_q4) {
    swarm_vec at_q4 = {line_q4.x + to_q4(sort->x, em_q4), line_q4.y};
    int32_t pen_q4 = pen_for(SWARM_PEN * 16, em_q4);
    if (sort->shape == SWARM_SHAPE_LENT) {
        swarm_sign_mark *mark = add_mark(figure, sort->shape, at_q4, em_q4, to_q4(sort->width, em_q4));
        mark->offset = sort->offset;
        mark->bytes = sort->detail;
    } else if (sort->shape != SWARM_SHAPE_BLANK) {
        add_mark(figure, sort->shape, at_q4, em_q4, pen_q4);
        at_q4.x += to_q4(sort->width / 2 - SWARM_ACCENT_X, em_q4);
        if (sort->detail != 0)
            add_mark(figure, sort->detail, at_q4, em_q4, pen_q4 * 13 / 16);
    }
}

/* The mark of the figure before that stood nearly where this line starts, at nearly its size; or NULL. */
static const swarm_sign_mark *forerunner(const swarm_sign_figure *before, int32_t index, swarm_vec at_q4,
                                         const block *self) {
    if (before == NULL || index >= before->count)
        return NULL;
    const swarm_sign_mark *mark = &before->marks[index];
    bool is_near = swarm_abs(mark->em_q4 - self->em_q4) <= self->em_q4 / 12 &&
                   swarm_abs(mark->x_q4 - at_q4.x) <= self->box.width / 2 &&
                   swarm_abs(mark->y_q4 - at_q4.y) <= self->em_q4 / 10;
    return is_near ? mark : NULL;
}

/* Adds the block's marks, and returns the bytes that they cover. `icon` is moved to stand just before them. */
static int32_t add_block(swarm_sign_figure *figure, const block *self, const swarm_sign_figure *before,
                         swarm_rect *icon) {
    int32_t next = 0;
    int32_t widest = 0;
    for (int32_t at = 0; icon != NULL && at < self->lines && next < self->galley.count; at++) {
        swarm_set_line line = swarm_break_line(&self->galley, next, room_for(self, at));
        widest = swarm_max(widest, line.width);
        next = line.next;
    }
    int32_t spare = icon != NULL ? (self->box.width - to_q4(widest, self->em_q4) / 16) / 2 : 0;
    if (icon != NULL)
        icon->x = (int16_t)(icon->x + spare);
    next = 0;
    for (int32_t at = 0; at < self->lines && next < self->galley.count; at++) {
        swarm_set_line line = swarm_break_line(&self->galley, next, room_for(self, at));
        int32_t em_q4 = self->em_q4;
        swarm_vec at_q4 = {self->box.x * 16 + self->box.width * 8 - to_q4(line.width, em_q4) / 2,
                           baseline_q4(self, at)};
        /* A letter of another width should not nudge those before it. */
        const swarm_sign_mark *mark = forerunner(before, figure->count, at_q4, self);
        if (mark != NULL &&
            mark->x_q4 + to_q4(line.width, mark->em_q4) <= (self->box.x * 16 + self->box.width * 84 / 5)) {
            at_q4 = (swarm_vec){mark->x_q4, mark->y_q4};
            em_q4 = mark->em_q4;
        }
        swarm_order_line(&self->galley, line, 0);
        for (int32_t i = line.first; i < line.end; i++)
            add_sort(figure, &self->galley.sorts[i], at_q4, em_q4);
        next = line.next;
    }
    return swarm_galley_offset(&self->galley, next);
}

/* Ends the galley where it would need more than `marks`. */
static void limit_marks(swarm_galley *galley, int32_t marks) {
    for (int32_t i = 0; i < galley->count; i++) {
        const swarm_sort *sort = &galley->sorts[i];
        marks -= sort->shape == SWARM_SHAPE_BLANK ? 0 : sort->shape != SWARM_SHAPE_LENT && sort->detail != 0 ? 2 : 1;
        if (marks < 0)
            *galley = (swarm_galley){galley->sorts, i, sort->offset, false};
    }
}

static int32_t add_text(swarm_sign_figure *figure, const swarm_brief *brief, swarm_arrangement *places, bool is_words) {
    swarm_name text = is_words ? swarm_text_after(brief->message->words, (size_t)brief->page_offset)
                               : swarm_name_of(brief->message->digits);
    swarm_typeface typeface = {.lender = brief->lender, .em = SWARM_EM, .lent_px = figure->lent_px};
    swarm_sort sorts[MOST_SORTS];
    block self = {.galley = swarm_typeset(&typeface, text, sorts, MOST_SORTS, SWARM_FIGURE_BYTES, INT16_MAX / 2),
                  .box = is_words ? places->words : places->digits,
                  .inside = places->inside};
    int32_t affordable = swarm_max((int32_t)(brief->room->particles / PARTICLES_A_MARK), SWARM_DIGITS_BYTES);
    int32_t marks = swarm_min(SWARM_MARKS - 1 - figure->count, affordable);
    limit_marks(&self.galley, marks);
    measure_height(&self);
    int32_t least_q4 = swarm_max(SMALLEST_EM_Q4, swarm_min(brief->room->width, brief->room->height) * 5 / 4);
    bool is_one_page = self.galley.is_all && (!is_words || brief->page_offset == 0);
    if (!is_one_page || !fit(&self, is_words ? least_q4 : 16))
        fit_page(&self, swarm_max(least_q4, page_em_q4(self.box, marks)));
    for (int32_t i = 0; is_words && i < self.galley.bytes; i++)
        figure->text[i] = text.text[i];
    figure->middle = swarm_middle_of(self.box);
    return add_block(figure, &self, brief->before, places->is_icon_beside ? &places->icon : NULL);
}

int32_t swarm_compose(swarm_sign_figure *figure, const swarm_brief *brief) {
    const swarm_message *message = brief->message;
    swarm_arrangement places;
    swarm_arrange(&places, message, brief->stage, brief->room->is_round);
    figure->count = 0;
    figure->face = places.face;
    figure->middle = places.icon.width > 0 ? swarm_middle_of(places.icon) : swarm_middle_of(places.face);
    figure->lent_px = swarm_min(swarm_min(brief->room->width, brief->room->height) / 3, LENT_PX);
    if (places.ring.radius > 0) {
        int32_t pen_q4 = places.ring.radius * 16 / 30;
        add_mark(figure, SWARM_SHAPE_RING, (swarm_vec){places.ring.centre.x * 16, places.ring.centre.y * 16},
                 places.ring.radius * 16 - pen_q4, pen_q4);
    }
    swarm_sign_mark *icon = NULL;
    if (places.icon.width > 0) {
        uint8_t standby = swarm_find_icon(swarm_name_of("alarm"));
        int32_t em_q4 = places.icon.width * 16;
        swarm_vec at_q4 = {0, places.icon.y * 16 + to_q4((SWARM_EM + SWARM_CAPITAL) / 2, em_q4)};
        if (message->icon != 0 || message->kind == SWARM_SIGN_TIMER)
            icon = add_mark(figure, message->icon != 0 ? message->icon : standby, at_q4, em_q4,
                            pen_for(ICON_PEN_Q4, em_q4));
    }
    if (places.digits.width > 0)
        add_text(figure, brief, &places, false);
    int32_t next = places.words.width > 0 ? brief->page_offset + add_text(figure, brief, &places, true)
                                          : (int32_t)message->words.bytes;
    if (icon != NULL)
        icon->x_q4 = (int16_t)(places.icon.x * 16);
    return next;
}
