#include "loudspeaker.h"

#include <stdio.h>

/* The device holds two buffers: one being played, and one being filled. */
enum { BUFFER_SAMPLES = 512, BUFFERS = 2 };

uint32_t loudspeaker_prepare(loudspeaker *speaker, const sound *kind) {
    bool suits = speaker->format.freq == (int)kind->rate_hz && speaker->format.channels == kind->channels;
    if (!suits && !speaker->missing) {
        loudspeaker_close(speaker);
        speaker->format = (SDL_AudioSpec){.freq = (int)kind->rate_hz,
                                          .format = AUDIO_S16SYS,
                                          .channels = (Uint8)kind->channels,
                                          .samples = BUFFER_SAMPLES};
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
            speaker->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &speaker->format, &speaker->format, 0);
        speaker->missing = speaker->device == 0;
        if (speaker->missing)
            fprintf(stderr, "swarmface: speaking without sound: %s\n", SDL_GetError());
        else
            SDL_PauseAudioDevice(speaker->device, SDL_FALSE);
    }
    return speaker->device ? BUFFERS * 1000U * speaker->format.samples / kind->rate_hz : 0;
}

void loudspeaker_queue(loudspeaker *speaker, const int16_t *pcm, size_t samples) {
    if (speaker->device)
        SDL_QueueAudio(speaker->device, pcm, (Uint32)(samples * speaker->format.channels * sizeof *pcm));
}

bool loudspeaker_is_idle(const loudspeaker *speaker) {
    return speaker->device && SDL_GetQueuedAudioSize(speaker->device) == 0;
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
