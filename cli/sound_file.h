/* Reads any sound file that libsndfile knows into a form that swarm_voice_set_format accepts. */
#ifndef SOUND_FILE_H
#define SOUND_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOUND_MAX_MINUTES = 60, SOUND_CAUSE_BYTES = 160 };

typedef struct {
    int16_t *pcm;     /* interleaved */
    size_t samples;   /* of one channel; at least 1 */
    uint32_t rate_hz; /* 8,000 to 48,000: other rates are converted */
    int channels;     /* 1 or 2: more are mixed down to 1 */
} sound;

/* "-" is standard input. On failure `cause` says why, without the path, and there is nothing to free. */
bool sound_file_read(const char *path, sound *clip, char cause[SOUND_CAUSE_BYTES]);

void sound_free(sound *clip);

#endif
