/* Commands on standard input, each answered on standard output, where events go too. It never waits for either. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "cli/scene/stage.h"

/* Starts all zero. */
typedef struct {
    bool closed; /* standard input has ended, or is used for something else */
    size_t length;
    char line[2 * SWARM_LINE_BYTES]; /* a longer line is cut here, and is still too long for the core */
    GString *unsent;
} console;

/* Runs the lines that have arrived, and sends what it can. */
void console_serve(console *terminal, stage *playing);

void console_say(console *terminal, const char *line);
void console_close(console *terminal);

#endif
