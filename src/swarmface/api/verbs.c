#include "verbs.h"

#include "instance.h"

swarm_error swarm_call_done(swarm_call *call, swarm_error error) {
    swarm_answer_add(&call->reply, error == SWARM_OK ? "ok" : "error: ");
    swarm_answer_add(&call->reply, error == SWARM_OK ? "" : swarm_error_text(error));
    return error;
}

bool swarm_usage_keeps_comments(const char *usage) {
    swarm_name text = swarm_name_of(usage);
    return text.bytes > 0 && text.text[text.bytes - 1] == '#';
}

void swarm_answer_add_usage(swarm_answer *reply, const char *name, const char *usage) {
    swarm_name shown = swarm_name_of(usage);
    shown.bytes -= swarm_usage_keeps_comments(usage) ? 1 : 0;
    swarm_answer_add(reply, name);
    swarm_answer_add(reply, shown.bytes > 0 ? " " : "");
    swarm_answer_add_name(reply, shown);
}

swarm_error swarm_call_misused(swarm_call *call, const char *name, const char *usage) {
    swarm_answer_add(&call->reply, "error: usage: ");
    swarm_answer_add_usage(&call->reply, name, usage);
    return SWARM_ERROR_COMMAND;
}

/* ---- Reading ---- */

static swarm_error misused(swarm_call *call) {
    return swarm_call_misused(call, call->verb->name, call->verb->usage);
}

static swarm_error unknown(swarm_call *call, const char *kind, swarm_name name, swarm_names known) {
    swarm_answer_unknown(&call->reply, kind, name, known);
    return SWARM_ERROR_UNKNOWN_NAME;
}

/* The end of reading a first word that should be in one of the lists. */
static swarm_error known_if(swarm_call *call, bool is_known, swarm_list list) {
    return is_known ? SWARM_OK : unknown(call, call->verb->name, call->words[0], swarm_names_of(call->face, list));
}

static swarm_error read_number(swarm_call *call, int word, int32_t low) {
    if (swarm_parse_number(call->words[word], low, 100, &call->values[word]))
        return SWARM_OK;
    swarm_answer_add(&call->reply, "error: ");
    swarm_answer_add_quoted(&call->reply, call->words[word]);
    swarm_answer_add(&call->reply, " is not a whole number from ");
    swarm_answer_add_number(&call->reply, low);
    swarm_answer_add(&call->reply, " to 100");
    return SWARM_ERROR_COMMAND;
}

static swarm_error read_nothing(swarm_call *call) {
    (void)call;
    return SWARM_OK;
}

static swarm_error read_amount(swarm_call *call) {
    return read_number(call, 0, 0);
}

static swarm_error read_directions(swarm_call *call) {
    swarm_error error = read_number(call, 0, -100);
    return error != SWARM_OK ? error : read_number(call, 1, -100);
}

/* One of the words between the bars of the usage. */
static swarm_error read_choice(swarm_call *call) {
    const char *choice = call->verb->usage;
    for (size_t bytes = 0;; bytes++) {
        if (choice[bytes] != '|' && choice[bytes] != '\0')
            continue;
        if (swarm_name_equals(call->words[0], (swarm_name){choice, bytes}))
            return SWARM_OK;
        if (choice[bytes] == '\0')
            return misused(call);
        call->values[0]++;
        choice += bytes + 1;
        bytes = 0;
    }
}

static swarm_error read_touch(swarm_call *call) {
    if (call->words[1].bytes > 0)
        return read_directions(call);
    return swarm_name_is(call->words[0], "off") ? SWARM_OK : misused(call);
}

static swarm_error read_emotion(swarm_call *call) {
    call->values[1] = 100;
    if (call->words[1].bytes > 0 && read_number(call, 1, 0) != SWARM_OK)
        return SWARM_ERROR_COMMAND;
    return known_if(call, swarm_find_emotion(&call->face->repertoire, call->words[0]) != NULL, SWARM_LIST_EMOTIONS);
}

