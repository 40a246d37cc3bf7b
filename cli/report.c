#include "report.h"

#include <stdarg.h>
#include <stdio.h>

static void report(const char *subject, int line, const char *format, va_list values) {
    fputs("swarmface: ", stderr);
    if (line > 0)
        fprintf(stderr, "%s:%d: ", subject, line);
    else if (subject)
        fprintf(stderr, "%s: ", subject);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

cli_status cli_fail(const char *subject, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(subject, 0, format, values);
    va_end(values);
    return CLI_BAD_INPUT;
}

cli_status cli_fail_at(const char *file, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(file, line, format, values);
    va_end(values);
    return CLI_BAD_INPUT;
}

cli_status cli_misuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    report(NULL, 0, format, values);
    va_end(values);
    return CLI_BAD_USAGE;
}
