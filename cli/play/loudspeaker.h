#ifndef CLI_LOUDSPEAKER_H
#define CLI_LOUDSPEAKER_H

#include <SDL.h>

#include "cli/sound_file.h"

/* Starts all zero. With no sound device it says so once, and the face speaks in silence. */
typedef struct {
    SDL_AudioDeviceID device;
    SDL_AudioSpec format;
    bool missing;
} loudspeaker;

/* Opens the device for sound of this kind, and returns how long a sample queued now takes to be heard, in ms. */
uint32_t loudspeaker_prepare(loudspeaker *speaker, const sound *kind);

void loudspeaker_queue(loudspeaker *speaker, const int16_t *pcm, size_t samples);
bool loudspeaker_is_idle(const loudspeaker *speaker);
void loudspeaker_stop(loudspeaker *speaker);
void loudspeaker_close(loudspeaker *speaker);

#endif
