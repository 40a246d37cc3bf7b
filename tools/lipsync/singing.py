"""Long sung vowels, made by passing a buzz through resonances. No recorded speech holds one for long enough."""

import numpy as np
from phones import RATE_HZ, Signal, Speech, labelled
from rooms import PER_MS, decibels, repeat_wave

# The first three formants of a man's vowels, in Hz.
FORMANTS = {
    "AA": (730, 1120, 2500),
    "AH": (650, 1250, 2500),
    "AE": (690, 1650, 2450),
    "EH": (550, 1800, 2500),
    "IY": (290, 2250, 2950),
    "OW": (480, 840, 2500),
    "UW": (320, 820, 2300),
}


def pitches(random: np.random.Generator, hertz: float, seconds: Signal) -> Signal:
    """Steady, wavering or with vibrato, and sometimes sliding to a second note."""
    vibrato = np.sin(2 * np.pi * random.uniform(4.5, 7) * seconds) * random.choice([0, 1, 1]) * random.uniform(0, 0.04)
    knots = np.arange(0, seconds[-1] + 0.1, 0.08)
    waver = np.interp(seconds, knots, random.normal(0, random.choice([0, 0.002, 0.006]), len(knots)))
    slide = np.interp(seconds - random.uniform(0, 6), [0, 0.12], [0, random.uniform(-0.25, 0.15)])
    return np.asarray(hertz * (1 + vibrato + waver + slide))


def note(random: np.random.Generator, droning: bool = False) -> Speech:
    vowel = str(random.choice([*FORMANTS, "AA", "AA"]))
    height = random.random() * (0.45 if droning else 1)  # from a bass to a soprano, whose throat is shorter
    hertz = 90 * 4.6**height
    formants = np.array([*FORMANTS[vowel], 3400, 4400]) * (0.95 + 0.25 * height) * random.normal(1, 0.04, 5)
    harmonics = np.arange(1, 6500 // hertz) * hertz
    response = (harmonics / hertz) ** -random.uniform(0, 1.6) + 0j
    for formant in formants[: random.integers(3, 6)]:
        width = random.uniform(45, 110) + formant / 50
        response /= 1 - (harmonics / formant) ** 2 + 1j * harmonics * width / formant**2
    length_ms, pause_ms = int(random.uniform(500, 6000)), int(random.choice([0, 1, 1]) * random.uniform(0, 500))
    seconds = np.arange(length_ms * PER_MS) / RATE_HZ
    sound = repeat_wave(response, np.full(len(seconds), hertz) if droning else pitches(random, hertz, seconds))
    sound = sound / sound.std() + random.normal(size=len(sound)) * decibels(random.uniform(-75, -35))
    sound *= np.minimum(np.minimum(seconds, seconds[::-1]) / random.uniform(0.005, 0.08), 1)
    pcm = np.pad(sound * 3000, (pause_ms * PER_MS, 0)).astype(np.int16)
    return labelled(pcm, [("SIL", pause_ms), (vowel, pause_ms + length_ms)])


def vowels() -> list[Speech]:
    random = np.random.default_rng(3)
    return [note(random) for _ in range(900)]


def drones() -> list[Speech]:
    """Low and dead steady, so that only their formants tell them from hum."""
    random = np.random.default_rng(4)
    return [note(random, droning=True) for _ in range(400)]