static swarm_error read_state(swarm_call *call) {
    return known_if(call, swarm_find_state(call->words[0]) != NULL, SWARM_LIST_STATES);
}

static swarm_error read_palette(swarm_call *call) {
    swarm_palette_choice choice;
    bool is_known = swarm_palette_parse(call->words[0], &choice);
    return !is_known && call->words[0].text[0] == '#' ? misused(call) : known_if(call, is_known, SWARM_LIST_PALETTES);
}

static swarm_error read_face(swarm_call *call) {
    call->values[0] = swarm_names_find(swarm_face_names(call->face), call->words[0]);
    return known_if(call, call->values[0] >= 0, SWARM_LIST_FACES);
}

static swarm_error read_viseme(swarm_call *call) {
    int set = swarm_names_find(swarm_viseme_sets(), call->words[0]);
    if (set < 0)
        return unknown(call, "viseme set", call->words[0], swarm_viseme_sets());
    bool is_known = swarm_find_viseme(set, call->words[1]) >= 0;
    return is_known ? SWARM_OK : unknown(call, "viseme", call->words[1], swarm_viseme_names(set));
}

static swarm_error read_list(swarm_call *call) {
    swarm_error error = read_choice(call);
    bool lacks_text = error == SWARM_OK && call->values[0] == SWARM_LIST_ICONS && call->face->text == NULL;
    return lacks_text ? swarm_call_done(call, SWARM_ERROR_NO_TEXT) : error;
}

swarm_error swarm_call_read(swarm_call *call, swarm_line *line) {
    const swarm_core_verb *verb = call->verb;
    call->words[0] = verb->read == read_palette ? swarm_line_colour(line) : swarm_line_word(line);
    call->words[1] = swarm_line_word(line);
    int count = (call->words[0].bytes > 0) + (call->words[1].bytes > 0) + (swarm_line_word(line).bytes > 0);
    if (swarm_line_overran(line))
        return swarm_call_done(call, SWARM_ERROR_LINE_TOO_LONG);
    return count < verb->least_words || count > verb->most_words ? misused(call) : verb->read(call);
}

/* ---- Running ---- */

static swarm_error run_action(swarm_call *call) {
    swarm_do(call->face, (swarm_action)(call->verb->action + call->values[0]));
    return swarm_call_done(call, SWARM_OK);
}

static swarm_error set_amount(swarm_call *call, void (*set)(swarm *, int)) {
    set(call->face, (int)call->values[0]);
    return swarm_call_done(call, SWARM_OK);
}

static swarm_error set_directions(swarm_call *call, void (*set)(swarm *, int, int)) {
    set(call->face, (int)call->values[0], (int)call->values[1]);
    return swarm_call_done(call, SWARM_OK);
}

static swarm_error run_eyes(swarm_call *call) {
    return set_amount(call, swarm_set_eyes);
}

static swarm_error run_mouth(swarm_call *call) {
    return set_amount(call, swarm_set_mouth);
}

static swarm_error run_brightness(swarm_call *call) {
    return set_amount(call, swarm_set_brightness);
}

static swarm_error run_tint(swarm_call *call) {
    return set_amount(call, swarm_set_tint);
}

static swarm_error run_look(swarm_call *call) {
    return set_directions(call, swarm_look);
}

static swarm_error run_turn(swarm_call *call) {
    return set_directions(call, swarm_turn);
}

static swarm_error run_touch(swarm_call *call) {
    return call->words[1].bytes > 0 ? set_directions(call, swarm_touch) : run_action(call);
}

static swarm_error run_emotion(swarm_call *call) {
    return swarm_call_done(call, swarm_emote_named(call->face, call->words[0], (int)call->values[1]));
}

static swarm_error run_state(swarm_call *call) {
    return swarm_call_done(call, swarm_set_state_named(call->face, call->words[0]));
}

static swarm_error run_palette(swarm_call *call) {
    return swarm_call_done(call, swarm_set_palette_named(call->face, call->words[0]));
}

static swarm_error run_viseme(swarm_call *call) {
    return swarm_call_done(call, swarm_viseme_named(call->face, call->words[0], call->words[1], 0));
}

