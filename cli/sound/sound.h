/* A piece of sound, in a form that swarm_voice_set_format accepts. */
#ifndef CLI_SOUND_H
#define CLI_SOUND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOUND_LOWEST_HZ = 8000, SOUND_HIGHEST_HZ = 48000, SOUND_MAX_MINUTES = 60, SOUND_CAUSE_BYTES = 320 };

typedef struct {
    uint32_t rate_hz; /* SOUND_LOWEST_HZ to SOUND_HIGHEST_HZ */
    int channels;     /* 1 or 2 */
} sound_format;

typedef struct {
    sound_format format;
    const int16_t *pcm; /* interleaved */
    size_t samples;     /* of one channel */
} sound;

static inline size_t sound_bytes(sound_format format, size_t samples) {
    return samples * (size_t)format.channels * sizeof(int16_t);
}

static inline double sound_ms(sound_format format, uint64_t samples) {
    return (double)samples * 1000 / format.rate_hz;
}

static inline bool sound_formats_match(sound_format a, sound_format b) {
    return a.rate_hz == b.rate_hz && a.channels == b.channels;
}

#endif
