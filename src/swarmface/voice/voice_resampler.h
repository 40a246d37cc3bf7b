/* Brings any format to 8 kHz mono, and measures the treble that this leaves out, from 4 to 8 kHz.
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
    SWARM_RESAMPLER_TAPS = 6,
    SWARM_TREBLE_BANDS = 2
};

/* Outputs that inputs are still adding to, oldest first. */
typedef struct {
    int32_t low[SWARM_RESAMPLER_TAPS], treble[SWARM_RESAMPLER_TAPS];
} swarm_resampler_sums;

typedef struct {
    uint32_t rate_hz;
    uint32_t phase;      /* the next input's place between two outputs, out of rate_hz: exact, so it never drifts */
    uint32_t phase_unit; /* Q20: kernel steps for each unit of phase */
    int32_t previous[2]; /* input, left and right */
    int32_t opposition;  /* above 0 while adding the two channels would cancel them */
    swarm_resampler_sums sums;
    int32_t previous_treble;            /* output */
    int32_t treble[SWARM_TREBLE_BANDS]; /* the sizes of this frame's outputs, summed: below 6 kHz, and above */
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
