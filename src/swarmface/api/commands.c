/* The command language: finds whose verb a line starts with, and runs it now or queues it. */
#include "instance.h"
#include "verbs.h"

enum { PREFIX_BYTES = sizeof "error: " - 1 };

/* In the order in which names are looked up. */
typedef enum { OWN, CORE, QUEUE, HELP, TEXT } owner;

typedef struct {
    owner whose;
    size_t index; /* among its owner's */
    const char *name, *usage;
} verb;

/* A line that has been read and found right. */
typedef struct {
    swarm_call call;
    verb verb;
    swarm_name rest; /* the arguments of a verb that reads them itself */
    swarm_name all;  /* from the verb up to any comment; empty for a blank line */
} order;

static verb verb_at(const swarm *face, size_t index) {
    if (index < face->config.verb_count)
        return (verb){OWN, index, face->config.verbs[index].name, face->config.verbs[index].usage};
    index -= face->config.verb_count;
    if (index < swarm_core_verb_count)
        return (verb){CORE, index, swarm_core_verbs[index].name, swarm_core_verbs[index].usage};
    index -= swarm_core_verb_count;
    if (index < TEXT - QUEUE)
        return index == 0 ? (verb){QUEUE, 0, "queue", "COMMAND"} : (verb){HELP, 0, "help", ""};
    index -= TEXT - QUEUE;
    return (verb){TEXT, index, face->text->verbs[index].name, face->text->verbs[index].usage};
}

static const char *verb_name_at(const void *face, size_t index) {
    return verb_at(face, index).name;
}

SWARM_APART swarm_names verb_names(const swarm *face) {
    size_t text_verbs = face->text != NULL ? face->text->verb_count : 0;
    return (swarm_names){verb_name_at, face,
                         face->config.verb_count + swarm_core_verb_count + (TEXT - QUEUE) + text_verbs};
}

/* The verb that a name such as "happy" should have followed, or NULL. */
static const char *missing_verb(const swarm *face, swarm_name name) {
    swarm_palette_choice choice;
    if (swarm_find_state(name) != NULL)
        return "state ";
    if (swarm_find_emotion(&face->repertoire, name) != NULL)
        return "emotion ";
    if (swarm_names_find(swarm_face_names(face), name) >= 0)
        return "face ";
    return swarm_palette_parse(name, &choice) ? "palette " : NULL;
}

static swarm_error unknown_verb(swarm_call *call, swarm_name name) {
    static const char *const of_text[] = {"show", "clock",  "timer",   "level", "icon",
                                          "hide", "layout", "caption", "reply"};
    if (swarm_names_find((swarm_names){swarm_string_at, of_text, SWARM_COUNT(of_text)}, name) >= 0)
        return swarm_call_done(call, SWARM_ERROR_NO_TEXT);
    const char *missing = missing_verb(call->face, name);
    if (missing == NULL) {
        swarm_answer_unknown(&call->reply, "command", name, verb_names(call->face));
    } else {
        swarm_answer_add(&call->reply, "error: unknown command ");
        swarm_answer_add_quoted(&call->reply, name);
        swarm_answer_add(&call->reply, "; did you mean \"");
        swarm_answer_add(&call->reply, missing);
        swarm_answer_add_name(&call->reply, name);
        swarm_answer_add(&call->reply, "\"?");
    }
    return SWARM_ERROR_UNKNOWN_NAME;
}

/* With the lock held. The line is left after the word "queue", whose command is still to be read. */
static swarm_error read_verb(order *self, swarm_line *line) {
    swarm_call *call = &self->call;
    swarm_line_skip_blanks(line);
    self->all = (swarm_name){line->at, 0};
    swarm_name name = swarm_line_word(line);
    if (swarm_line_overran(line))
        return swarm_call_done(call, SWARM_ERROR_LINE_TOO_LONG);
    if (name.bytes == 0)
        return SWARM_OK;
    int index = swarm_names_find(verb_names(call->face), name);
    if (index < 0)
        return unknown_verb(call, name);
    self->verb = verb_at(call->face, (size_t)index);
    swarm_error error = SWARM_OK;
    if (self->verb.whose == CORE) {
        call->verb = &swarm_core_verbs[self->verb.index];
        error = swarm_call_read(call, line);
    } else if (self->verb.whose != QUEUE) {
        bool is_text = self->verb.whose == TEXT || swarm_usage_keeps_comments(self->verb.usage);
        self->rest = is_text ? swarm_line_text(line) : swarm_line_rest(line);
        if (swarm_line_overran(line))
            error = swarm_call_done(call, SWARM_ERROR_LINE_TOO_LONG);
        else if (self->verb.whose == HELP && self->rest.bytes > 0)
            error = swarm_call_misused(call, self->verb.name, self->verb.usage);
    }
    self->all.bytes = (size_t)(line->at - self->all.text);
    return error;
}

