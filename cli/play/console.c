#include "console.h"

#include <limits.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_UNSENT_BYTES = 1 << 20, LAST_WAIT_MS = 1000 };

/* Answers that nobody reads are dropped, and the face goes on. */
static void send_unsent(console *terminal, int wait_ms) {
    GString *unsent = terminal->unsent;
    while (unsent && unsent->len > 0 &&
           poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, wait_ms) > 0) {
        ssize_t count = write(STDOUT_FILENO, unsent->str, MIN(unsent->len, PIPE_BUF));
        g_string_erase(unsent, 0, count > 0 ? count : -1);
    }
}

void console_say(console *terminal, const char *line) {
    if (!terminal->unsent)
        terminal->unsent = g_string_new(NULL);
    if (terminal->unsent->len < MOST_UNSENT_BYTES)
        g_string_append_printf(terminal->unsent, "%s\n", line);
}

static void end_line(console *terminal, stage *playing) {
    char reply[SWARM_REPLY_BYTES];
    terminal->line[terminal->length] = '\0';
    terminal->length = 0;
    stage_command(playing, terminal->line, reply);
    if (*reply)
        console_say(terminal, reply);
}

static bool input_is_pipe(void) {
    struct stat status;
    return fstat(STDIN_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
}

static void read_lines(console *terminal, stage *playing) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (terminal->closed || poll(&input, 1, 0) <= 0)
        return;
    char chunk[4096];
    ssize_t count = input.revents & POLLIN ? read(STDIN_FILENO, chunk, sizeof chunk) : 0;
    for (ssize_t i = 0; i < count; i++) {
        if (chunk[i] == '\n' || chunk[i] == '\r')
            end_line(terminal, playing);
        else if (terminal->length < sizeof terminal->line - 1)
            terminal->line[terminal->length++] = chunk[i] ? chunk[i] : '?'; /* a zero would hide the rest */
    }
    if (count > 0)
        return;
    end_line(terminal, playing);
    terminal->closed = !input_is_pipe(); /* a named pipe may get another writer */
}

void console_serve(console *terminal, stage *playing) {
    read_lines(terminal, playing);
    send_unsent(terminal, 0);
}

void console_close(console *terminal) {
    send_unsent(terminal, LAST_WAIT_MS);
    if (terminal->unsent)
        g_string_free(g_steal_pointer(&terminal->unsent), TRUE);
}
