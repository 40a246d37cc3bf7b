#include "line.h"

static bool starts_with(const char *at, const char *prefix) {
    while (*prefix != '\0' && *at == *prefix) {
        at++;
        prefix++;
    }
    return *prefix == '\0';
}

/* The length of the blank at `at`, or 0. A no-break space comes with text pasted from a page. */
static size_t blank_at(const char *at) {
    if (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n')
        return 1;
    return starts_with(at, "\xC2\xA0") ? 2 : 0;
}

bool swarm_line_open(swarm_line *line, const char *text) {
    text = text != NULL ? text : "";
    line->at = starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
    bool has_hash = false;
    for (line->end = line->at; *line->end != '\0' && line->end - line->at <= SWARM_LINE_BYTES + 2; line->end++)
        has_hash = has_hash || *line->end == '#';
    bool is_whole = *line->end == '\0';
    while (is_whole && line->end > line->at && (line->end[-1] == '\n' || line->end[-1] == '\r'))
        line->end--;
    line->is_cut = line->end - line->at > SWARM_LINE_BYTES;
    if (line->is_cut)
        line->end = line->at + SWARM_LINE_BYTES;
    return !line->is_cut || has_hash;
}

bool swarm_line_overran(const swarm_line *line) {
    return line->is_cut && line->at >= line->end;
}

void swarm_line_skip_blanks(swarm_line *line) {
    while (line->at < line->end && blank_at(line->at) > 0)
        line->at += blank_at(line->at);
}

static swarm_name word_from(swarm_line *line, size_t taken) {
    const char *start = line->at;
    size_t quoted_bytes =
        line->at < line->end ? swarm_quoted_bytes((swarm_name){start, (size_t)(line->end - start)}) : 0;
    if (quoted_bytes > 0) {
        line->at += quoted_bytes;
        return swarm_name_unquoted((swarm_name){start, quoted_bytes});
    }
    for (line->at += taken; line->at < line->end && blank_at(line->at) == 0 && *line->at != '#';)
        line->at++;
    return (swarm_name){start, (size_t)(line->at - start)};
}

swarm_name swarm_line_word(swarm_line *line) {
    swarm_line_skip_blanks(line);
    return word_from(line, 0);
}

swarm_name swarm_line_colour(swarm_line *line) {
    swarm_line_skip_blanks(line);
    bool is_colour = line->end - line->at > 1 && *line->at == '#' && blank_at(line->at + 1) == 0;
    return word_from(line, is_colour ? 1 : 0);
}

static swarm_name rest_of(swarm_line *line, bool has_comments) {
    swarm_line_skip_blanks(line);
    swarm_name rest = {line->at, 0};
    while (line->at < line->end && !(has_comments && *line->at == '#')) {
        while (line->at < line->end && blank_at(line->at) == 0)
            line->at++;
        rest.bytes = (size_t)(line->at - rest.text);
        swarm_line_skip_blanks(line);
    }
    return rest;
}

swarm_name swarm_line_rest(swarm_line *line) {
    return rest_of(line, true);
}

swarm_name swarm_line_text(swarm_line *line) {
    return rest_of(line, false);
}

bool swarm_parse_number(swarm_name word, int32_t low, int32_t high, int32_t *number) {
    bool has_sign = word.bytes > 1 && (word.text[0] == '-' || word.text[0] == '+');
    int32_t size = 0;
    for (size_t i = has_sign ? 1 : 0; i < word.bytes; i++) {
        int32_t digit = word.text[i] - '0';
        if (digit < 0 || digit > 9 || size > (INT32_MAX - digit) / 10)
            return false;
        size = size * 10 + digit;
    }
    *number = has_sign && word.text[0] == '-' ? -size : size;
    return word.bytes > 0 && *number >= low && *number <= high;
}

swarm_error swarm_script_line(const char *line, uint32_t *at_ms, const char **command, char *reply,
                              size_t reply_bytes) {
    swarm_answer out = swarm_answer_start(reply, reply_bytes);
    swarm_line words;
    *command = NULL;
    bool fits = swarm_line_open(&words, line);
    swarm_name time = swarm_line_word(&words);
    swarm_line_skip_blanks(&words);
    const char *verb = words.at;
    bool has_verb = swarm_line_word(&words).bytes > 0;
    if (!fits || swarm_line_overran(&words)) {
        swarm_answer_add(&out, "error: ");
        swarm_answer_add(&out, swarm_error_text(SWARM_ERROR_LINE_TOO_LONG));
        return SWARM_ERROR_LINE_TOO_LONG;
    }
    if (time.bytes == 0)
        return SWARM_OK;
    int32_t ms = 0;
    bool has_time = swarm_parse_number(time, 0, INT32_MAX, &ms);
    if (!has_time || !has_verb) {
        swarm_answer_add(&out, has_time ? "error: no command follows the time "
                                        : "error: a line starts with a time in whole milliseconds, not ");
        swarm_answer_add_quoted(&out, time);
        return SWARM_ERROR_COMMAND;
    }
    *at_ms = (uint32_t)ms;
    *command = verb;
    return SWARM_OK;
}