/* `*is_queued` starts true for a line that is to be queued though it does not say so. */
SWARM_APART swarm_error read_order(order *self, const char *text, bool *is_queued) {
    swarm_line line;
    if (!swarm_line_open(&line, text))
        return swarm_call_done(&self->call, SWARM_ERROR_LINE_TOO_LONG);
    swarm_error error;
    bool says_queue;
    swarm_lock(self->call.face, true);
    do {
        error = read_verb(self, &line);
        says_queue = error == SWARM_OK && self->all.bytes > 0 && self->verb.whose == QUEUE;
        *is_queued = *is_queued || says_queue;
    } while (says_queue);
    swarm_lock(self->call.face, false);
    bool lacks_command = error == SWARM_OK && *is_queued && self->all.bytes == 0;
    return lacks_command ? swarm_call_misused(&self->call, "queue", "COMMAND") : error;
}

static swarm_error run_help(swarm_call *call) {
    swarm_names names = verb_names(call->face);
    const char *separator = "ok ";
    for (size_t turn = 0; turn < names.count; turn++) {
        size_t index = (turn + call->face->config.verb_count) % names.count;
        if (!swarm_names_is_listed(names, index))
            continue;
        verb listed = verb_at(call->face, index);
        swarm_answer_add(&call->reply, separator);
        swarm_answer_add_usage(&call->reply, listed.name, listed.usage);
        separator = ", ";
    }
    return SWARM_OK;
}

/* The verb writes its text in the caller's buffer, past the room for "error: ", and it is then moved into place. */
SWARM_APART swarm_error run_own_verb(swarm_call *call, const swarm_verb *own, swarm_name rest) {
    char arguments[SWARM_LINE_BYTES + 1];
    for (size_t i = 0; i < rest.bytes; i++)
        arguments[i] = rest.text[i];
    arguments[rest.bytes] = '\0';
    char unwanted[1];
    bool has_room = call->reply.room > PREFIX_BYTES + 1;
    char *text = has_room ? call->reply.at + PREFIX_BYTES + 1 : unwanted;
    size_t text_bytes = has_room ? call->reply.room - PREFIX_BYTES : sizeof unwanted;
    text[0] = '\0';
    swarm_error error = own->run(call->face->config.verb_user, arguments, text, text_bytes);
    text[text_bytes - 1] = '\0';
    if (text[0] == '\0')
        return swarm_call_done(call, error);
    swarm_answer_add(&call->reply, error == SWARM_OK ? "ok " : "error: ");
    swarm_answer_add(&call->reply, text);
    return error;
}

swarm_error swarm_command(swarm *face, const char *line, char *reply, size_t reply_bytes) {
    order self = {.call = {.face = face, .reply = swarm_answer_start(reply, reply_bytes)}};
    bool is_queued = false;
    swarm_error error = read_order(&self, line, &is_queued);
    if (error != SWARM_OK || self.all.bytes == 0)
        return error;
    if (is_queued)
        return swarm_call_done(&self.call, swarm_queue_add(face, self.all));
    if (self.verb.whose == OWN)
        return run_own_verb(&self.call, &face->config.verbs[self.verb.index], self.rest);
    if (self.verb.whose == TEXT)
        return face->text->verbs[self.verb.index].run(face, self.rest, &self.call.reply);
    return self.verb.whose == HELP ? run_help(&self.call) : swarm_core_verbs[self.verb.index].run(&self.call);
}

swarm_error swarm_command_check(swarm *face, const char *line, char *reply, size_t reply_bytes) {
    order self = {.call = {.face = face, .reply = swarm_answer_start(reply, reply_bytes)}};
    bool is_queued = false;
    return read_order(&self, line, &is_queued);
}

swarm_error swarm_queue(swarm *face, const char *command) {
    order self = {.call = {.face = face}};
    bool is_queued = true;
    swarm_error error = read_order(&self, command, &is_queued);
    return error != SWARM_OK ? error : swarm_queue_add(face, self.all);
}
