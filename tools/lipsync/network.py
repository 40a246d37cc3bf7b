"""The network of voice_network.c in floating point, with its gradients. Arrays run scene, time, value."""

import ctypes
import functools
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from phones import MUSIC, OPENINGS, Floats

WEIGHT_STEPS, BIAS_STEPS = 64, 32  # to a unit, as stored in a byte
CLASS_OPENINGS = np.append(OPENINGS / 100, np.float32(0))
SCENES = 8  # side by side, as in passes.c


def steps(layer: Floats) -> Floats:
    return np.array([[BIAS_STEPS]] + [[WEIGHT_STEPS]] * (len(layer) - 1), np.float32)


def as_bytes(layer: Floats) -> Floats:
    return np.asarray(np.rint(layer * steps(layer)))


def random_layers(sizes: list[int], random: np.random.Generator) -> list[Floats]:
    """Encoder, gates and candidates of each recurrent layer, decoder and scorer. Row 0 holds the biases."""
    features, encoded, first, second, decoded, _ = sizes
    recurrent = [(encoded + first, first)] * 2 + [(first + second, second)] * 2
    shapes = [(features, encoded), *recurrent, (first + second, decoded), (decoded, MUSIC + 1)]
    return [random.normal(0, inputs**-0.5, (1 + inputs, outputs)).astype(np.float32) for inputs, outputs in shapes]


@functools.cache
def passes() -> ctypes.CDLL:
    """In C, they are several times quicker than in NumPy."""
    with tempfile.TemporaryDirectory() as folder:
        flags = "-O3 -march=native -ffinite-math-only -fno-signed-zeros -fno-trapping-math -shared -fPIC".split()
        subprocess.run(["cc", *flags, Path(__file__).with_name("passes.c"), "-o", f"{folder}/passes.so"], check=True)
        return ctypes.CDLL(f"{folder}/passes.so")


def score_errors(chances: Floats, truths: Floats, opening_weight: float) -> Floats:
    """These arrays run class, scene, time."""
    openings = CLASS_OPENINGS[:, None, None]
    importance = truths.sum(0)
    opening = (openings * chances).sum(0)
    miss = opening - (openings * truths).sum(0) / np.maximum(importance, 1e-9)
    pull = np.float32(2 * np.log(2) * opening_weight) * miss * (openings - opening)
    return np.asarray(chances * (importance + pull) - truths)


def run(
    layers: list[Floats], features: Floats, memory: Floats, truths: Floats, opening_weight: float
) -> tuple[Floats, list[Floats]]:
    """The chances, and the gradients of the loss. Moves the memory on.

    The loss is the cross entropy in bits, in which a truth counts for as much as its values sum to, plus the weighted
    square of the opening's error. The scenes are a multiple of SCENES, with at most 512 frames.
    """
    joined = [layers[0], np.hstack(layers[1:3]), np.hstack(layers[3:5]), *layers[5:]]
    flat = np.concatenate([layer.ravel() for layer in joined], dtype=np.float32)
    passes().pass_start(flat.ctypes)
    frames = features.shape[1]
    features = np.ascontiguousarray(features, np.float32)
    chances = np.empty_like(truths)
    scores = np.empty((MUSIC + 1, SCENES, frames), np.float32)
    for first in range(0, len(features), SCENES):
        passes().pass_forward(frames, features[first].ctypes, memory[first].ctypes, scores.ctypes)
        np.exp2(scores, out=scores)
        scores /= scores.sum(0)
        chances[first : first + SCENES] = scores.transpose(1, 2, 0)
        errors = score_errors(scores, truths[first : first + SCENES].transpose(2, 0, 1).copy(), opening_weight)
        passes().pass_backward(frames, errors.ctypes)
    passes().pass_finish(flat.ctypes)
    parts = np.split(flat, np.cumsum([layer.size for layer in joined[:-1]]))
    encoder, one, other, *rest = (part.reshape(layer.shape) for part, layer in zip(parts, joined, strict=True))
    return chances, [encoder, *np.hsplit(one, 2), *np.hsplit(other, 2), *rest]
