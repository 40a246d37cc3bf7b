/* The network of voice_network.c in floating point, forwards and backwards, on several scenes side by side. */
#include <string.h>

#include "../../src/swarmface/voice/voice_network.h"

enum { LANES = 16, SCENES = 8, TILE = 3, MOST_FRAMES = 512, WIDEST = 96, RELU_TOP = 8, SCORE_TOP = 32 };
enum { GATHERED_FRAMES = 4 }; /* whose errors are added to the gradients together, while they are still in the cache */
enum { LAYERS = 5, FIRST = SWARM_FIRST_CELLS, SECOND = SWARM_SECOND_CELLS };

#define INLINE static inline __attribute__((always_inline))
#define PADDED(count) (((count) + LANES - 1) / LANES * LANES)

typedef float lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

/* A row holds all the values of one frame of one scene, or their errors. Each layer reads one run and writes another.
 */
enum {
    FEATURES_AT = 0,
    ENCODED_AT = PADDED(SWARM_FEATURES),                     /* then the first layer's old cells */
    BETWEEN_AT = ENCODED_AT + PADDED(SWARM_ENCODED + FIRST), /* its new cells, then the second's old ones */
    CELLS_AT = BETWEEN_AT + PADDED(SWARM_CELLS),             /* the new cells of both */
    FIRST_AT = CELLS_AT + PADDED(SWARM_CELLS),               /* gates, then candidates */
    SECOND_AT = FIRST_AT + PADDED(2 * FIRST),
    DECODED_AT = SECOND_AT + PADDED(2 * SECOND),
    SCORES_AT = DECODED_AT + PADDED(SWARM_DECODED),
    ROW = SCORES_AT + LANES
};

typedef float frame[SCENES][ROW];

typedef struct {
    const float *at;
    int row_step, step;
} operand;

typedef struct {
    int index, inputs, outputs, inputs_at, outputs_at;
    float least, most;
} layer;

static const layer encoder = {0, SWARM_FEATURES, SWARM_ENCODED, FEATURES_AT, ENCODED_AT, 0, RELU_TOP};
static const layer first = {1, SWARM_ENCODED + FIRST, 2 * FIRST, ENCODED_AT, FIRST_AT, -2, 2};
static const layer second = {2, SWARM_CELLS, 2 * SECOND, BETWEEN_AT, SECOND_AT, -2, 2};
static const layer decoder = {3, SWARM_CELLS, SWARM_DECODED, CELLS_AT, DECODED_AT, 0, RELU_TOP};
static const layer scorer = {4, SWARM_DECODED, SWARM_CLASSES, DECODED_AT, SCORES_AT, -SCORE_TOP, SCORE_TOP};
static const layer *const layers[LAYERS] = {&encoder, &first, &second, &decoder, &scorer};
_Static_assert(SWARM_ENCODED + FIRST <= WIDEST && SWARM_CELLS <= WIDEST && 2 * FIRST <= WIDEST, "the layers fit");

/* Row 0 of the weights, and of the gradient, is for the biases. What a layer does not use stays 0. */
static _Alignas(sizeof(lanes)) struct {
    float weights[1 + WIDEST][WIDEST], transposed[WIDEST][WIDEST], gradient[1 + WIDEST][WIDEST];
} matrices[LAYERS];
static _Alignas(sizeof(lanes)) frame values[MOST_FRAMES], errors[GATHERED_FRAMES];

/* The sums of a tile stay in registers. */
INLINE void add_tile(float *sums, int sum_step, operand a, operand b, int depth, int width) {
    lanes tile[SCENES][TILE];
    for (int row = 0; row < SCENES; row++)
        for (int j = 0; j < width; j++)
            tile[row][j] = ((lanes *)&sums[row * sum_step])[j];
    for (int i = 0; i < depth; i++)
        for (int row = 0; row < SCENES; row++)
            for (int j = 0; j < width; j++)
                tile[row][j] += a.at[row * a.row_step + i * a.step] * ((const lanes *)&b.at[i * b.row_step])[j];
    for (int row = 0; row < SCENES; row++)
        for (int j = 0; j < width; j++)
            ((lanes *)&sums[row * sum_step])[j] = tile[row][j];
}

