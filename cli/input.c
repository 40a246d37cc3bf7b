#include "input.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "swarmface/base/words.h"

GBytes *cli_read_file(const char *path, size_t limit_mib, char *cause, size_t cause_bytes) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    GString *contents = g_string_new(NULL);
    size_t limit = limit_mib << 20;
    while (file && contents->len <= limit && !feof(file) && !ferror(file)) {
        char chunk[16384];
        g_string_append_len(contents, chunk, (gssize)fread(chunk, 1, sizeof chunk, file));
    }
    bool unreadable = !file || ferror(file), too_large = contents->len > limit;
    if (unreadable)
        snprintf(cause, cause_bytes, "cannot read: %s", strerror(errno));
    else if (too_large)
        snprintf(cause, cause_bytes, "the file is larger than the limit of %zu MiB", limit_mib);
    if (file && file != stdin)
        fclose(file);
    if (!unreadable && !too_large)
        return g_string_free_to_bytes(contents);
    g_string_free(contents, TRUE);
    return NULL;
}

char *cli_read_text(const char *path, size_t limit_mib, char *cause, size_t cause_bytes) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    g_autoptr(GBytes) contents = cli_read_file(path, limit_mib, cause, cause_bytes);
    if (!contents)
        return NULL;
    size_t bytes;
    const char *start = g_bytes_get_data(contents, &bytes);
    g_autofree char *text = g_strndup(start ? start : "", bytes);
    if (strlen(text) == bytes)
        return g_strdup(text + (g_str_has_prefix(text, byte_order_mark) ? strlen(byte_order_mark) : 0));
    snprintf(cause, cause_bytes, "it should be UTF-8 text, and holds zero bytes; if it is UTF-16, save it as UTF-8");
    return NULL;
}

char *cli_next_line(char **text) {
    char *line = *text, *end = line + strcspn(line, "\r\n");
    if (*line == '\0')
        return NULL;
    *text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}

char *cli_path_of(const char *typed) {
    swarm_name unquoted = swarm_name_unquoted(swarm_name_of(typed));
    g_autofree char *name = g_strndup(unquoted.text, unquoted.bytes);
    return g_str_has_prefix(name, "~/") ? g_build_filename(g_get_home_dir(), name + 2, NULL) : g_steal_pointer(&name);
}
