/* The classifier: a small recurrent network from features to the chance of each shape. tools/lipsync trains it. */
#ifndef SWARM_VOICE_NETWORK_H
#define SWARM_VOICE_NETWORK_H

#include "speech.h"
#include "voice_gain.h"

enum {
    SWARM_LAYER_GROUP = 8, /* outputs that are summed together; every layer has a multiple */
    SWARM_ENCODED = 48,
    SWARM_FIRST_CELLS = 40,
    SWARM_SECOND_CELLS = 32,
    SWARM_CELLS = SWARM_FIRST_CELLS + SWARM_SECOND_CELLS,
    SWARM_DECODED = 24,
    SWARM_WEIGHTS =
        (1 + SWARM_FEATURES) * SWARM_ENCODED + (1 + SWARM_ENCODED + SWARM_FIRST_CELLS) * 2 * SWARM_FIRST_CELLS +
        (1 + SWARM_CELLS) * (2 * SWARM_SECOND_CELLS + SWARM_DECODED) + (1 + SWARM_DECODED) * SWARM_LAYER_GROUP,
    SWARM_NETWORK_WORK = 2 * SWARM_FIRST_CELLS
};

/* What it tells apart: the shapes, and music with nobody speaking. */
enum { SWARM_MUSIC = SWARM_SHAPES, SWARM_CLASSES };

/* In the order of use. For each group of outputs: their biases in Q5, then their weights in Q6 for each input. */
extern const int8_t swarm_voice_weights[SWARM_WEIGHTS];

/* Starts zeroed. */
typedef struct {
    /* Q10: the encoder's outputs, then each layer's cells. A layer reads its inputs and its cells as one run. */
    int32_t values[SWARM_ENCODED + SWARM_CELLS];
} swarm_network;

/* `chances` sum to at most 255, and are for the moment 53 ms before the newest sample. */
void swarm_network_run(swarm_network *network, const int32_t features[SWARM_FEATURES], int32_t work[SWARM_NETWORK_WORK],
                       int32_t chances[SWARM_CLASSES]);

#endif
