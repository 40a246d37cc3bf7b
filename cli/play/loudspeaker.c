#include "loudspeaker.h"

#include <stdio.h>

/* The device holds two buffers: one being played, and one being filled. */
enum { BUFFER_SAMPLES = 512, BUFFERS = 2 };

static uint32_t buffer_ms(const loudspeaker *speaker) {
    return BUFFERS * 1000U * speaker->format.samples / (uint32_t)speaker->format.freq;
}

uint32_t loudspeaker_prepare(loudspeaker *speaker, sound_format format) {
    bool suits = speaker->format.freq == (int)format.rate_hz && speaker->format.channels == format.channels;
    if (!suits && !speaker->missing) {
        loudspeaker_close(speaker);
        speaker->format = (SDL_AudioSpec){.freq = (int)format.rate_hz,
                                          .format = AUDIO_S16SYS,
                                          .channels = (Uint8)format.channels,
                                          .samples = BUFFER_SAMPLES};
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
            speaker->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &speaker->format, &speaker->format, 0);
        speaker->missing = speaker->device == 0;
        if (speaker->missing)
            fprintf(stderr, "swarmface: speaking without sound: %s\n", SDL_GetError());
        else
            SDL_PauseAudioDevice(speaker->device, SDL_FALSE);
    }
    return speaker->device ? buffer_ms(speaker) : 0;
}

void loudspeaker_queue(loudspeaker *speaker, const sound *piece) {
    if (speaker->device)
        SDL_QueueAudio(speaker->device, piece->pcm, (Uint32)sound_bytes(piece->format, piece->samples));
}

double loudspeaker_left_ms(const loudspeaker *speaker) {
    if (!speaker->device)
        return -1;
    sound_format format = {(uint32_t)speaker->format.freq, speaker->format.channels};
    size_t samples = SDL_GetQueuedAudioSize(speaker->device) / sound_bytes(format, 1);
    return samples > 0 ? sound_ms(format, samples) + buffer_ms(speaker) : 0;
}

void loudspeaker_stop(loudspeaker *speaker) {
    if (speaker->device)
        SDL_ClearQueuedAudio(speaker->device);
}

void loudspeaker_close(loudspeaker *speaker) {
    if (speaker->device)
        SDL_CloseAudioDevice(speaker->device);
    speaker->device = 0;
}