static swarm_error run_face(swarm_call *call) {
    return swarm_call_done(call, swarm_morph_listed(call->face, (size_t)call->values[0]));
}

static void add_field(swarm_answer *reply, const char *label, const char *value) {
    swarm_answer_add(reply, label);
    swarm_answer_add(reply, value);
}

static swarm_error run_list(swarm_call *call) {
    swarm_answer_add(&call->reply, "ok");
    const char *name;
    for (size_t i = 0; (name = swarm_list_name(call->face, (swarm_list)call->values[0], i)) != NULL; i++)
        add_field(&call->reply, " ", name);
    return SWARM_OK;
}

static swarm_error run_status(swarm_call *call) {
    static const char *const phases[] = {"holding", "flying", "forming", "fading", "asleep"};
    swarm_snapshot now = swarm_get_snapshot(call->face);
    add_field(&call->reply, "ok phase=", phases[now.phase]);
    add_field(&call->reply, " emotion=", now.emotion);
    add_field(&call->reply, " state=", now.state);
    swarm_answer_add(&call->reply, " particles=");
    swarm_answer_add_number(&call->reply, (int32_t)call->face->engine.sim.store.count);
    add_field(&call->reply, " speaking=", now.speaking ? "yes" : "no");
    add_field(&call->reply, " sign=", now.sign);
    return SWARM_OK;
}

const swarm_core_verb swarm_core_verbs[] = {
    {"scatter", "", read_nothing, run_action, 0, 0, SWARM_SCATTER},
    {"form", "", read_nothing, run_action, 0, 0, SWARM_FORM},
    {"toggle", "", read_nothing, run_action, 0, 0, SWARM_TOGGLE},
    {"blink", "", read_nothing, run_action, 0, 0, SWARM_BLINK},
    {"wink", "left|right", read_choice, run_action, 1, 1, SWARM_WINK_LEFT},
    {"eyes", "AMOUNT", read_amount, run_eyes, 1, 1, 0},
    {"mouth", "AMOUNT", read_amount, run_mouth, 1, 1, 0},
    {"emotion", "NAME|EMOJI [AMOUNT]", read_emotion, run_emotion, 1, 2, 0},
    {"look", "X Y", read_directions, run_look, 2, 2, 0},
    {"turn", "X Y", read_directions, run_turn, 2, 2, 0},
    {"nod", "", read_nothing, run_action, 0, 0, SWARM_NOD},
    {"shake", "", read_nothing, run_action, 0, 0, SWARM_SHAKE},
    {"state", "NAME", read_state, run_state, 1, 1, 0},
    {"idle", "on|off", read_choice, run_action, 1, 1, SWARM_IDLE_ON},
    {"sleep", "", read_nothing, run_action, 0, 0, SWARM_SLEEP},
    {"wake", "", read_nothing, run_action, 0, 0, SWARM_WAKE},
    {"viseme", "oculus|rhubarb|azure|polly NAME", read_viseme, run_viseme, 2, 2, 0},
    {"hush", "", read_nothing, run_action, 0, 0, SWARM_HUSH},
    {"face", "NAME", read_face, run_face, 1, 1, 0},
    {"palette", "NAME|#RRGGBB", read_palette, run_palette, 1, 1, 0},
    {"tint", "AMOUNT", read_amount, run_tint, 1, 1, 0},
    {"brightness", "AMOUNT", read_amount, run_brightness, 1, 1, 0},
    {"touch", "X Y|off", read_touch, run_touch, 1, 2, SWARM_TOUCH_OFF},
    {"dance", "on|off", read_choice, run_action, 1, 1, SWARM_DANCE_ON},
    {"events", "on|off", read_choice, run_action, 1, 1, SWARM_EVENTS_ON},
    {"list", "emotions|states|palettes|faces|icons", read_list, run_list, 1, 1, 0},
    {"status", "", read_nothing, run_status, 0, 0, 0},
};

const size_t swarm_core_verb_count = SWARM_COUNT(swarm_core_verbs);
