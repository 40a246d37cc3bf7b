/* The classifier: a small recurrent network from features to the chance of each shape. tools/lipsync trains it. */
#ifndef SWARM_VOICE_NETWORK_H
#define SWARM_VOICE_NETWORK_H

#include "speech.h"
#include "voice_gain.h"

enum {
    SWARM_LAYER_GROUP = 8, /* outputs that are summed together; every layer has a multiple */
    SWARM_ENCODED = 24,
    SWARM_REMEMBERED = 32,
    SWARM_DECODED = 16,
    SWARM_WEIGHTS = (1 + SWARM_FEATURES) * SWARM_ENCODED +
                    (1 + SWARM_ENCODED + SWARM_REMEMBERED) * 3 * SWARM_REMEMBERED +
                    (1 + SWARM_REMEMBERED) * SWARM_DECODED + (1 + SWARM_DECODED) * SWARM_LAYER_GROUP
};

/* In the order of use. For each group of outputs: their biases in Q5, then their weights in Q6 for each input. */
extern const int8_t swarm_voice_weights[SWARM_WEIGHTS];

/* Starts zeroed. */
typedef struct {
    int16_t memory[SWARM_REMEMBERED]; /* Q10 */
} swarm_network;

/* `chances` sum to at most 255, and are for the moment 50 ms before the newest sample. */
void swarm_network_run(swarm_network *network, const int32_t features[SWARM_FEATURES], int32_t chances[SWARM_SHAPES]);

#endif
