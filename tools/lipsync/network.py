"""The network of voice_network.c in floating point, with its gradients. Arrays run time, scene, value."""

import numpy as np
from phones import MUSIC, Floats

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
    errors = flat(errors)
    return np.vstack([np.ones(len(errors), np.float32) @ errors, *(flat(part).T @ errors for part in inputs)])


def clamped(values: Floats, least: float, most: float) -> Floats:
    """In place, which is several times quicker than `clip`."""
    return np.asarray(np.minimum(np.maximum(values, least, out=values), most, out=values))


def inside(values: Floats, least: float, most: float) -> Floats:
    return np.asarray((values > least) & (values < most))


def random_layers(sizes: list[int], random: np.random.Generator) -> list[Floats]:
    """Encoder, gates and candidates of each recurrent layer, decoder and scorer."""
    features, encoded, first, second, decoded, _ = sizes
    recurrent = [(encoded + first, first)] * 2 + [(first + second, second)] * 2
    shapes = [(features, encoded), *recurrent, (first + second, decoded), (decoded, MUSIC + 1)]
    return [random.normal(0, inputs**-0.5, (1 + inputs, outputs)).astype(np.float32) for inputs, outputs in shapes]


class Recurrence:
    """One recurrent layer's run forwards. Gates, from 0 to 1, and candidates, from -1 to 1, share a first axis."""

    def __init__(self, layers: list[Floats], inputs: Floats, first_cells: Floats) -> None:
        split = 1 + inputs.shape[-1]
        self.inputs = inputs
        self.weights = np.stack([layers[0] / 4, layers[1] / 2])
        self.weights[0, 0] += 0.5
        self.aims = np.empty((2, len(inputs), *first_cells.shape), np.float32)
        for aim, weights in zip(self.aims, self.weights, strict=True):
            np.matmul(flat(inputs), weights[1:split], out=flat(aim))
            aim += np.broadcast_to(weights[0], first_cells.shape).copy()
        self.cells = np.empty((len(inputs) + 1, *first_cells.shape), np.float32)  # before each frame, and at the end
        self.cells[0] = first_cells
        to_gates, to_candidates = self.weights[:, split:]
        for old, new, gate, candidate in zip(self.cells, self.cells[1:], *self.aims, strict=False):
            gate += old @ to_gates
            candidate += old @ to_candidates
            clamped(gate, 0, 1)
            clamped(candidate, -1, 1)
            np.add(old, gate * (candidate - old), out=new)

    def backward(self, cell_errors: Floats) -> tuple[Floats, list[Floats]]:
        """The errors of the inputs, and the gradients of the two layers."""
        gates, candidates = self.aims
        old = self.cells[:-1]
        split = 1 + self.inputs.shape[-1]
        from_gates, from_candidates = (weights[split:].T.copy() for weights in self.weights)
        errors = (candidates - old) * inside(gates, 0, 1), gates * inside(candidates, -1, 1)  # slopes, at first
        carried = np.zeros_like(old[0])
        for now in reversed(range(len(old))):
            carried += cell_errors[now]
            errors[0][now] *= carried
            errors[1][now] *= carried
            carried -= carried * gates[now]
            carried += errors[0][now] @ from_gates
            carried += errors[1][now] @ from_candidates
        input_errors = back(self.weights[0, 1:split], errors[0]) + back(self.weights[1, 1:split], errors[1])
        return input_errors, [gradient(errors[0], self.inputs, old) / 4, gradient(errors[1], self.inputs, old) / 2]


class Pass:
    """One run forwards, with all that is needed to go back."""

    def __init__(self, layers: list[Floats], features: Floats, memory: Floats) -> None:
        self.layers, self.features = layers, features
        count = layers[1].shape[1]
        self.first = Recurrence(layers[1:3], clamped(dense(layers[0], features), 0, RELU_TOP), memory[:, :count])
        self.second = Recurrence(layers[3:5], self.first.cells[1:], memory[:, count:])
        self.cells = np.concatenate([self.first.cells[1:], self.second.cells[1:]], -1)
        self.decoded = clamped(dense(layers[5], self.cells), 0, RELU_TOP)
        odds = np.exp2(clamped(dense(layers[6], self.decoded), -32, 32))
        self.chances: Floats = odds / (odds @ np.ones((odds.shape[-1], 1), np.float32))

    def backward(self, score_errors: Floats) -> list[Floats]:
        decoder, scorer = self.layers[5:]
        split = 1 + self.layers[1].shape[1]
        decoded_errors = back(scorer[1:], score_errors) * inside(self.decoded, 0, RELU_TOP)
        first_errors, second = self.second.backward(back(decoder[split:], decoded_errors))
        encoded_errors, first = self.first.backward(first_errors + back(decoder[1:split], decoded_errors))
        return [
            gradient(encoded_errors * inside(self.first.inputs, 0, RELU_TOP), self.features),
            *first,
            *second,
            gradient(decoded_errors, self.cells),
            gradient(score_errors, self.decoded),
        ]
