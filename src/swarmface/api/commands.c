/* The command language. A command reads all its words before it acts, so a wrong one changes nothing. */
#include "instance.h"
#include "line.h"

enum { MOST_WORDS = 2, PREFIX_BYTES = sizeof "error: " - 1 };

typedef struct command command;

typedef struct {
    swarm *face;
    const command *verb;
    swarm_name words[MOST_WORDS]; /* empty where left out */
    swarm_answer reply;
} call;

struct command {
    const char *name, *usage;
    swarm_error (*run)(call *self);
    uint8_t least_words, most_words;
    uint8_t action; /* for those that are one, or the first of two */
};

static swarm_error fail(call *self, swarm_error error) {
    swarm_answer_add(&self->reply, "error: ");
    swarm_answer_add(&self->reply, swarm_error_text(error));
    return error;
}

static swarm_error done(call *self, swarm_error error) {
    if (error != SWARM_OK)
        return fail(self, error);
    swarm_answer_add(&self->reply, "ok");
    return SWARM_OK;
}

static void add_usage(swarm_answer *reply, const char *name, const char *usage) {
    swarm_answer_add(reply, name);
    swarm_answer_add(reply, usage != NULL && usage[0] != '\0' ? " " : "");
    swarm_answer_add(reply, usage);
}

static swarm_error misused(call *self) {
    swarm_answer_add(&self->reply, "error: usage: ");
    add_usage(&self->reply, self->verb->name, self->verb->usage);
    return SWARM_ERROR_COMMAND;
}

static swarm_error unknown(call *self, const char *kind, swarm_name name, swarm_names known) {
    swarm_answer_add(&self->reply, "error: unknown ");
    swarm_answer_add(&self->reply, kind);
    swarm_answer_add(&self->reply, " ");
    swarm_answer_add_quoted(&self->reply, name);
    const char *nearest = swarm_names_nearest(known, name);
    if (nearest != NULL) {
        swarm_answer_add(&self->reply, "; did you mean ");
        swarm_answer_add_quoted(&self->reply, swarm_name_of(nearest));
        swarm_answer_add(&self->reply, "?");
    }
    return SWARM_ERROR_UNKNOWN_NAME;
}

/* The end of a command whose first word was looked up among `known`. */
static swarm_error done_named(call *self, swarm_error error, swarm_names known) {
    return error == SWARM_ERROR_UNKNOWN_NAME ? unknown(self, self->verb->name, self->words[0], known)
                                             : done(self, error);
}

static bool read_number(call *self, int word, int32_t low, int32_t *number) {
    if (swarm_parse_number(self->words[word], low, 100, number))
        return true;
    swarm_answer_add(&self->reply, "error: ");
    swarm_answer_add_quoted(&self->reply, self->words[word]);
    swarm_answer_add(&self->reply, " is not a whole number from ");
    swarm_answer_add_number(&self->reply, low);
    swarm_answer_add(&self->reply, " to 100");
    return false;
}

static swarm_error run_action(call *self) {
    swarm_do(self->face, (swarm_action)self->verb->action);
    return done(self, SWARM_OK);
}

static swarm_error run_either(call *self, const char *first, const char *second) {
    bool is_second = swarm_name_is(self->words[0], second);
    if (!is_second && !swarm_name_is(self->words[0], first))
        return misused(self);
    swarm_do(self->face, (swarm_action)(self->verb->action + is_second));
    return done(self, SWARM_OK);
}

static swarm_error run_wink(call *self) {
    return run_either(self, "left", "right");
}

static swarm_error run_switch(call *self) {
    return run_either(self, "on", "off");
}

static swarm_error run_amount(call *self, void (*set)(swarm *, int)) {
    int32_t amount;
    if (!read_number(self, 0, 0, &amount))
        return SWARM_ERROR_COMMAND;
    set(self->face, (int)amount);
    return done(self, SWARM_OK);
}

static swarm_error run_eyes(call *self) {
    return run_amount(self, swarm_set_eyes);
}

static swarm_error run_mouth(call *self) {
    return run_amount(self, swarm_set_mouth);
}

static swarm_error run_direction(call *self, void (*set)(swarm *, int, int)) {
    int32_t x;
    int32_t y;
    if (!read_number(self, 0, -100, &x) || !read_number(self, 1, -100, &y))
        return SWARM_ERROR_COMMAND;
    set(self->face, (int)x, (int)y);
    return done(self, SWARM_OK);
}

static swarm_error run_look(call *self) {
    return run_direction(self, swarm_look);
}

static swarm_error run_turn(call *self) {
    return run_direction(self, swarm_turn);
}

static swarm_error run_emotion(call *self) {
    int32_t amount = 100;
    if (self->words[1].bytes > 0 && !read_number(self, 1, 0, &amount))
        return SWARM_ERROR_COMMAND;
    return done_named(self, swarm_emote_named(self->face, self->words[0], (int)amount),
                      swarm_emotion_names(&self->face->repertoire));
}

