#ifndef CLI_LOUDSPEAKER_H
#define CLI_LOUDSPEAKER_H

#include <SDL.h>

#include "cli/sound/sound.h"

/* Starts all zero. With no sound device it says so once, and the face speaks in silence. */
typedef struct {
    SDL_AudioDeviceID device;
    SDL_AudioSpec format;
    bool missing;
} loudspeaker;

/* Opens the device for sound of this kind, and returns how long a sample queued now takes to be heard, in ms. */
uint32_t loudspeaker_prepare(loudspeaker *speaker, sound_format format);

void loudspeaker_queue(loudspeaker *speaker, const sound *piece);

/* Until all that is queued has been heard: 0 once the queue is empty, and negative with no device. */
double loudspeaker_left_ms(const loudspeaker *speaker);

void loudspeaker_stop(loudspeaker *speaker);
void loudspeaker_close(loudspeaker *speaker);

#endif
