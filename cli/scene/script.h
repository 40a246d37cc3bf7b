/* A script file, split into timed commands. */
#ifndef CLI_SCRIPT_H
#define CLI_SCRIPT_H

#include <glib.h>
#include <stdint.h>

#include "cli/report.h"

/* What a line's time counts from. */
typedef enum {
    SCRIPT_FROM_START,  /* "MS" */
    SCRIPT_FROM_LINE,   /* "and+MS": from when the line above it ran */
    SCRIPT_FROM_SILENCE /* "then+MS": from when that line has run and the face has finished speaking */
} script_origin;

typedef struct {
    script_origin origin;
    uint32_t ms;
    int number; /* in the file */
    const char *command;
} script_line;

typedef struct {
    const char *path;
    char *text;
    GArray *lines; /* of script_line, in the order written */
} script;

/* A NULL path gives an empty script. Call script_free whatever the outcome. */
cli_status script_read(script *read, const char *path);
void script_free(script *read);

/* The cause within a reply of the core's, "error: CAUSE". */
const char *script_cause(const char *reply);

#endif
