/* Messages on stderr, and the exit statuses that go with them. Functions across cli/ return a cli_status, having
 * already reported any failure. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

typedef enum { CLI_DONE = 0, CLI_BAD_INPUT = 1, CLI_BAD_USAGE = 2 } cli_status;

#define CLI_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Prints "swarmface: SUBJECT: cause". The subject is usually a file, and may be NULL. Returns CLI_BAD_INPUT. */
CLI_PRINTF(2) cli_status cli_fail(const char *subject, const char *format, ...);

/* Prints "swarmface: FILE:LINE: cause". Returns CLI_BAD_INPUT. */
CLI_PRINTF(3) cli_status cli_fail_at(const char *file, int line, const char *format, ...);

/* Prints "swarmface: cause". Returns CLI_BAD_USAGE, on which main adds the command's usage. */
CLI_PRINTF(1) cli_status cli_misuse(const char *format, ...);

#endif