static swarm_error run_state(call *self) {
    return done_named(self, swarm_set_state_named(self->face, self->words[0]), swarm_state_names());
}

static swarm_error run_palette(call *self) {
    swarm_error error = swarm_set_palette_named(self->face, self->words[0]);
    return error != SWARM_OK && self->words[0].text[0] == '#' ? misused(self)
                                                              : done_named(self, error, swarm_palette_names());
}

static swarm_error run_viseme(call *self) {
    int set = swarm_names_find(swarm_viseme_sets(), self->words[0]);
    if (set < 0)
        return unknown(self, "viseme set", self->words[0], swarm_viseme_sets());
    swarm_error error = swarm_viseme_named(self->face, self->words[0], self->words[1], 0);
    return error == SWARM_ERROR_UNKNOWN_NAME ? unknown(self, "viseme", self->words[1], swarm_viseme_names(set))
                                             : done(self, error);
}

static swarm_error run_face(call *self) {
    return done_named(self, swarm_morph_named(self->face, self->words[0]), swarm_face_names(self->face));
}

static swarm_error run_brightness(call *self) {
    return run_amount(self, swarm_set_brightness);
}

static swarm_error run_tint(call *self) {
    return run_amount(self, swarm_set_tint);
}

static swarm_error run_touch(call *self) {
    if (self->words[1].bytes > 0)
        return run_direction(self, swarm_touch);
    return swarm_name_is(self->words[0], "off") ? run_action(self) : misused(self);
}

static swarm_error run_list(call *self) {
    static const char *const kinds[] = {"emotions", "states", "palettes", "faces", "icons"};
    int kind = swarm_names_find((swarm_names){swarm_string_at, kinds, SWARM_COUNT(kinds)}, self->words[0]);
    if (kind < 0)
        return misused(self);
    if (kind == SWARM_LIST_ICONS && self->face->text == NULL)
        return fail(self, SWARM_ERROR_NO_TEXT);
    swarm_answer_add(&self->reply, "ok");
    const char *name;
    for (size_t i = 0; (name = swarm_list_name(self->face, (swarm_list)kind, i)) != NULL; i++) {
        swarm_answer_add(&self->reply, " ");
        swarm_answer_add(&self->reply, name);
    }
    return SWARM_OK;
}

static void add_field(swarm_answer *reply, const char *label, const char *value) {
    swarm_answer_add(reply, label);
    swarm_answer_add(reply, value);
}

static swarm_error run_status(call *self) {
    static const char *const phases[] = {"holding", "flying", "forming", "fading", "asleep"};
    swarm_snapshot now = swarm_get_snapshot(self->face);
    add_field(&self->reply, "ok phase=", phases[now.phase]);
    add_field(&self->reply, " emotion=", now.emotion);
    add_field(&self->reply, " state=", now.state);
    swarm_answer_add(&self->reply, " particles=");
    swarm_answer_add_number(&self->reply, (int32_t)self->face->particles);
    add_field(&self->reply, " speaking=", now.speaking ? "yes" : "no");
    add_field(&self->reply, " sign=", now.sign);
    return SWARM_OK;
}

static swarm_error run_help(call *self);

static const command commands[] = {
    {"scatter", "", run_action, 0, 0, SWARM_SCATTER},
    {"form", "", run_action, 0, 0, SWARM_FORM},
    {"toggle", "", run_action, 0, 0, SWARM_TOGGLE},
    {"blink", "", run_action, 0, 0, SWARM_BLINK},
    {"wink", "left|right", run_wink, 1, 1, SWARM_WINK_LEFT},
    {"eyes", "AMOUNT", run_eyes, 1, 1, 0},
    {"mouth", "AMOUNT", run_mouth, 1, 1, 0},
    {"emotion", "NAME|EMOJI [AMOUNT]", run_emotion, 1, 2, 0},
    {"look", "X Y", run_look, 2, 2, 0},
    {"turn", "X Y", run_turn, 2, 2, 0},
    {"nod", "", run_action, 0, 0, SWARM_NOD},
    {"shake", "", run_action, 0, 0, SWARM_SHAKE},
    {"state", "NAME", run_state, 1, 1, 0},
    {"idle", "on|off", run_switch, 1, 1, SWARM_IDLE_ON},
    {"sleep", "", run_action, 0, 0, SWARM_SLEEP},
    {"wake", "", run_action, 0, 0, SWARM_WAKE},
    {"viseme", "oculus|rhubarb NAME", run_viseme, 2, 2, 0},
    {"hush", "", run_action, 0, 0, SWARM_HUSH},
    {"face", "NAME", run_face, 1, 1, 0},
    {"palette", "NAME|#RRGGBB", run_palette, 1, 1, 0},
    {"tint", "AMOUNT", run_tint, 1, 1, 0},
    {"brightness", "AMOUNT", run_brightness, 1, 1, 0},
    {"touch", "X Y|off", run_touch, 1, 2, SWARM_TOUCH_OFF},
    {"dance", "on|off", run_switch, 1, 1, SWARM_DANCE_ON},
    {"events", "on|off", run_switch, 1, 1, SWARM_EVENTS_ON},
    {"list", "emotions|states|palettes|faces|icons", run_list, 1, 1, 0},
    {"status", "", run_status, 0, 0, 0},
    {"help", "", run_help, 0, 0, 0},
};

