#include "trial.h"

#include "swarmface/api/instance.h"
#include "swarmface_text.h"
#include "tests/core/support/antics.h"
#include "tests/core/support/panel.h"

enum { GLIDE_MS = 600, FRAMES = 40, WORK = 6000000 /* pixels, with a particle as 20 */ };

/* swarm_step and whole frames; slices, and bands in any order; and two cores. */
enum { PLAIN, SLICED, OVERLAPPED, WAYS };

typedef struct {
    swarm_config config;
    panel screens[WAYS];
    uint32_t dice, now_ms;
    swarm_rect viewport;
    swarm_rect roamed; /* holds every viewport that the face may still be in, or not yet be wiped from */
    uint32_t settled_ms;
    swarm_rect stage;
    bool is_calm; /* the face is mostly left to hold */
} trial;

static swarm *face_of(const trial *self, int way) {
    return self->screens[way].shot->face;
}

static int lesser(int one, int other) {
    return one < other ? one : other;
}

static swarm_rect joined(swarm_rect one, swarm_rect other) {
    int x = lesser(one.x, other.x);
    int y = lesser(one.y, other.y);
    return (swarm_rect){x, y, -lesser(-one.x - one.width, -other.x - other.width) - x,
                        -lesser(-one.y - one.height, -other.y - other.height) - y};
}

static bool holds(swarm_rect outer, swarm_rect inner) {
    swarm_rect both = joined(outer, inner);
    return memcmp(&both, &outer, sizeof both) == 0;
}

static int row_unit(const trial *self) {
    return self->config.align_px > 0 ? self->config.align_px : 1;
}

static swarm_rect aligned(const trial *self, swarm_rect box) {
    int down = row_unit(self);
    int across = self->config.format == SWARM_MONO1 ? 8 : down;
    int right = lesser((box.x + box.width + across - 1) & -across, self->config.width);
    int bottom = lesser((box.y + box.height + down - 1) & -down, self->config.height);
    return (swarm_rect){box.x & -across, box.y & -down, right - (box.x & -across), bottom - (box.y & -down)};
}

/* What a program had drawn where the face now comes. */
static void scribble(panel *screen, swarm_rect box) {
    swarm_format format = screen->shot->config.format;
    size_t left = bytes_across(format, box.x);
    for (int y = box.y; y < box.y + box.height; y++)
        memset(screen->shown + y * screen->stride + left, 0x5A, bytes_across(format, box.x + box.width) - left);
}

static void send_checked(trial *self, int way, int top, int rows, swarm_rect bounds) {
    panel *screen = &self->screens[way];
    if (send_band(screen, top, rows, roll(&self->dice, 0, 3) > 0) == 0)
        return;
    assert_that(holds(screen->sent, aligned(self, screen->sent)));
    assert_that(holds(bounds, screen->sent));
    assert_that(holds(aligned(self, self->roamed), screen->sent));
}

static void assert_shows_the_frame(const trial *self, int way) {
    const panel *plain = &self->screens[PLAIN];
    for (int y = 0; y < self->config.height; y++) {
        size_t at = y * plain->stride;
        bool is_same = memcmp(self->screens[way].shown + at, plain->whole + at, plain->stride) == 0;
        if (!is_same)
            print_error("row %d differs %s\n", y, way == SLICED ? "in slices" : "on two cores");
        assert_that(is_same);
    }
}

static int any_band_rows(trial *self) {
    return row_unit(self) * roll(&self->dice, 1, roll(&self->dice, 0, 3) > 0 ? 12 : 100);
}

/* Steps of a large prime visit every band once, in no order. */
static void send_in_any_order(trial *self) {
    swarm_rect bounds = swarm_changed_bounds(face_of(self, SLICED));
    int rows = any_band_rows(self);
    int bands = (self->config.height + rows - 1) / rows;
    int leap = roll(&self->dice, 0, 2) == 0 ? 7919 : 1;
    for (int i = 0; i < bands; i++)
        send_checked(self, SLICED, i * leap % bands * rows, rows, bounds);
    assert_shows_the_frame(self, SLICED);
}

static void send_while_stepping(trial *self) {
    swarm *face = face_of(self, OVERLAPPED);
    swarm_rect bounds = swarm_changed_bounds(face);
    int rows = any_band_rows(self);
    for (int top = 0; top < self->config.height; top += rows) {
        send_checked(self, OVERLAPPED, top, rows, bounds);
        swarm_step_follow(face, top + rows);
    }
    assert_shows_the_frame(self, OVERLAPPED);
}

static void step_in_slices(trial *self) {
    for (bool is_made = false; !is_made;)
        assert_int_equal(swarm_step_slice(face_of(self, SLICED), self->now_ms, &is_made), SWARM_OK);
}

static void fidget(take *shot, uint32_t *dice) {
    static const char *const lines[] = {"turn", "touch", "touch", "look"};
    char line[40];
    int x = roll(dice, -100, 100);
    int y = roll(dice, -100, 100);
    snprintf(line, sizeof line, "%s %d %d", lines[roll(dice, 0, COUNT(lines) - 1)], x, y);
    tell(shot, line);
    if (roll(dice, 0, 3) == 0)
        swarm_emote(shot->face, swarm_list_name(NULL, SWARM_LIST_EMOTIONS, (size_t)roll(dice, 0, 26)), 100);
}

