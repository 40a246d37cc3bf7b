#ifndef CLI_MICROPHONE_H
#define CLI_MICROPHONE_H

#include <SDL.h>

#include "cli/report.h"
#include "cli/scene/speech.h"

/* Starts all zero, which is off. */
typedef struct {
    SDL_AudioDeviceID device;
} microphone;

/* `name` is SDL's for a device, or NULL for the usual one. */
cli_status microphone_open(microphone *input, const char *name);
void microphone_close(microphone *input);

/* Gives the voice what has been heard since the last call. */
void microphone_serve(microphone *input, speech *speaker);

#endif