/* Adds a times b to SCENES rows of sums. The values in a row of b are side by side. */
INLINE void multiply(float *sums, int sum_step, operand a, operand b, int depth, int columns) {
    int left = PADDED(columns) / LANES;
    for (; left >= TILE; left -= TILE, sums += TILE * LANES, b.at += TILE * LANES)
        add_tile(sums, sum_step, a, b, depth, TILE);
    if (left > 0)
        add_tile(sums, sum_step, a, b, depth, left);
}

INLINE void apply(layer shape, frame now) {
    float(*weights)[WIDEST] = matrices[shape.index].weights;
    for (int scene = 0; scene < SCENES; scene++)
        memcpy(&now[scene][shape.outputs_at], weights[0], PADDED(shape.outputs) * sizeof(float));
    multiply(&now[0][shape.outputs_at], ROW, (operand){&now[0][shape.inputs_at], ROW, 1},
             (operand){weights[1], WIDEST, 1}, shape.inputs, shape.outputs);
    for (int scene = 0; scene < SCENES; scene++)
        for (int i = 0; i < PADDED(shape.outputs); i++) {
            float *output = &now[scene][shape.outputs_at + i];
            *output = __builtin_fminf(__builtin_fmaxf(*output, shape.least), shape.most);
        }
}

/* Adds to the errors of the layer's inputs. An output that was clamped passes nothing back. */
INLINE void blame(layer shape, frame now, frame error) {
    for (int scene = 0; scene < SCENES; scene++)
        for (int i = shape.outputs_at; i < shape.outputs_at + PADDED(shape.outputs); i++)
            error[scene][i] *= (float)((now[scene][i] > shape.least) & (now[scene][i] < shape.most));
    if (shape.inputs_at != FEATURES_AT)
        multiply(&error[0][shape.inputs_at], ROW, (operand){&error[0][shape.outputs_at], ROW, 1},
                 (operand){matrices[shape.index].transposed[0], WIDEST, 1}, shape.outputs, shape.inputs);
}

/* Where a recurrent layer reads its own cells, which are the last of its inputs. */
INLINE int old_at(layer shape) {
    return shape.inputs_at + shape.inputs - shape.outputs / 2;
}

INLINE void recur(layer shape, frame now, float (*restrict cells)[SWARM_CELLS], int from) {
    int count = shape.outputs / 2;
    for (int scene = 0; scene < SCENES; scene++)
        memcpy(&now[scene][old_at(shape)], &cells[scene][from], (size_t)count * sizeof(float));
    apply(shape, now);
    for (int scene = 0; scene < SCENES; scene++) {
        const float *gates = &now[scene][shape.outputs_at];
        for (int i = 0; i < count; i++)
            cells[scene][from + i] += (gates[count + i] / 2 - cells[scene][from + i]) * (gates[i] / 4 + 0.5F);
    }
}

/* Turns the errors of the new cells, those carried back and those at `new_at`, into those of the old. */
INLINE void unrecur(layer shape, frame now, frame error, float (*restrict carried)[SWARM_CELLS], int from, int new_at) {
    int count = shape.outputs / 2;
    for (int scene = 0; scene < SCENES; scene++) {
        const float *gates = &now[scene][shape.outputs_at];
        for (int i = 0; i < count; i++) {
            float own = carried[scene][from + i] + error[scene][new_at + i];
            float gate = gates[i] / 4 + 0.5F;
            error[scene][shape.outputs_at + i] = own * (gates[count + i] / 2 - now[scene][old_at(shape) + i]) / 4;
            error[scene][shape.outputs_at + count + i] = own * gate / 2;
            error[scene][old_at(shape) + i] = own * (1 - gate);
        }
    }
    blame(shape, now, error);
    for (int scene = 0; scene < SCENES; scene++)
        memcpy(&carried[scene][from], &error[scene][old_at(shape)], (size_t)count * sizeof(float));
}

