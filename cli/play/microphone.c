#include "microphone.h"

enum { RATE_HZ = 16000, BUFFER_SAMPLES = 256, FRESH_SAMPLES = RATE_HZ / 5 };

cli_status microphone_open(microphone *input, const char *name) {
    SDL_AudioSpec format = {.freq = RATE_HZ, .format = AUDIO_S16SYS, .channels = 1, .samples = BUFFER_SAMPLES};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        input->device = SDL_OpenAudioDevice(name, SDL_TRUE, &format, NULL, 0);
    if (!input->device)
        return cli_fail(NULL, "cannot open the microphone: %s", SDL_GetError());
    SDL_PauseAudioDevice(input->device, SDL_FALSE);
    return CLI_DONE;
}

void microphone_close(microphone *input) {
    if (input->device)
        SDL_CloseAudioDevice(input->device);
    input->device = 0;
}

void microphone_serve(microphone *input, speech *speaker) {
    if (!input->device)
        return;
    int16_t pcm[FRESH_SAMPLES];
    size_t samples = SDL_DequeueAudio(input->device, pcm, sizeof pcm) / sizeof *pcm;
    /* A backlog, after the window was held up, would leave the mouth behind for good. */
    if (samples == FRESH_SAMPLES)
        SDL_ClearQueuedAudio(input->device);
    else if (samples > 0)
        speech_overhear(speaker, &(sound){{RATE_HZ, 1}, pcm, samples});
}
