#include "voice_analyser.h"

_Static_assert((int)SWARM_NETWORK_WORK <= (int)SWARM_FFT_POINTS, "the network borrows the spectrum's work space");

bool swarm_analyser_hear(swarm_analyser *analyser, const int16_t **pcm, size_t *samples) {
    if (!swarm_resampler_fill(&analyser->resampler, pcm, samples))
        return false;
    swarm_spectrum_measure(&analyser->spectrum, &analyser->resampler, analyser->work);
    swarm_gain_apply(&analyser->gain, &analyser->spectrum, &analyser->heard);
    swarm_tones_describe(&analyser->tones, &analyser->spectrum, analyser->heard.features + SWARM_FEATURE_TONES);
    return true;
}

bool swarm_analyser_next(swarm_analyser *analyser, const int16_t **pcm, size_t *samples) {
    if (!swarm_analyser_hear(analyser, pcm, samples))
        return false;
    int32_t chances[SWARM_CLASSES];
    swarm_network_run(&analyser->network, analyser->heard.features, analyser->work, chances);
    swarm_lips_move(&analyser->lips, chances, &analyser->heard);
    analyser->lips.shown.beat = swarm_beat_follow(&analyser->beat, &analyser->spectrum, analyser->heard.peak);
    return true;
}
