"""Scores `swarmface lipsync` against phone timings, frame by frame, beside the best that loudness alone can do."""

import subprocess
import tempfile
import wave
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from phones import FRAME_MS, OPENINGS, RATE_HZ, SHAPE_NAMES, Floats, Pcm, Shapes, Speech

LOUDNESS_STEPS = 16


@dataclass
class Score:
    recalls: list[float]  # of each shape
    correlation: float  # of the opening

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.recalls))

    def __str__(self) -> str:
        each = " ".join(f"{name} {recall:.2f}" for name, recall in zip(SHAPE_NAMES, self.recalls, strict=True))
        return f"balanced accuracy {self.accuracy:.3f}, correlation {self.correlation:.3f} ({each})"


def score(truth: Shapes, shapes: Shapes, openings: Floats) -> Score:
    recalls = [float(np.mean(shapes[truth == shape] == shape)) for shape in range(len(SHAPE_NAMES))]
    return Score(recalls, float(np.corrcoef(OPENINGS[truth], openings)[0, 1]))


def lipsync(program: Path, pcm: Pcm) -> list[tuple[int, int]]:
    """The shape and opening of each frame."""
    with tempfile.NamedTemporaryFile() as file:
        with wave.open(file.name, "wb") as sound:
            sound.setparams((1, 2, RATE_HZ, 0, "NONE", ""))
            sound.writeframes(pcm.tobytes())
        table = subprocess.run([program, "lipsync", file.name], capture_output=True, text=True, check=True).stdout
    return [(SHAPE_NAMES.index(shape), int(opening)) for _, shape, opening in map(str.split, table.splitlines()[1:])]


def loudness(pcm: Pcm) -> Floats:
    """Of the 30 ms about each frame, relative to the loudest."""
    frame = RATE_HZ * FRAME_MS // 1000
    power = np.add.reduceat(pcm.astype(np.float64) ** 2, np.arange(0, len(pcm), frame))
    power = np.convolve(power, [1, 2, 1], "same")
    return np.asarray(power / power.max())


def score_loudness(truth: Shapes, levels: Floats) -> Score:
    """Gives each step of loudness the shape and opening that suit it best on this very speech."""
    steps = np.searchsorted(np.quantile(levels, np.arange(1, LOUDNESS_STEPS) / LOUDNESS_STEPS), levels)
    counts = np.zeros((LOUDNESS_STEPS, len(SHAPE_NAMES)))
    np.add.at(counts, (steps, truth), 1)
    shapes = (counts / counts.sum(0)).argmax(1)
    openings = counts @ OPENINGS / np.maximum(counts.sum(1), 1)
    return score(truth, shapes[steps], openings[steps])


def report(name: str, program: Path, speech: list[Speech]) -> tuple[Score, Score]:
    """Prints and returns the scores of the program and of loudness. A frame's truth is the phone at its middle."""
    truths = [one.shapes[FRAME_MS // 2 :: FRAME_MS] for one in speech]
    pairs = list(zip(speech, truths, strict=True))
    found = np.concatenate([lipsync(program, one.pcm)[: len(truth)] for one, truth in pairs])
    levels = np.concatenate([loudness(one.pcm)[: len(truth)] for one, truth in pairs])
    truth = np.concatenate(truths)
    ours, baseline = score(truth, found[:, 0], found[:, 1]), score_loudness(truth, levels)
    print(f"{name}, {len(truth) * FRAME_MS / 1000:.0f} s\n  lip-sync: {ours}\n  loudness: {baseline}")
    return ours, baseline
