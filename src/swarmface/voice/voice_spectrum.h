/* The loudness of the last 25 ms in bands spaced as the ear spaces them. */
#ifndef SWARM_VOICE_SPECTRUM_H
#define SWARM_VOICE_SPECTRUM_H

#include "voice_resampler.h"

enum {
    SWARM_BANDS = 18,
    SWARM_FFT_POINTS = 128,
    SWARM_BINS = 52, /* the lowest, of 62.5 Hz each, that are kept singly */
    SWARM_6_DB = 32  /* levels are logarithms, and this many units double the amplitude */
};

typedef struct {
    int32_t bands[SWARM_BANDS];
    int32_t low, high, whole; /* levels below 1 kHz, above it, and of both */
    int32_t treble[SWARM_TREBLE_BANDS];
    uint16_t bins[SWARM_BINS]; /* amplitudes, at a scale that changes from frame to frame */
} swarm_spectrum;

void swarm_spectrum_measure(swarm_spectrum *spectrum, const swarm_resampler *sound, int32_t work[SWARM_FFT_POINTS]);

#endif
