"""Fits the network to scenes of speech."""

from collections.abc import Iterator
from dataclasses import dataclass

import network
import numpy as np
from front_end import FEATURE_ONE, FrontEnd, targets
from phones import MUSIC, Floats, Pcm, Shapes, Speech
from rooms import FRAMES, Rooms

BATCH_SCENES = 64
BATCH_FRAMES = 64  # gradients stop here; the memory goes on
LEARNING_RATE = 0.012
SLOWING = 0.75  # the last part of the training, over which that rate falls to nothing
DECAY = 0.01
MOMENTUM = 0.9
ROUNDED_FROM = 0.85  # the part of the training after which the weights are used as they will be stored
REST_SHARE = 0.68  # of the rest is pauses in speech; the remainder is scenes of noise, which are easy
BALANCE = 0.95  # 1 would count all shapes alike, however rare


@dataclass
class Scenes:
    features: Pcm  # scene, time, feature
    shapes: Shapes

    def __add__(self, more: "Scenes") -> "Scenes":
        return Scenes(np.concatenate([self.features, more.features]), np.concatenate([self.shapes, more.shapes]))


def make_scenes(
    rooms: Rooms, speakers: list[list[Speech]], shares: list[float], count: int, front_end: FrontEnd
) -> Scenes:
    scenes = Scenes(np.empty((count, FRAMES, front_end.sizes[0]), np.int16), np.empty((count, FRAMES), np.uint8))
    for index, speaker in enumerate(rooms.random.choice(len(speakers), count, p=np.divide(shares, sum(shares)))):
        pcm, rate_hz, shapes = rooms.scene(speakers[speaker])
        scenes.features[index] = front_end.features(pcm, rate_hz)
        scenes.shapes[index] = targets(shapes)
    return scenes


def batches(scenes: Scenes, random: np.random.Generator) -> Iterator[tuple[bool, Floats, Shapes]]:
    """Whether the batch starts new scenes, its features, and its shapes."""
    while True:
        chosen = random.integers(len(scenes.shapes), size=BATCH_SCENES)
        features = scenes.features[chosen].swapaxes(0, 1).astype(np.float32, order="C") / FEATURE_ONE
        shapes = scenes.shapes[chosen].T
        for at in range(0, FRAMES, BATCH_FRAMES):
            yield at == 0, features[at : at + BATCH_FRAMES], shapes[at : at + BATCH_FRAMES]


def weighted_truths(shapes: Shapes) -> Floats:
    """For each label, a row that holds its importance in its own column."""
    counts = np.bincount(shapes[:2000].ravel(), minlength=MUSIC + 1).astype(np.float64)
    counts[0] = counts[MUSIC] = counts[0] * REST_SHARE  # neither moves the mouth, so they matter alike
    return np.diag((counts.mean() / counts) ** BALANCE).astype(np.float32)


def orthogonal(matrix: Floats) -> Floats:
    """The same directions, all at about one strength. Steps of this kind (Muon) train small networks quickly."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * square @ square - 4.775 * square)
    return matrix


def fit(
    scenes: Scenes, sizes: list[int], step_count: int, steps: range | None = None, layers: list[Floats] | None = None
) -> list[Floats]:
    """Takes all of the steps from random weights, or only some of them from the layers given."""
    random = np.random.default_rng(2)
    fresh_layers = network.random_layers(sizes, random)
    layers = layers or fresh_layers
    velocities = [np.zeros_like(layer) for layer in layers]
    truths = weighted_truths(scenes.shapes)
    importances = truths.sum(-1, keepdims=True)
    memory = np.zeros((BATCH_SCENES, sizes[2] + sizes[3]), np.float32)
    losses = []
    for step, (fresh, features, shapes) in zip(steps or range(step_count), batches(scenes, random), strict=False):
        done = step / step_count
        used = [network.as_bytes(layer) / network.steps(layer) for layer in layers] if done > ROUNDED_FROM else layers
        if fresh:  # the rest go on from their last scene, and so learn to follow one sound with another
            memory[::2] = 0
        run = network.Pass(used, features, memory)
        memory = run.cells[-1].copy()
        truth = truths[shapes]
        gradients = run.backward(run.chances * importances[shapes] - truth)
        rate = LEARNING_RATE * min(1, step / 50, (1 - done) / SLOWING)
        for layer, velocity, gradient in zip(layers, velocities, gradients, strict=True):
            velocity *= MOMENTUM
            velocity += gradient
            layer -= rate * (orthogonal(gradient + MOMENTUM * velocity) + DECAY * layer)
            np.clip(layer, -127 / network.steps(layer), 127 / network.steps(layer), out=layer)
        losses.append(-float((truth * np.log(run.chances)).sum() / truth.sum()))
        if len(losses) == step_count // 10:
            print(f"{done:4.0%} loss {np.mean(losses):.4f}", flush=True)
            losses.clear()
    return layers
