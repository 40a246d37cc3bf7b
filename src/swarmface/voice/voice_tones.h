/* How sharp the spectrum's peaks are, and how long they stay. An instrument holds its pitch; a talker's glides. */
#ifndef SWARM_VOICE_TONES_H
#define SWARM_VOICE_TONES_H

#include "voice_spectrum.h"

enum { SWARM_TONE_FEATURES = 6, SWARM_TONE_BINS = SWARM_BINS - 4 };

/* Starts zeroed. */
typedef struct {
    struct {
        int16_t recent, lasting; /* Q10: how far the bin stood out, averaged over about 40 and 320 ms */
    } bins[SWARM_TONE_BINS];
} swarm_tones;

/* For the bins under 1.1 kHz and then for the rest: how much they stand out, and how like each average that is. */
void swarm_tones_describe(swarm_tones *tones, const swarm_spectrum *spectrum, int32_t features[SWARM_TONE_FEATURES]);

#endif
