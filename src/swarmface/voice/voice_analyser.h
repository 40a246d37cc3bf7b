/* Sound in, a mouth every 10 ms out: resampler, spectrum, gain, tones, network, lips, beat. It knows no clock. */
#ifndef SWARM_VOICE_ANALYSER_H
#define SWARM_VOICE_ANALYSER_H

#include "voice_beat.h"
#include "voice_lips.h"

/* The mouth for a frame comes out once this many later frames are in: 60 ms after the frame began. */
enum { SWARM_LAG_FRAMES = 5 };

/* Starts zeroed, with the resampler's format set. */
typedef struct {
    swarm_resampler resampler;
    swarm_spectrum spectrum;
    swarm_gain gain;
    swarm_tones tones;
    swarm_network network;
    swarm_lips lips;
    swarm_beat beat;
    swarm_heard heard;
    int32_t work[SWARM_FFT_POINTS]; /* here, as the feeding task may have little stack */
} swarm_analyser;

/* These take samples as swarm_resampler_fill does. On true, the first has renewed `heard`, which is all that training
 * needs, and the second `lips.shown` too. */
bool swarm_analyser_hear(swarm_analyser *analyser, const int16_t **pcm, size_t *samples);
bool swarm_analyser_next(swarm_analyser *analyser, const int16_t **pcm, size_t *samples);

#endif
