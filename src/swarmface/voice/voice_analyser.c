#include "voice_analyser.h"

bool swarm_analyser_hear(swarm_analyser *analyser, const int16_t **pcm, size_t *samples) {
    if (!swarm_resampler_fill(&analyser->resampler, pcm, samples))
        return false;
    swarm_spectrum spectrum;
    swarm_spectrum_measure(&spectrum, &analyser->resampler, analyser->work);
    swarm_gain_apply(&analyser->gain, &spectrum, &analyser->heard);
    return true;
}

bool swarm_analyser_next(swarm_analyser *analyser, const int16_t **pcm, size_t *samples) {
    if (!swarm_analyser_hear(analyser, pcm, samples))
        return false;
    int32_t chances[SWARM_SHAPES];
    swarm_network_run(&analyser->network, analyser->heard.features, chances);
    swarm_lips_move(&analyser->lips, chances, &analyser->heard);
    return true;
}
