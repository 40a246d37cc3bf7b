#include "sound_file.h"

#include <SDL_audio.h>
#include <errno.h>
#include <math.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LOWEST_RATE_HZ = 8000, HIGHEST_RATE_HZ = 48000, BLOCK_VALUES = 8192 };

static bool refuse(char *cause, const char *text) {
    (void)snprintf(cause, SOUND_CAUSE_BYTES, "%s", text);
    return false;
}

static bool too_long(sf_count_t samples, const SF_INFO *info, char *cause) {
    if (samples <= (sf_count_t)info->samplerate * 60 * SOUND_MAX_MINUTES)
        return false;
    (void)snprintf(cause, SOUND_CAUSE_BYTES, "the sound is longer than %d minutes", SOUND_MAX_MINUTES);
    return true;
}

/* Floating-point files may pass full scale, or hold values that are no number. */
static int16_t to_16_bits(float value) {
    if (isnan(value))
        return 0;
    return (int16_t)lrintf(fmaxf(INT16_MIN, fminf(INT16_MAX, value * 32768.0F)));
}

/* Each result is the mean of `mixed` neighbouring values. */
static void mix_down(const float *values, int mixed, int16_t *pcm, int count) {
    for (int i = 0; i < count; i++) {
        float sum = 0;
        for (int k = 0; k < mixed; k++)
            sum += *values++;
        pcm[i] = to_16_bits(sum / (float)mixed);
    }
}

static bool decode(SNDFILE *file, const SF_INFO *info, int channels, SDL_AudioStream *stream, char *cause) {
    float values[BLOCK_VALUES];
    int16_t pcm[BLOCK_VALUES];
    sf_count_t total = 0;
    sf_count_t got = 0;
    while ((got = sf_readf_float(file, values, BLOCK_VALUES / info->channels)) > 0) {
        total += got;
        if (too_long(total, info, cause))
            return false;
        int count = (int)got * channels;
        mix_down(values, info->channels / channels, pcm, count);
        if (SDL_AudioStreamPut(stream, pcm, count * (int)sizeof *pcm) != 0)
            return refuse(cause, SDL_GetError());
    }
    if (sf_error(file) != SF_ERR_NO_ERROR)
        return refuse(cause, sf_strerror(file));
    return SDL_AudioStreamFlush(stream) == 0 || refuse(cause, SDL_GetError());
}

static bool collect(SDL_AudioStream *stream, sound *clip, char *cause) {
    int bytes = SDL_AudioStreamAvailable(stream);
    if (bytes <= 0)
        return refuse(cause, "the file holds no sound");
    clip->pcm = malloc((size_t)bytes);
    if (!clip->pcm)
        return refuse(cause, "there is not enough memory for the sound");
    clip->samples = (size_t)SDL_AudioStreamGet(stream, clip->pcm, bytes) / sizeof *clip->pcm / (size_t)clip->channels;
    return true;
}

static bool read_open_file(SNDFILE *file, const SF_INFO *info, sound *clip, char *cause) {
    /* A pipe's header often claims the greatest length there is. */
    if (info->seekable && info->frames != SF_COUNT_MAX && too_long(info->frames, info, cause))
        return false;
    int rate_hz = SDL_min(SDL_max(info->samplerate, LOWEST_RATE_HZ), HIGHEST_RATE_HZ);
    Uint8 channels = info->channels == 2 ? 2 : 1;
    SDL_AudioStream *stream =
        SDL_NewAudioStream(AUDIO_S16SYS, channels, info->samplerate, AUDIO_S16SYS, channels, rate_hz);
    if (!stream)
        return refuse(cause, SDL_GetError());
    clip->rate_hz = (uint32_t)rate_hz;
    clip->channels = channels;
    bool done = decode(file, info, channels, stream, cause) && collect(stream, clip, cause);
    SDL_FreeAudioStream(stream);
    return done;
}

/* libsndfile calls an empty file and a folder alike "not recognised". */
static const char *why_not_opened(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return strcmp(path, "-") == 0 ? sf_strerror(NULL) : strerror(errno);
    if (S_ISDIR(status.st_mode))
        return "it is a folder, not a sound file";
    if (S_ISREG(status.st_mode) && status.st_size == 0)
        return "the file is empty";
    return sf_error(NULL) == SF_ERR_UNRECOGNISED_FORMAT ? "the format is not recognised; convert it to WAV, FLAC or Ogg"
                                                        : sf_strerror(NULL);
}

bool sound_file_read(const char *path, sound *clip, char cause[SOUND_CAUSE_BYTES]) {
    *clip = (sound){0};
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    if (!file)
        return refuse(cause, why_not_opened(path));
    bool done = read_open_file(file, &info, clip, cause);
    sf_close(file);
    return done;
}

void sound_free(sound *clip) {
    free(clip->pcm);
    *clip = (sound){0};
}
