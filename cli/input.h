#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <glib.h>

/* Reads a whole file or pipe; "-" is standard input. It stops at `limit_mib`, so an endless one is refused too. On
 * failure it returns NULL, and `cause` says why, without the path. */
GBytes *cli_read_file(const char *path, size_t limit_mib, char *cause, size_t cause_bytes);

/* The same for UTF-8 text, which comes back without its byte-order mark. */
char *cli_read_text(const char *path, size_t limit_mib, char *cause, size_t cause_bytes);

/* Ends the line at `*text` in place, whatever its ending, and moves on to the next. NULL after the last. */
char *cli_next_line(char **text);

/* A file's name as it was meant: without straight or curly quotes round it, and with the home folder for "~/". */
char *cli_path_of(const char *typed);

#endif
