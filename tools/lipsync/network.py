"""The network of voice_network.c in floating point, with its gradients. Arrays run time, scene, value."""

from dataclasses import dataclass

import numpy as np
from phones import SHAPE_NAMES, Floats

RELU_TOP = 8
WEIGHT_STEPS, BIAS_STEPS = 64, 32  # to a unit, as stored in a byte


def steps(layer: Floats) -> Floats:
    return np.array([[BIAS_STEPS]] + [[WEIGHT_STEPS]] * (len(layer) - 1), np.float32)


def as_bytes(layer: Floats) -> Floats:
    return np.asarray(np.rint(layer * steps(layer)))


def flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])


def dense(layer: Floats, inputs: Floats) -> Floats:
    """Row 0 of a layer holds its biases."""
    outputs = flat(inputs) @ layer[1:]
    outputs += layer[0]
    return np.asarray(outputs.reshape(*inputs.shape[:-1], -1))


def back(weights: Floats, errors: Floats) -> Floats:
    return np.asarray((flat(errors) @ weights.T).reshape(*errors.shape[:-1], -1))


def gradient(errors: Floats, *inputs: Floats) -> Floats:
    ones = np.ones((*errors.shape[:-1], 1), np.float32)
    return np.vstack([flat(part).T @ flat(errors) for part in (ones, *inputs)])


def inside(values: Floats, least: float, most: float) -> Floats:
    return np.asarray((values > least) & (values < most))


def random_layers(sizes: list[int], random: np.random.Generator) -> list[Floats]:
    """Encoder, reset gates, update gates, candidate, decoder and scorer."""
    features, encoded, remembered, decoded, _ = sizes
    recurrent = [(encoded + remembered, remembered)] * 3
    shapes = [(features, encoded), *recurrent, (remembered, decoded), (decoded, len(SHAPE_NAMES))]
    return [random.normal(0, inputs**-0.5, (1 + inputs, outputs)).astype(np.float32) for inputs, outputs in shapes]


@dataclass
class Pass:
    """One run forwards, with all that is needed to go back."""

    layers: list[Floats]
    features: Floats
    encoded: Floats
    gates: Floats  # reset, update and candidate, on an axis before time
    memory: Floats  # before each frame, and after the last
    decoded: Floats
    chances: Floats


def forward(layers: list[Floats], features: Floats, first_memory: Floats) -> Pass:
    encoder, *recurrent, decoder, scorer = layers
    encoded = dense(encoder, features).clip(0, RELU_TOP)
    split = 1 + encoded.shape[-1]
    gates = np.stack([dense(layer[:split], encoded) for layer in recurrent])
    gates[:2] = gates[:2] / 4 + 0.5
    to_gates = np.stack([layer[split:] / 4 for layer in recurrent[:2]])
    memory = np.empty((len(features) + 1, *first_memory.shape), np.float32)
    memory[0] = first_memory
    for now, old in enumerate(memory[:-1]):
        both, candidate = gates[:2, now], gates[2, now]
        both += old @ to_gates
        np.minimum(np.maximum(both, 0, out=both), 1, out=both)
        candidate += (old * both[0]) @ recurrent[2][split:]
        np.minimum(np.maximum(candidate, -1, out=candidate), 1, out=candidate)
        memory[now + 1] = old + both[1] * (candidate - old)
    decoded = dense(decoder, memory[1:]).clip(0, RELU_TOP)
    chances = np.exp2(dense(scorer, decoded).clip(-32, 32))
    return Pass(layers, features, encoded, gates, memory, decoded, chances / chances.sum(-1, keepdims=True))


def back_through_time(run: Pass, memory_errors: Floats) -> Floats:
    """The errors of the reset gates, update gates and candidates, before their activations."""
    reset, update, candidate = run.gates
    old = run.memory[:-1]
    from_reset, from_update, from_candidate = (layer[-old.shape[-1] :].T.copy() for layer in run.layers[1:4])
    errors = np.empty_like(run.gates)  # each starts as its slope
    errors[0] = old * inside(reset, 0, 1) / 4
    errors[1] = (candidate - old) * inside(update, 0, 1) / 4
    errors[2] = update * inside(candidate, -1, 1)
    carried = np.zeros_like(old[0])
    for now in reversed(range(len(old))):
        carried += memory_errors[now]
        errors[1:, now] *= carried
        through = errors[2, now] @ from_candidate
        errors[0, now] *= through
        carried -= carried * update[now]
        carried += through * reset[now] + errors[0, now] @ from_reset + errors[1, now] @ from_update
    return errors


def backward(run: Pass, score_errors: Floats) -> list[Floats]:
    _, *recurrent, decoder, scorer = run.layers
    decoded_errors = back(scorer[1:], score_errors) * inside(run.decoded, 0, RELU_TOP)
    errors = back_through_time(run, back(decoder[1:], decoded_errors))
    split = 1 + run.encoded.shape[-1]
    encoded_errors = sum(back(layer[1:split], error) for layer, error in zip(recurrent, errors, strict=True))
    old = run.memory[:-1]
    return [
        gradient(encoded_errors * inside(run.encoded, 0, RELU_TOP), run.features),
        gradient(errors[0], run.encoded, old),
        gradient(errors[1], run.encoded, old),
        gradient(errors[2], run.encoded, old * run.gates[0]),
        gradient(decoded_errors, run.memory[1:]),
        gradient(score_errors, run.decoded),
    ]