INLINE void add_gradient(layer shape, const float *rows, const float *error_rows, int count) {
    float(*gradient)[WIDEST] = matrices[shape.index].gradient;
    error_rows += shape.outputs_at;
    for (int column = 0; column < shape.outputs; column += LANES)
        for (int row = 0; row < count; row++)
            *(lanes *)&gradient[0][column] += *(const lanes *)&error_rows[row * ROW + column];
    for (int i = 0; i < shape.inputs; i += SCENES)
        multiply(gradient[1 + i], WIDEST, (operand){&rows[shape.inputs_at + i], 1, ROW}, (operand){error_rows, ROW, 1},
                 count, shape.outputs);
}

/* Takes each layer's weights, and clears its gradient. */
void pass_start(const float *weights) {
    for (int index = 0; index < LAYERS; index++) {
        memset(matrices[index].gradient, 0, sizeof matrices[index].gradient);
        for (int row = 0; row <= layers[index]->inputs; row++)
            for (int column = 0; column < layers[index]->outputs; column++, weights++) {
                matrices[index].weights[row][column] = *weights;
                if (row > 0)
                    matrices[index].transposed[column][row - 1] = *weights;
            }
    }
}

/* Moves the cells on by at most MOST_FRAMES. Features run scene, time, value; scores run class, scene, time. */
void pass_forward(int frames, const float *features, float (*cells)[SWARM_CELLS], float *scores) {
    for (int time = 0; time < frames; time++) {
        float(*now)[ROW] = values[time];
        for (int scene = 0; scene < SCENES; scene++)
            memcpy(now[scene], &features[(scene * frames + time) * SWARM_FEATURES], SWARM_FEATURES * sizeof(float));
        apply(encoder, now);
        recur(first, now, cells, 0);
        for (int scene = 0; scene < SCENES; scene++)
            memcpy(&now[scene][BETWEEN_AT], cells[scene], FIRST * sizeof(float));
        recur(second, now, cells, FIRST);
        for (int scene = 0; scene < SCENES; scene++)
            memcpy(&now[scene][CELLS_AT], cells[scene], sizeof *cells);
        apply(decoder, now);
        apply(scorer, now);
        for (int i = 0; i < SWARM_CLASSES * SCENES; i++)
            scores[i * frames + time] = now[i % SCENES][SCORES_AT + i / SCENES];
    }
}

/* Adds to every gradient, given the errors of the last scores. */
void pass_backward(int frames, const float *score_errors) {
    float carried[SCENES][SWARM_CELLS] = {0};
    for (int time = frames - 1; time >= 0; time--) {
        float(*now)[ROW] = values[time];
        float(*error)[ROW] = errors[time % GATHERED_FRAMES];
        memset(error, 0, sizeof(frame));
        for (int i = 0; i < SWARM_CLASSES * SCENES; i++)
            error[i % SCENES][SCORES_AT + i / SCENES] = score_errors[i * frames + time];
        blame(scorer, now, error);
        blame(decoder, now, error);
        for (int scene = 0; scene < SCENES; scene++)
            memcpy(&error[scene][BETWEEN_AT], &error[scene][CELLS_AT], FIRST * sizeof(float));
        unrecur(second, now, error, carried, FIRST, CELLS_AT + FIRST);
        unrecur(first, now, error, carried, 0, BETWEEN_AT);
        blame(encoder, now, error);
        if (time % GATHERED_FRAMES == 0) {
            int count = SCENES * (frames - time < GATHERED_FRAMES ? frames - time : GATHERED_FRAMES);
            add_gradient(encoder, now[0], error[0], count);
            add_gradient(first, now[0], error[0], count);
            add_gradient(second, now[0], error[0], count);
            add_gradient(decoder, now[0], error[0], count);
            add_gradient(scorer, now[0], error[0], count);
        }
    }
}

/* Gives the gradients, laid out as the weights were. */
void pass_finish(float *gradients) {
    for (int index = 0; index < LAYERS; index++)
        for (int row = 0; row <= layers[index]->inputs; row++, gradients += layers[index]->outputs)
            memcpy(gradients, matrices[index].gradient[row], (size_t)layers[index]->outputs * sizeof(float));
}
