#include "hint.h"

char *cli_hint(swarm_names names, const char *typed, const char *prefix, const char *lead) {
    const char *near = swarm_names_nearest(names, swarm_name_of(typed));
    if (near)
        return g_strdup_printf("; did you mean \"%s%s\"?", prefix, near);
    GString *hint = g_string_new(NULL);
    for (size_t i = 0; lead && i < names.count; i++) {
        if (i == 0)
            g_string_printf(hint, "; %s", lead);
        g_string_append_printf(hint, "%s %s%s", i > 0 ? "," : "", prefix, names.at(names.source, i));
    }
    return g_string_free(hint, FALSE);
}
