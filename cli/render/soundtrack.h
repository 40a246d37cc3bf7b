/* An audience that lays what is said into a file of raw 16-bit sound, at the times it is said. */
#ifndef CLI_SOUNDTRACK_H
#define CLI_SOUNDTRACK_H

#include <SDL_audio.h>
#include <stdio.h>

#include "cli/scene/playback.h"

enum { SOUNDTRACK_HZ = 48000, SOUNDTRACK_CHANNELS = 2 };

typedef struct {
    uint32_t start_ms, end_ms;  /* the part of the scene that is kept */
    FILE *file;                 /* NULL until something is said; it has no name, so closing removes it */
    int error;                  /* an errno, or 0 */
    SDL_AudioStream *converter; /* of the sound being laid, or NULL */
    off_t offset;               /* where that goes on */
} soundtrack;

audience soundtrack_audience(soundtrack *track);

/* Lays the last of the sound. The file stays open. */
void soundtrack_finish(soundtrack *track);

#endif
