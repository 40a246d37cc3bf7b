#include "input.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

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
