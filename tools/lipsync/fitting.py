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
OPENING_WEIGHT = 4  # of the squared error of the opening, beside the cross entropy of the shapes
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
        features = scenes.features[chosen]
        shapes = scenes.shapes[chosen]
        for at in range(0, FRAMES, BATCH_FRAMES):
            part = np.s_[:, at : at + BATCH_FRAMES]
            yield at == 0, features[part] * np.float32(1 / FEATURE_ONE), shapes[part]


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
    limits = [np.ones_like(layer) * 127 / network.steps(layer) for layer in layers]
    truths = weighted_truths(scenes.shapes)
    memory = np.zeros((BATCH_SCENES, sizes[2] + sizes[3]), np.float32)
    losses = []
    for step, (fresh, features, shapes) in zip(steps or range(step_count), batches(scenes, random), strict=False):
        done = step / step_count
        used = [network.as_bytes(layer) / network.steps(layer) for layer in layers] if done > ROUNDED_FROM else layers
        if fresh:  # the rest go on from their last scene, and so learn to follow one sound with another
            memory[::2] = 0
        truth = truths.take(shapes, 0)
        chances, gradients = network.run(used, features, memory, truth, OPENING_WEIGHT)
        rate = LEARNING_RATE * min(1, step / 50, (1 - done) / SLOWING)
        for layer, velocity, gradient, limit in zip(layers, velocities, gradients, limits, strict=True):
            velocity *= MOMENTUM
            velocity += gradient
            layer -= rate * (orthogonal(gradient + MOMENTUM * velocity) + DECAY * layer)
            np.maximum(np.minimum(layer, limit, out=layer), -limit, out=layer)
        losses.append(-float((truth * np.log(chances)).sum() / truth.sum()))
        if len(losses) == step_count // 10:
            print(f"{done:4.0%} loss {np.mean(losses):.4f}", flush=True)
            losses.clear()
    return layers