/* Named here so that a program with no text can say why it lacks them. */
static const char *const text_verb_names[] = {"show", "clock",  "timer",   "level", "icon",
                                              "hide", "layout", "caption", "reply"};

/* The program's own verbs come first, and those of text last. */
static swarm_verb verb_at(const swarm *face, size_t index) {
    if (index < face->config.verb_count)
        return face->config.verbs[index];
    index -= face->config.verb_count;
    if (index < SWARM_COUNT(commands))
        return (swarm_verb){commands[index].name, commands[index].usage, NULL};
    const swarm_text_verb *verb = &face->text->verbs[index - SWARM_COUNT(commands)];
    return (swarm_verb){verb->name, verb->usage, NULL};
}

static const char *verb_name_at(const void *face, size_t index) {
    return verb_at(face, index).name;
}

static swarm_names verb_names(const swarm *face) {
    size_t text_verbs = face->text != NULL ? face->text->verb_count : 0;
    return (swarm_names){verb_name_at, face, face->config.verb_count + SWARM_COUNT(commands) + text_verbs};
}

static swarm_error run_help(call *self) {
    swarm_names names = verb_names(self->face);
    const char *separator = "ok ";
    for (size_t turn = 0; turn < names.count; turn++) {
        size_t index = (turn + self->face->config.verb_count) % names.count;
        if (!swarm_names_is_listed(names, index))
            continue;
        swarm_verb verb = verb_at(self->face, index);
        swarm_answer_add(&self->reply, separator);
        add_usage(&self->reply, verb.name, verb.usage);
        separator = ", ";
    }
    return SWARM_OK;
}

/* The verb writes its text in the caller's buffer, past the room for "error: ", and it is then moved into place. */
SWARM_APART swarm_error run_own_verb(call *self, const swarm_verb *verb, swarm_name rest) {
    char arguments[SWARM_LINE_BYTES + 1];
    for (size_t i = 0; i < rest.bytes; i++)
        arguments[i] = rest.text[i];
    arguments[rest.bytes] = '\0';
    char unwanted[1];
    bool has_room = self->reply.room > PREFIX_BYTES + 1;
    char *text = has_room ? self->reply.at + PREFIX_BYTES + 1 : unwanted;
    size_t text_bytes = has_room ? self->reply.room - PREFIX_BYTES : sizeof unwanted;
    text[0] = '\0';
    swarm_error error = verb->run(self->face->config.verb_user, arguments, text, text_bytes);
    text[text_bytes - 1] = '\0';
    if (text[0] == '\0')
        return done(self, error);
    swarm_answer_add(&self->reply, error == SWARM_OK ? "ok " : "error: ");
    swarm_answer_add(&self->reply, text);
    return error;
}

swarm_error swarm_command(swarm *face, const char *line, char *reply, size_t reply_bytes) {
    call self = {.face = face, .reply = swarm_answer_start(reply, reply_bytes)};
    swarm_line words;
    if (!swarm_line_open(&words, line))
        return fail(&self, SWARM_ERROR_LINE_TOO_LONG);
    swarm_name name = swarm_line_word(&words);
    if (name.bytes == 0)
        return SWARM_OK;
    const swarm_config *config = &face->config;
    int index = swarm_names_find(verb_names(face), name);
    if (index < 0 &&
        swarm_names_find((swarm_names){swarm_string_at, text_verb_names, SWARM_COUNT(text_verb_names)}, name) >= 0)
        return fail(&self, SWARM_ERROR_NO_TEXT);
    if (index < 0)
        return unknown(&self, "command", name, verb_names(face));
    if ((size_t)index < config->verb_count)
        return run_own_verb(&self, &config->verbs[index], swarm_line_rest(&words));
    size_t built_in = (size_t)index - config->verb_count;
    if (built_in >= SWARM_COUNT(commands))
        return face->text->verbs[built_in - SWARM_COUNT(commands)].run(face, swarm_line_text(&words), &self.reply);

    self.verb = &commands[built_in];
    self.words[0] = self.verb->run == run_palette ? swarm_line_colour(&words) : swarm_line_word(&words);
    self.words[1] = swarm_line_word(&words);
    int count = (self.words[0].bytes > 0) + (self.words[1].bytes > 0) + (swarm_line_word(&words).bytes > 0);
    return count < self.verb->least_words || count > self.verb->most_words ? misused(&self) : self.verb->run(&self);
}