static void act(trial *self, const swarm_face *guest) {
    static const char *const lines[] = {"show Hi",       "show A longer line, which wraps and turns its pages",
                                        "timer 3 Tea",   "clock 23:59:58",
                                        "level 70 bell", "icon tick Done",
                                        "hide",          "hide",
                                        "layout alone",  "layout both",
                                        "caption",       "caption A caption that runs on for more than one line.",
                                        "form",          "reply [happy] Good morning. [sad] It is raining.",
                                        "state error",   "brightness 100",
                                        "wake",          "touch off"};
    int kind = roll(&self->dice, 0, 9);
    const char *line = lines[roll(&self->dice, 0, COUNT(lines) - 1)];
    const swarm_face *into = roll(&self->dice, 0, 1) ? guest : cast[roll(&self->dice, 0, COUNT(cast) - 1)];
    uint32_t dice = self->dice;
    for (int way = 0; way < WAYS; way++) {
        self->dice = dice;
        if (kind < 3)
            tell(self->screens[way].shot, line);
        else if (self->is_calm && roll(&self->dice, 0, 9) > 0)
            fidget(self->screens[way].shot, &self->dice);
        else if (kind == 3 && roll(&self->dice, 0, 2) == 0)
            assert_int_equal(swarm_morph(face_of(self, way), into), SWARM_OK);
        else
            do_anything(self->screens[way].shot, guest, &self->dice);
    }
}

static void play_frame(trial *self, const swarm_face *guest, bool *was_drawn) {
    static const uint32_t steps_ms[] = {0, 1, 16, 16, 33, 33, 100, 100, 250, 250, 700, 2500};
    for (int left = roll(&self->dice, 0, 2); left > 0; left--)
        act(self, guest);
    swarm_rect view = self->viewport;
    if (roll(&self->dice, 0, 9) == 0)
        view = any_viewport(self->config.width, self->config.height, &self->dice);
    for (int way = 0; way < WAYS; way++)
        assert_int_equal(swarm_set_viewport(face_of(self, way), view), SWARM_OK);
    uint32_t step_ms = steps_ms[roll(&self->dice, 0, COUNT(steps_ms) - 1)];
    self->now_ms += step_ms;

    swarm_step_begin(face_of(self, OVERLAPPED), self->now_ms);
    if (*was_drawn) {
        send_while_stepping(self);
        if (self->settled_ms > GLIDE_MS)
            self->roamed = self->viewport;
    }
    swarm_step_end(face_of(self, OVERLAPPED));
    swarm_step(face_of(self, PLAIN), self->now_ms);
    step_in_slices(self);

    self->settled_ms += lesser((int)step_ms, 100); /* a long step may count for less */
    /* A caption that comes or goes in the middle of a glide starts it again. */
    const swarm_rect *stage = &face_of(self, PLAIN)->engine.sim.framing.stage;
    if (memcmp(stage, &self->stage, sizeof *stage) != 0)
        self->settled_ms = 0;
    self->stage = *stage;
    if (memcmp(&view, &self->viewport, sizeof view) != 0) {
        self->viewport = view;
        self->roamed = joined(self->roamed, view);
        self->settled_ms = 0;
        scribble(&self->screens[SLICED], view);
        scribble(&self->screens[OVERLAPPED], view);
    }
    *was_drawn = roll(&self->dice, 0, 5) > 0;
    if (*was_drawn) {
        panel *plain = &self->screens[PLAIN];
        swarm_draw(face_of(self, PLAIN), 0, self->config.height, plain->whole, plain->stride);
        send_in_any_order(self);
    }
}

static void start_ways(trial *self) {
    for (int way = 0; way < WAYS; way++) {
        swarm_config config = self->config;
        config.start_in_slices = way == SLICED;
        take *shot = start(config);
        size_t bytes = swarm_text_memory_needed();
        assert_int_equal(swarm_text_init(shot->face, scratch(bytes), bytes), SWARM_OK);
        self->screens[way] = panel_for(shot);
        shot->has_roamed = true; /* send_checked is stricter */
    }
    const panel *plain = &self->screens[PLAIN];
    swarm_draw(face_of(self, PLAIN), 0, self->config.height, plain->whole, plain->stride);
    for (int way = SLICED; way < WAYS; way++) {
        memcpy(self->screens[way].shown, plain->whole, plain->stride * self->config.height);
        scribble(&self->screens[way], self->viewport);
    }
}

void run_trial(const swarm_face *first, const swarm_face *guest, uint32_t seed) {
    trial self = {.dice = seed * 0x85EBCA6BU, .is_calm = seed % 2 == 1};
    const swarm_config *config = &self.config;
    self.config = any_config(first, &self.dice);
    self.viewport = self.roamed =
        config->viewport.width > 0 ? config->viewport : (swarm_rect){0, 0, config->width, config->height};
    start_ways(&self);
    int cost = config->width * config->height + 20 * (config->particles > 0 ? (int)config->particles : 12000);
    bool was_drawn = false;
    for (int frame = 0; frame < lesser(FRAMES, 4 + WORK / cost); frame++) {
        trying("seed %u, frame %d: %dx%d, format %d, style %d, %u particles, align %d, background %X", seed, frame,
               config->width, config->height, config->format, config->style, config->particles, config->align_px,
               config->background);
        play_frame(&self, guest, &was_drawn);
    }
}
