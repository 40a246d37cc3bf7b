"""Instrumental music to train on, from Debian's games and from a small synthesiser. docs/speech.md credits it."""

from pathlib import Path

import numpy as np
from phones import RATE_HZ, Pcm, Signal
from rooms import decibels, repeat_wave, unit
from sources import SHARE, TO_PCM, run

ALBUMS = ["games/singularity/music", "hyperrogue/music", "scummvm/drascula/audio"]
SYNTHESISED_S = 8


def excerpt(path: Path, seconds: int) -> Pcm:
    command = ["sox", "-R", str(path), *TO_PCM, "trim", "0", str(seconds), "remix", "-", "rate", "-m"]
    return np.trim_zeros(np.frombuffer(run(command), np.int16))


def instrument(random: np.random.Generator, step_s: float, key_hz: float, drum: bool) -> Signal:
    """Random notes of a pentatonic scale, struck or held, all in one tone of voice."""
    sound = np.zeros((SYNTHESISED_S + 2) * RATE_HZ)
    root_hz = key_hz * 2.0 ** random.integers(0, 4)
    harmonics = np.arange(1, 2 + random.integers(min(30, int(3500 / root_hz))))
    sizes = harmonics ** -random.uniform(0.7, 2.5) * decibels(random.normal(0, 4, len(harmonics))) + 0j
    sizes[1::2] *= random.choice([0, 1, 1])
    step_s *= random.choice([1, 1, 2, 4])
    seconds = np.arange(int(min(step_s * random.uniform(0.8, 3), 2) * RATE_HZ)) / RATE_HZ
    decay_s = random.uniform(0.02, 0.12) if drum else random.uniform(0.1, 1.5)
    envelope = np.exp(-seconds / decay_s) * np.minimum(np.minimum(seconds / 0.004, seconds[::-1] / 0.03), 1)
    if drum:
        thump = np.sin(2 * np.pi * random.uniform(45, 200) * (seconds + 0.03 * (1 - np.exp(-seconds / 0.02))))
        notes = [thump, np.diff(random.normal(size=len(seconds)), prepend=0) * random.uniform(0.05, 0.5)]
        notes.append(thump * 0.3 + random.normal(0, random.uniform(0.1, 0.6), len(seconds)))
    else:
        notes = [repeat_wave(sizes, np.full(len(seconds), root_hz * 2 ** (n / 12))) for n in (0, 2, 4, 7, 9, 12)]
    for start in (np.arange(0, SYNTHESISED_S, step_s) * RATE_HZ).astype(int):
        sound[start : start + len(seconds)] += notes[random.integers(len(notes))] * envelope * random.uniform(0.4, 1)
    return unit(sound[: SYNTHESISED_S * RATE_HZ])


def synthesised(random: np.random.Generator) -> Pcm:
    step_s, key_hz = random.uniform(0.12, 0.4), random.uniform(55, 110)
    parts = [instrument(random, step_s, key_hz, random.random() < 0.3) for _ in range(random.integers(1, 5))]
    sound = np.sum([part * decibels(random.uniform(-10, 0)) for part in parts], axis=0)
    return np.asarray(sound * (30000 / abs(sound).max())).astype(np.int16)


def training() -> list[Pcm]:
    """Each recording is listed many times, so that four scenes in five are of real music."""
    recorded = [excerpt(path, 100) for album in ALBUMS for path in sorted((SHARE / album).glob("*.ogg"))]
    random = np.random.default_rng(4)
    return recorded * 16 + [synthesised(random) for _ in range(4 * len(recorded))]
