#include "script.h"

#include <string.h>

#include "cli/input.h"
#include "swarmface.h"

enum { SCRIPT_LIMIT_MIB = 1 };

const char *script_cause(const char *reply) {
    return g_str_has_prefix(reply, "error: ") ? reply + strlen("error: ") : reply;
}

static int by_time(const void *first, const void *second) {
    const script_cue *a = first, *b = second;
    return a->at_ms != b->at_ms ? (a->at_ms > b->at_ms ? 1 : -1) : a->line - b->line;
}

/* Ends the line in place, and returns the next one. */
static char *cut_line(char *line) {
    char *end = line + strcspn(line, "\r\n");
    char *next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return next;
}

static cli_status split(script *read) {
    script_cue cue = {0};
    for (char *line = read->text, *next; *line; line = next) {
        char reply[SWARM_REPLY_BYTES];
        next = cut_line(line);
        cue.line++;
        if (swarm_script_line(line, &cue.at_ms, &cue.command, reply, sizeof reply) != SWARM_OK)
            return cli_fail_at(read->path, cue.line, "%s", script_cause(reply));
        if (cue.command)
            g_array_append_val(read->cues, cue);
    }
    g_array_sort(read->cues, by_time);
    return CLI_DONE;
}

cli_status script_read(script *read, const char *path) {
    *read = (script){.path = path, .cues = g_array_new(FALSE, FALSE, sizeof(script_cue))};
    if (!path)
        return CLI_DONE;
    char cause[SWARM_REPLY_BYTES];
    GBytes *contents = cli_read_file(path, SCRIPT_LIMIT_MIB, cause, sizeof cause);
    if (!contents)
        return cli_fail(path, "%s", cause);
    size_t bytes = g_bytes_get_size(contents);
    const char *text = g_bytes_get_data(contents, NULL);
    read->text = g_strndup(text ? text : "", bytes);
    g_bytes_unref(contents);
    if (strlen(read->text) != bytes)
        return cli_fail(path, "a script is UTF-8 text, and this holds zero bytes; if it is UTF-16, save it as UTF-8");
    return split(read);
}

void script_free(script *read) {
    g_clear_pointer(&read->text, g_free);
    g_clear_pointer(&read->cues, g_array_unref);
}
