#include "soundtrack.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

enum { BYTES_A_MS = SOUNDTRACK_HZ / 1000 * SOUNDTRACK_CHANNELS * sizeof(int16_t) };

/* Negative before the start. */
static off_t offset_of(const soundtrack *track, uint32_t at_ms) {
    return ((off_t)at_ms - track->start_ms) * BYTES_A_MS;
}

/* Writes what has been converted so far. Silence is never written: a gap in a file reads as zeros. */
static void drain(soundtrack *track) {
    char chunk[16384];
    for (int bytes; (bytes = SDL_AudioStreamGet(track->converter, chunk, sizeof chunk)) > 0; track->offset += bytes) {
        off_t early = CLAMP(-track->offset, 0, bytes), kept = bytes - early;
        if (kept > 0 && pwrite(fileno(track->file), chunk + early, (size_t)kept, track->offset + early) != kept)
            track->error = errno ? errno : ENOSPC;
    }
}

void soundtrack_finish(soundtrack *track) {
    if (track->converter && !track->error) {
        SDL_AudioStreamFlush(track->converter);
        drain(track);
    }
    g_clear_pointer(&track->converter, SDL_FreeAudioStream);
}

static uint32_t start(void *user, sound_format format, uint32_t at_ms) {
    soundtrack *track = user;
    soundtrack_finish(track);
    if (!track->file)
        track->file = tmpfile();
    track->converter = SDL_NewAudioStream(AUDIO_S16SYS, (Uint8)format.channels, (int)format.rate_hz, AUDIO_S16LSB,
                                          SOUNDTRACK_CHANNELS, SOUNDTRACK_HZ);
    if (!track->file || !track->converter)
        track->error = errno ? errno : ENOMEM;
    track->offset = offset_of(track, at_ms);
    return 0;
}

static void play(void *user, const sound *piece) {
    soundtrack *track = user;
    if (track->error || track->offset >= offset_of(track, track->end_ms))
        return;
    SDL_AudioStreamPut(track->converter, piece->pcm, (int)sound_bytes(piece->format, piece->samples));
    drain(track);
}

static void stop(void *user, uint32_t at_ms) {
    soundtrack *track = user;
    soundtrack_finish(track);
    if (track->file && at_ms < track->end_ms && ftruncate(fileno(track->file), MAX(offset_of(track, at_ms), 0)) != 0)
        track->error = errno;
}

audience soundtrack_audience(soundtrack *track) {
    return (audience){.start = start, .play = play, .stop = stop, .user = track};
}
