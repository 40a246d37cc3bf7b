#include "voice_network.h"

#include "../base/fixed.h"

enum { ONE = 1024, JOINED = SWARM_ENCODED + SWARM_REMEMBERED, UNBOUNDED = 32 * ONE };

typedef struct {
    uint8_t inputs, outputs;
    int32_t least, most; /* each output is clamped to these, which is the layer's activation */
} layer;

static const layer encoder = {SWARM_FEATURES, SWARM_ENCODED, 0, 8 * ONE};
static const layer gates = {JOINED, 2 * SWARM_REMEMBERED, -2 * ONE, 2 * ONE};
static const layer candidate = {JOINED, SWARM_REMEMBERED, -ONE, ONE};
static const layer decoder = {SWARM_REMEMBERED, SWARM_DECODED, 0, 8 * ONE};
static const layer scorer = {SWARM_DECODED, SWARM_LAYER_GROUP, -UNBOUNDED, UNBOUNDED};

/* Most of lip-sync's time is spent here. The sums are spelt out so that they stay in registers. */
static const int8_t *sum_group(const int8_t *weights, const int32_t *input, const int32_t *end, int32_t *sums) {
    int32_t s[SWARM_LAYER_GROUP] = {0};
    do {
        int32_t value = *input;
        s[0] += weights[0] * value;
        s[1] += weights[1] * value;
        s[2] += weights[2] * value;
        s[3] += weights[3] * value;
        s[4] += weights[4] * value;
        s[5] += weights[5] * value;
        s[6] += weights[6] * value;
        s[7] += weights[7] * value;
        weights += SWARM_LAYER_GROUP;
    } while (++input < end);
    for (int i = 0; i < SWARM_LAYER_GROUP; i++)
        sums[i] = s[i];
    return weights;
}

/* Returns the next layer's weights. */
static const int8_t *apply(const layer *shape, const int8_t *weights, const int32_t *input, int32_t *output) {
    for (int32_t *end = output + shape->outputs; output < end; output += SWARM_LAYER_GROUP) {
        const int8_t *biases = weights;
        weights = sum_group(weights + SWARM_LAYER_GROUP, input, input + shape->inputs, output);
        for (int i = 0; i < SWARM_LAYER_GROUP; i++)
            output[i] = swarm_clamp(((output[i] + 32) >> 6) + biases[i] * 32, shape->least, shape->most);
    }
    return weights;
}

/* A gate runs from shut at -2 to open at 2. */
static int32_t through_gate(int32_t value, int32_t gate) {
    return (value * (gate + 2 * ONE) + 2 * ONE) >> 12;
}

/* Scores are logarithms to base 2. */
static void to_chances(const int32_t *scores, int32_t *chances) {
    int32_t best = -UNBOUNDED;
    for (int shape = 0; shape < SWARM_SHAPES; shape++)
        best = swarm_max(best, scores[shape]);
    int32_t sum = 0;
    for (int shape = 0; shape < SWARM_SHAPES; shape++) {
        int32_t behind = swarm_min(best - scores[shape], 12 * ONE);
        chances[shape] = (2 * ONE - (behind & (ONE - 1))) >> (behind >> 10);
        sum += chances[shape];
    }
    for (int shape = 0; shape < SWARM_SHAPES; shape++)
        chances[shape] = chances[shape] * 255 / sum;
}

/* A dense layer, a gated recurrent unit, and two more dense layers. */
void swarm_network_run(swarm_network *network, const int32_t features[SWARM_FEATURES], int32_t chances[SWARM_SHAPES]) {
    int32_t joined[JOINED];
    int32_t gate[2 * SWARM_REMEMBERED];
    int32_t *memory = joined + SWARM_ENCODED;
    int32_t *update = gate + SWARM_REMEMBERED;
    int32_t *result = gate; /* takes the place of the reset gates once they are spent */

    const int8_t *weights = apply(&encoder, swarm_voice_weights, features, joined);
    for (int i = 0; i < SWARM_REMEMBERED; i++)
        memory[i] = network->memory[i];
    weights = apply(&gates, weights, joined, gate);
    for (int i = 0; i < SWARM_REMEMBERED; i++)
        memory[i] = through_gate(memory[i], gate[i]);
    weights = apply(&candidate, weights, joined, result);
    for (int i = 0; i < SWARM_REMEMBERED; i++) {
        memory[i] = network->memory[i] + through_gate(result[i] - network->memory[i], update[i]);
        network->memory[i] = (int16_t)memory[i];
    }
    weights = apply(&decoder, weights, memory, joined);
    apply(&scorer, weights, joined, result);
    to_chances(result, chances);
}
