#include "send_link.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

enum {
    TRIES = 8,
    REPLY_MS = 2000,
    GREETINGS = 16, /* long enough for a board that restarts when its port is opened */
    GREETING_MS = 400,
    TURN_S = 60, /* long enough for another to upload a face */
    TURN_GLANCE_US = 20000
};

typedef enum { HEARD_OK, HEARD_ERROR, HEARD_NOTHING, PORT_FAILED } outcome;

static const char ERROR_PREFIX[] = "error: ";

static gint64 deadline_after(int ms) {
    return g_get_monotonic_time() + (gint64)ms * 1000;
}

/* False at the deadline. A port that has failed counts as ready, so that the next read or write says why. */
static bool wait_for(const send_link *link, short event, gint64 deadline_us) {
    gint64 left_ms = (deadline_us - g_get_monotonic_time()) / 1000;
    struct pollfd port = {.fd = link->descriptor, .events = event};
    return left_ms > 0 && poll(&port, 1, (int)left_ms) != 0;
}

static bool write_text(const send_link *link, const char *text, gint64 deadline_us) {
    for (size_t left = strlen(text); left > 0;) {
        errno = ETIMEDOUT;
        ssize_t written = wait_for(link, POLLOUT, deadline_us) ? write(link->descriptor, text, left) : -1;
        if (written < 0 && errno != EAGAIN)
            return false;
        text += MAX(written, 0);
        left -= (size_t)MAX(written, 0);
    }
    return true;
}

/* True when the byte ends a line. Control codes are dropped: they are noise, and a terminal would obey them. */
static bool gather(send_link *link, char byte) {
    if (byte == '\n') {
        link->line[link->length] = '\0';
        link->length = 0;
    } else if (!g_ascii_iscntrl(byte) && link->length < sizeof link->line - 1) {
        link->line[link->length++] = byte;
    }
    return byte == '\n';
}

static bool is_ok(const char *line, const char *awaited) {
    return awaited ? strcmp(line, awaited) == 0 : strcmp(line, "ok") == 0 || g_str_has_prefix(line, "ok ");
}

static outcome read_reply(send_link *link, const char *awaited, gint64 deadline_us) {
    while (wait_for(link, POLLIN, deadline_us)) {
        char byte;
        errno = ENODEV; /* an unplugged port reads as empty */
        if (read(link->descriptor, &byte, 1) != 1) {
            if (errno != EAGAIN)
                return PORT_FAILED;
        } else if (gather(link, byte)) {
            if (is_ok(link->line, awaited))
                return HEARD_OK;
            if (g_str_has_prefix(link->line, ERROR_PREFIX)) {
                g_strlcpy(link->error, link->line + strlen(ERROR_PREFIX), sizeof link->error);
                return HEARD_ERROR;
            }
        }
    }
    return HEARD_NOTHING;
}

/* The empty line first ends whatever noise has left in the board's buffer. */
static bool write_line(send_link *link, const char *request) {
    g_autofree char *text = g_strconcat("\n", request, "\n", NULL);
    return write_text(link, text, deadline_after(REPLY_MS));
}

static outcome exchange(send_link *link, const char *request, const char *awaited, int patience_ms) {
    return write_line(link, request) ? read_reply(link, awaited, deadline_after(patience_ms)) : PORT_FAILED;
}

static cli_status conclude(const send_link *link, outcome last) {
    if (last == HEARD_OK)
        return CLI_DONE;
    if (last == PORT_FAILED)
        return cli_fail(link->port, "the port failed: %s", strerror(errno));
    if (link->error[0])
        return cli_fail(link->port, "%s", link->error);
    return cli_fail(link->port, "no answer: is the demo firmware running, and no other program using the port?");
}

cli_status send_once(send_link *link, const char *request) {
    link->error[0] = '\0';
    return conclude(link, exchange(link, request, NULL, 2 * REPLY_MS));
}

cli_status send_until(send_link *link, const char *request, const char *awaited) {
    outcome last = HEARD_NOTHING;
    link->error[0] = '\0';
    for (int try = 0; try < TRIES && last != HEARD_OK && last != PORT_FAILED; try++)
        last = exchange(link, request, awaited, REPLY_MS);
    return conclude(link, last);
}

/* Each token is new, so once it comes back no older reply is still on its way. Errors here answer old noise. */
static cli_status greet(send_link *link) {
    outcome last = HEARD_NOTHING;
    for (int try = 0; try < GREETINGS && last != HEARD_OK && last != PORT_FAILED; try++) {
        g_autofree char *request = g_strdup_printf("echo %u", g_random_int());
        g_autofree char *awaited = g_strconcat("ok", strchr(request, ' '), NULL);
        gint64 deadline_us = deadline_after(GREETING_MS);
        last = write_line(link, request) ? HEARD_ERROR : PORT_FAILED;
        while (last == HEARD_ERROR)
            last = read_reply(link, awaited, deadline_us);
    }
    return conclude(link, last);
}

/* Two programs on one port would read each other's replies. Terminals such as picocom take the same lock. */
static cli_status wait_for_turn(const send_link *link) {
    gint64 notice_us = deadline_after(REPLY_MS), deadline_us = deadline_after(TURN_S * 1000);
    while (flock(link->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (g_get_monotonic_time() > deadline_us)
            return cli_fail(link->port, "another program has held the port for %d s; close it", TURN_S);
        if (g_get_monotonic_time() > notice_us) {
            fprintf(stderr, "%s: waiting for another program to finish with the port\n", link->port);
            notice_us = G_MAXINT64;
        }
        g_usleep(TURN_GLANCE_US);
    }
    return CLI_DONE;
}

cli_status send_open(send_link *link, const char *port) {
    *link = (send_link){.port = port, .descriptor = open(port, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
    if (link->descriptor < 0)
        return cli_fail(port, "cannot open: %s%s", strerror(errno),
                        errno == EACCES ? " (is your user in the dialout group?)" : "");
    struct termios mode;
    if (tcgetattr(link->descriptor, &mode) != 0)
        return cli_fail(port, "not a serial port");
    if (wait_for_turn(link) != CLI_DONE)
        return CLI_BAD_INPUT;
    cfmakeraw(&mode);
    cfsetspeed(&mode, B115200);
    /* Without HUPCL, closing leaves DTR and RTS alone: on most boards they are wired to reset. */
    mode.c_cflag = (mode.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(HUPCL | CRTSCTS | CSTOPB);
    if (tcsetattr(link->descriptor, TCSAFLUSH, &mode) != 0)
        return cli_fail(port, "cannot set up: %s", strerror(errno));
    return greet(link);
}

void send_close(send_link *link) {
    if (link->descriptor >= 0)
        close(link->descriptor);
}
