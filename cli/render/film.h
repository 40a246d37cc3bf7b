/* A stage's frames, one after another, and the formats that they are written in. */
#ifndef CLI_FILM_H
#define CLI_FILM_H

#include "cli/output.h"
#include "cli/progress.h"
#include "cli/scene/stage.h"

typedef struct {
    stage stage;
    uint32_t start_ms;
    uint32_t frame_count;
    uint32_t frames_made;
    int width, height;
    int bands;             /* 3, or 4 with a clear background */
    const uint8_t *pixels; /* the latest frame */
    FILE *soundtrack;      /* as soundtrack.h writes it; NULL if nothing is said */
    cli_progress progress;
} film;

/* Call film_close whatever the outcome. A duration of 0 makes one frame. */
cli_status film_open(film *opened, const scene *shown, uint32_t start_ms, uint32_t duration_ms, const char *name);
void film_close(film *opened);

cli_status film_next_frame(film *rolling);

cli_status film_write_png(film *rolling, const cli_output *output);
cli_status film_write_gif(film *rolling, const cli_output *output);
cli_status film_write_mp4(film *rolling, const cli_output *output);
cli_status film_write_webm(film *rolling, const cli_output *output);

#endif
