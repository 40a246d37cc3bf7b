#include "console.h"

#include <poll.h>
#include <unistd.h>

static void end_line(console *input, stage *playing) {
    char reply[SWARM_REPLY_BYTES];
    input->line[input->length] = '\0';
    input->length = 0;
    stage_command(playing, input->line, reply);
    if (*reply)
        puts(reply);
}

void console_serve(console *input, stage *playing) {
    if (input->closed || poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) <= 0)
        return;
    char chunk[4096];
    ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
    for (ssize_t i = 0; i < count; i++) {
        if (chunk[i] == '\n' || chunk[i] == '\r')
            end_line(input, playing);
        else if (input->length < sizeof input->line - 1)
            input->line[input->length++] = chunk[i] ? chunk[i] : '?'; /* a zero would hide the rest of the line */
    }
    input->closed = count <= 0;
    if (input->closed)
        end_line(input, playing);
    fflush(stdout);
}
