/* Automatic gain, noise floor and usual shape: they free a spectrum's features of the volume and the microphone. */
#ifndef SWARM_VOICE_GAIN_H
#define SWARM_VOICE_GAIN_H

#include "voice_tones.h"

/* Where each feature is. The spectrum's shape comes first. */
enum {
    SWARM_FEATURE_LEVEL = SWARM_BANDS,
    SWARM_FEATURE_LOW_OVER_NOISE,
    SWARM_FEATURE_HIGH_OVER_NOISE,
    SWARM_FEATURE_HAS_TREBLE,
    SWARM_FEATURE_TREBLE,
    SWARM_FEATURE_TONES = SWARM_FEATURE_TREBLE + SWARM_TREBLE_BANDS,
    SWARM_FEATURES = SWARM_FEATURE_TONES + SWARM_TONE_FEATURES
};

enum { SWARM_FLOOR_SPANS = 4 };

/* The lowest level of the last 1.2 to 1.6 s, kept as the lowest of each span of that time. */
typedef struct {
    int16_t lowest[SWARM_FLOOR_SPANS];
} swarm_floor;

/* Starts zeroed. */
typedef struct {
    int32_t peak, treble_peak; /* Q8 of a level */
    swarm_floor low, high;
    int32_t heard;              /* the sum of the levels that `usual` stands for */
    uint8_t frame;              /* counts round all the spans */
    uint8_t frames_heard;       /* stops counting once the window is full */
    int32_t usual[SWARM_BANDS]; /* Q14: seven eighths of the spectrum's usual shape */
} swarm_gain;

typedef struct {
    int32_t features[SWARM_FEATURES]; /* Q10 */
    uint8_t level;                    /* as in swarm_speech */
    uint8_t steady_level;             /* the same, if a steady sound is not noise */
    int16_t loudness, peak;           /* levels of the whole spectrum: now, and at its recent height */
} swarm_heard;

void swarm_gain_apply(swarm_gain *gain, const swarm_spectrum *spectrum, swarm_heard *heard);

#endif
