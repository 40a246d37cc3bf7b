/* Progress on stderr. Work that ends within a second shows none. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *subject;
    int64_t start_us, next_us;
    bool shown;
} cli_progress;

cli_progress cli_progress_start(const char *subject);
void cli_progress_update(cli_progress *progress, uint64_t done, uint64_t total);
void cli_progress_end(cli_progress *progress);

#endif
