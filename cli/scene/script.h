/* A script file, split into timed commands. */
#ifndef CLI_SCRIPT_H
#define CLI_SCRIPT_H

#include <glib.h>
#include <stdint.h>

#include "cli/report.h"

typedef struct {
    uint32_t at_ms;
    int line;
    const char *command;
} script_cue;

typedef struct {
    const char *path;
    char *text;
    GArray *cues; /* of script_cue: by time, and then in the order written */
} script;

/* A NULL path gives an empty script. Call script_free whatever the outcome. */
cli_status script_read(script *read, const char *path);
void script_free(script *read);

/* The cause within a reply of the core's, "error: CAUSE". */
const char *script_cause(const char *reply);

#endif
