/* Output files that appear whole or not at all. The bytes go to a temporary file beside the target, which a failure
 * or an interrupt removes, so an existing file is untouched until the new one is complete. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stddef.h>

#include "report.h"

typedef struct {
    const char *path; /* as the user gave it, for messages */
    char *temporary;  /* write here, by any means; it exists, is empty and ends as `path` does */
    char *target;     /* `path` with links followed; NULL for a device or a pipe, which is written directly */
} cli_output;

/* Fails at once if the place cannot be written, so call it before long work. Up to eight may be open. */
cli_status cli_output_begin(cli_output *output, const char *path);

/* Fills the temporary file. */
cli_status cli_output_write(const cli_output *output, const void *bytes, size_t count);

/* Puts the file in place if `status` is CLI_DONE, and removes it otherwise. Returns the outcome. */
cli_status cli_output_end(cli_output *output, cli_status status);

/* All three steps, for bytes already in memory. */
cli_status cli_output_bytes(const char *path, const void *bytes, size_t count);

#endif
