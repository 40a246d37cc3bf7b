/* Tells the log how a connection that is tried again and again is doing, without repeating itself. */
#ifndef CLI_SERVE_NOTICE_H
#define CLI_SERVE_NOTICE_H

#include <glib.h>

#include "cli/report.h"

enum { NOTICE_RETRY_MS = 2000 };

/* `*last` starts as NULL, and is the caller's to free. `problem` is NULL once it has connected. */
static inline void notice_connection(char **last, const char *subject, const char *problem) {
    g_autofree char *text = problem ? g_strconcat(problem, "; trying again", NULL) : g_strdup("connected");
    if (g_strcmp0(*last, text) == 0)
        return;
    cli_fail(subject, "%s", text);
    g_free(*last);
    *last = g_steal_pointer(&text);
}

#endif
