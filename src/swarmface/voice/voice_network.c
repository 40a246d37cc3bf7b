#include "voice_network.h"

#include "../base/fixed.h"

enum { ONE = 1024, UNBOUNDED = INT16_MAX };

typedef struct {
    uint8_t inputs, outputs;
    int16_t least, most; /* each output is clamped to these, which is the layer's activation */
} layer;

static const layer encoder = {SWARM_FEATURES, SWARM_ENCODED, 0, 8 * ONE};
static const layer first = {SWARM_ENCODED + SWARM_FIRST_CELLS, 2 * SWARM_FIRST_CELLS, -2 * ONE, 2 * ONE};
static const layer second = {SWARM_CELLS, 2 * SWARM_SECOND_CELLS, -2 * ONE, 2 * ONE};
static const layer decoder = {SWARM_CELLS, SWARM_DECODED, 0, 8 * ONE};
static const layer scorer = {SWARM_DECODED, SWARM_LAYER_GROUP, -UNBOUNDED, UNBOUNDED};

/* The sums are spelt out so that they stay in registers. */
SWARM_INLINE void add_input(int32_t *sums, const int8_t *weights, int32_t value) {
    sums[0] += weights[0] * value;
    sums[1] += weights[1] * value;
    sums[2] += weights[2] * value;
    sums[3] += weights[3] * value;
    sums[4] += weights[4] * value;
    sums[5] += weights[5] * value;
    sums[6] += weights[6] * value;
    sums[7] += weights[7] * value;
}

/* Most of lip-sync's time is spent here. Every layer has an even number of inputs. */
SWARM_HOT static void sum_group(const int8_t *weights, const int32_t *input, const int32_t *end, int32_t *output) {
    int32_t sums[SWARM_LAYER_GROUP] = {0};
    do {
        add_input(sums, weights, input[0]);
        add_input(sums, weights + SWARM_LAYER_GROUP, input[1]);
        weights += SWARM_LAYER_GROUP + SWARM_LAYER_GROUP;
        input += 2;
    } while (input < end);
    for (int i = 0; i < SWARM_LAYER_GROUP; i++)
        output[i] = sums[i];
}

/* Returns the next layer's weights. */
static const int8_t *apply(const layer *shape, const int8_t *weights, const int32_t *input, int32_t *output) {
    int32_t least = shape->least;
    int32_t most = shape->most;
    for (int32_t *end = output + shape->outputs; output < end; output += SWARM_LAYER_GROUP) {
        sum_group(weights + SWARM_LAYER_GROUP, input, input + shape->inputs, output);
        for (int i = 0; i < SWARM_LAYER_GROUP; i++)
            output[i] = swarm_min(swarm_max(((output[i] + 32) >> 6) + weights[i] * 32, least), most);
        weights += (1 + shape->inputs) * SWARM_LAYER_GROUP;
    }
    return weights;
}

/* Each cell moves towards its candidate as far as its gate lets it. A gate runs from shut at -2 to open at 2. */
static const int8_t *recur(const layer *shape, const int8_t *weights, int32_t *input, int32_t *work) {
    int count = shape->outputs / 2;
    int32_t *cells = input + shape->inputs - count;
    const int32_t *gates = work;
    const int32_t *candidates = work + count;
    weights = apply(shape, weights, input, work);
    for (int i = 0; i < count; i++)
        cells[i] += (((candidates[i] >> 1) - cells[i]) * (gates[i] + 2 * ONE) + 2 * ONE) >> 12;
    return weights;
}

/* Scores are logarithms to base 2. */
static void to_chances(const int32_t *scores, int32_t *chances) {
    int32_t best = -UNBOUNDED;
    for (int i = 0; i < SWARM_CLASSES; i++)
        best = swarm_max(best, scores[i]);
    int32_t sum = 0;
    for (int i = 0; i < SWARM_CLASSES; i++) {
        int32_t behind = swarm_min(best - scores[i], 12 * ONE);
        chances[i] = (2 * ONE - (behind & (ONE - 1))) >> (behind >> 10);
        sum += chances[i];
    }
    for (int i = 0; i < SWARM_CLASSES; i++)
        chances[i] = chances[i] * 255 / sum;
}

/* A dense layer, two gated recurrent ones, and two more dense layers, the first of which reads all the cells. */
void swarm_network_run(swarm_network *network, const int32_t features[SWARM_FEATURES], int32_t work[SWARM_NETWORK_WORK],
                       int32_t chances[SWARM_CLASSES]) {
    int32_t *cells = network->values + SWARM_ENCODED;
    int32_t *scores = work + SWARM_DECODED;
    const int8_t *weights = apply(&encoder, swarm_voice_weights, features, network->values);
    weights = recur(&first, weights, network->values, work);
    weights = recur(&second, weights, cells, work);
    weights = apply(&decoder, weights, cells, work);
    apply(&scorer, weights, work, scores);
    to_chances(scores, chances);
}
