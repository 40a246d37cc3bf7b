#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <glib.h>

/* Reads a whole file or pipe; "-" is standard input. It stops at `limit_mib`, so an endless one is refused too. On
 * failure it returns NULL, and `cause` says why, without the path. */
GBytes *cli_read_file(const char *path, size_t limit_mib, char *cause, size_t cause_bytes);

#endif
