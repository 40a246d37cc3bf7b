#include "script.h"

#include <string.h>

#include "cli/input.h"
#include "swarmface.h"

enum { SCRIPT_LIMIT_MIB = 1 };

const char *script_cause(const char *reply) {
    return g_str_has_prefix(reply, "error: ") ? reply + strlen("error: ") : reply;
}

static char *after_blanks(char *text) {
    static const char no_break_space[] = "\xC2\xA0";
    for (text += strspn(text, " \t"); g_str_has_prefix(text, no_break_space); text += strspn(text, " \t"))
        text += strlen(no_break_space);
    return text;
}

/* Takes "then" or "and" off a line, and leaves a time in its place, so that the core can read the rest. */
static script_origin take_origin(char **line) {
    static const char *const words[] = {[SCRIPT_FROM_LINE] = "and", [SCRIPT_FROM_SILENCE] = "then"};
    char *word = after_blanks(*line);
    for (script_origin origin = SCRIPT_FROM_LINE; origin <= SCRIPT_FROM_SILENCE; origin++) {
        size_t length = strlen(words[origin]);
        if (g_ascii_strncasecmp(word, words[origin], length) != 0)
            continue;
        char *rest = after_blanks(word + length);
        if (*rest == '+' || g_ascii_isdigit(*rest)) {
            *line = after_blanks(rest + (*rest == '+'));
        } else if (rest > word + length || *rest == '\0') {
            *line = word + length - 1;
            **line = '0';
        } else {
            continue;
        }
        return origin;
    }
    return SCRIPT_FROM_START;
}

static cli_status split(script *read) {
    script_line line = {0};
    for (char *rest = read->text, *text; (text = cli_next_line(&rest));) {
        char reply[SWARM_REPLY_BYTES];
        line.number++;
        line.origin = take_origin(&text);
        if (swarm_script_line(text, &line.ms, &line.command, reply, sizeof reply) != SWARM_OK)
            return cli_fail_at(read->path, line.number, "%s%s", script_cause(reply),
                               g_ascii_isalpha(*after_blanks(text)) ? "; or start it with \"then\"" : "");
        if (!line.command && line.origin != SCRIPT_FROM_START)
            return cli_fail_at(read->path, line.number, "a pause in milliseconds and a command must follow the +");
        if (!line.command)
            continue;
        if (!g_utf8_validate(line.command, (gssize)strcspn(line.command, "#"), NULL))
            return cli_fail_at(read->path, line.number, "this line is not UTF-8; save the script as UTF-8");
        g_array_append_val(read->lines, line);
    }
    return CLI_DONE;
}

cli_status script_read(script *read, const char *path) {
    *read = (script){.path = path, .lines = g_array_new(FALSE, FALSE, sizeof(script_line))};
    if (!path)
        return CLI_DONE;
    char cause[SWARM_REPLY_BYTES];
    read->text = cli_read_text(path, SCRIPT_LIMIT_MIB, cause, sizeof cause);
    return read->text ? split(read) : cli_fail(path, "%s", cause);
}

void script_free(script *read) {
    g_clear_pointer(&read->text, g_free);
    g_clear_pointer(&read->lines, g_array_unref);
}
