/* Lets training hear through the same code as the chip. */
#include "../../src/swarmface/voice/voice_analyser.h"

#pragma GCC visibility push(default)

const int bridge_sizes[] = {SWARM_FEATURES,     SWARM_ENCODED, SWARM_FIRST_CELLS,
                            SWARM_SECOND_CELLS, SWARM_DECODED, SWARM_LAYER_GROUP};

/* Writes SWARM_FEATURES values for each whole frame of mono sound. */
void bridge_features(const int16_t *pcm, size_t samples, uint32_t rate_hz, int16_t *features) {
    swarm_analyser analyser = {0};
    swarm_resampler_set_format(&analyser.resampler, rate_hz, 1);
    while (swarm_analyser_hear(&analyser, &pcm, &samples))
        for (int i = 0; i < SWARM_FEATURES; i++)
            *features++ = (int16_t)analyser.heard.features[i];
}
