#include "progress.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

enum { QUIET_US = 1000000, TERMINAL_PERIOD_US = 200000, LOG_PERIOD_US = 3000000 };

#define ERASE_LINE "\r\033[K"

cli_progress cli_progress_start(const char *subject) {
    int64_t now_us = g_get_monotonic_time();
    return (cli_progress){.subject = subject, .start_us = now_us, .next_us = now_us + QUIET_US};
}

void cli_progress_update(cli_progress *progress, uint64_t done, uint64_t total) {
    int64_t now_us = g_get_monotonic_time();
    if (now_us < progress->next_us || done == 0 || done >= total)
        return;
    bool terminal = isatty(STDERR_FILENO);
    double share = (double)done / (double)total;
    double left_s = (double)(now_us - progress->start_us) / 1e6 * (1 - share) / share;
    fprintf(stderr, "%s%s: %d%%, about %d s left%s", terminal ? ERASE_LINE : "", progress->subject, (int)(share * 100),
            (int)left_s + 1, terminal ? " " : "\n");
    progress->next_us = now_us + (terminal ? TERMINAL_PERIOD_US : LOG_PERIOD_US);
    progress->shown = terminal;
}

void cli_progress_end(cli_progress *progress) {
    if (progress->shown)
        fputs(ERASE_LINE, stderr);
    progress->shown = false;
}
