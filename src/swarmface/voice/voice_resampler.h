/* Brings any format to 8 kHz mono. Analysing only what every rate can carry makes them all give the same mouth.
 *
 * What it resamples is the difference between neighbouring samples. That removes any offset, evens out the spectrum
 * of speech so that a short kernel is clean enough, and shrinks with the rate just as the kernel's sum grows. */
#ifndef SWARM_VOICE_RESAMPLER_H
#define SWARM_VOICE_RESAMPLER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SWARM_ANALYSIS_HZ = 8000,
    SWARM_HIGHEST_HZ = 48000,
    SWARM_FRAME_MS = 10,
    SWARM_HISTORY = 256, /* samples kept; a byte indexes them and wraps by itself */
    SWARM_RESAMPLER_TAPS = 6
};

typedef struct {
    uint32_t rate_hz;
    uint32_t phase;      /* the next input's place between two outputs, out of rate_hz: exact, so it never drifts */
    uint32_t phase_unit; /* Q20: kernel steps for each unit of phase */
    int32_t previous;    /* input */
    int32_t sums[SWARM_RESAMPLER_TAPS]; /* outputs that inputs are still adding to, oldest first */
    uint8_t channels;
    uint8_t in_frame;               /* outputs since the last frame ended */
    uint8_t next;                   /* where in `history` the next output goes */
    int32_t history[SWARM_HISTORY]; /* Q2; at most 19 bits and a sign */
} swarm_resampler;

/* The resampler starts zeroed. The format must be in range. */
void swarm_resampler_set_format(swarm_resampler *resampler, uint32_t rate_hz, int channels);

/* Takes samples until a frame ends, and then returns true. Moves `*pcm` on and counts `*samples` down. */
bool swarm_resampler_fill(swarm_resampler *resampler, const int16_t **pcm, size_t *samples);

/* How much has been taken since the last frame ended, rounded up. */
uint32_t swarm_resampler_unframed_ms(const swarm_resampler *resampler);

#endif
