/* Commands on standard input, each answered on standard output. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/scene/stage.h"

typedef struct {
    bool closed;
    size_t length;
    char line[2 * SWARM_LINE_BYTES]; /* a longer line is cut here, and is still too long for the core */
} console;

/* Runs the lines that have arrived. It never waits. */
void console_serve(console *input, stage *playing);

#endif
