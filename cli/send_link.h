/* Lines to and from a board's serial port, as docs/serial.md describes. */
#ifndef CLI_SEND_LINK_H
#define CLI_SEND_LINK_H

#include <stdbool.h>
#include <stddef.h>

#include "report.h"

enum { SEND_REPLY_BYTES = 2048 };

typedef struct {
    const char *port;
    int descriptor;
    size_t length; /* of the line being received */
    char line[SEND_REPLY_BYTES];
    char error[SEND_REPLY_BYTES]; /* the cause in the board's last "error:" line */
} send_link;

/* Opens the port, waits for its turn at it, and then until the firmware answers. Close it either way. */
cli_status send_open(send_link *link, const char *port);
void send_close(send_link *link);

/* Sends a line once, for it may not be safe to repeat. On success the reply is in `line`. */
cli_status send_once(send_link *link, const char *request);

/* Sends a line until it is answered with exactly `awaited`. */
cli_status send_until(send_link *link, const char *request, const char *awaited);

#endif
