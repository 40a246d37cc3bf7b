#include "soundtrack.h"

#include <SDL_audio.h>
#include <errno.h>
#include <glib.h>
#include <unistd.h>

enum { BYTES_A_MS = SOUNDTRACK_HZ / 1000 * SOUNDTRACK_CHANNELS * sizeof(int16_t), CHUNK_SAMPLES = 8192 };

/* Negative before the start. */
static off_t offset_of(const soundtrack *track, uint32_t at_ms) {
    return ((off_t)at_ms - track->start_ms) * BYTES_A_MS;
}

/* Writes what has been converted so far. Silence is never written: a gap in a file reads as zeros. */
static void drain(soundtrack *track, SDL_AudioStream *converter, off_t *offset) {
    char chunk[16384];
    for (int bytes; (bytes = SDL_AudioStreamGet(converter, chunk, sizeof chunk)) > 0; *offset += bytes) {
        off_t early = CLAMP(-*offset, 0, bytes), kept = bytes - early;
        if (kept > 0 && pwrite(fileno(track->file), chunk + early, (size_t)kept, *offset + early) != kept)
            track->error = errno ? errno : ENOSPC;
    }
}

static uint32_t play(void *user, const sound *clip, uint32_t at_ms) {
    soundtrack *track = user;
    if (!track->file)
        track->file = tmpfile();
    SDL_AudioStream *converter = SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)clip->channels, (int)clip->rate_hz,
                                                    AUDIO_S16LSB, SOUNDTRACK_CHANNELS, SOUNDTRACK_HZ);
    if (!track->file || !converter)
        track->error = errno;
    off_t offset = offset_of(track, at_ms), end = offset_of(track, track->end_ms);
    size_t channels = (size_t)clip->channels;
    for (size_t first = 0; first < clip->samples && offset < end && !track->error; first += CHUNK_SAMPLES) {
        size_t samples = MIN(CHUNK_SAMPLES, clip->samples - first);
        SDL_AudioStreamPut(converter, clip->pcm + first * channels, (int)(samples * channels * sizeof(int16_t)));
        if (first + samples == clip->samples)
            SDL_AudioStreamFlush(converter);
        drain(track, converter, &offset);
    }
    SDL_FreeAudioStream(converter);
    return 0;
}

static void stop(void *user, uint32_t at_ms) {
    soundtrack *track = user;
    if (track->file && at_ms < track->end_ms && ftruncate(fileno(track->file), MAX(offset_of(track, at_ms), 0)) != 0)
        track->error = errno;
}

audience soundtrack_audience(soundtrack *track) {
    return (audience){play, stop, track};
}
