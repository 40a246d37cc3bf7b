"""Makes clean speech sound as it does in use: other throats, rooms, microphones, noise and volumes."""

import numpy as np
from numpy.typing import NDArray
from phones import FRAME_MS, MUSIC, RATE_HZ, Pcm, Shapes, Signal, Speech

FRAMES = 512
MILLISECONDS = FRAMES * FRAME_MS
PER_MS = RATE_HZ // 1000
SAMPLES = MILLISECONDS * PER_MS
HERTZ = np.fft.rfftfreq(SAMPLES, 1 / RATE_HZ)
# Playing this much speech in the time of one scene shifts its pitch and formants. The transform is quick at each.
SOURCE_MS = [4320, 4500, 4608, 4800, 4860, 5000, 5120, 5120, 5120, 5184, 5400, 5600, 5760, 6000, 6144]


def decibels(amount: float | Signal) -> Signal:
    return np.asarray(10 ** (amount / 20))


def unit(signal: Signal) -> Signal:
    return np.asarray(signal / (np.sqrt(np.mean(signal**2)) + 1e-9))


def repeat_wave(harmonics: NDArray[np.complex128], hertz: Signal) -> Signal:
    """A tone with these harmonics, the first being its pitch, which is given for each sample."""
    points = 8192
    wave = np.fft.irfft(np.concatenate([[0], harmonics]), points)
    return np.asarray(wave[(np.cumsum(hertz) * (points / RATE_HZ)).astype(int) % points])


def to_scene_length(sound: Signal) -> NDArray[np.complex128]:
    """The spectrum of the sound when it is played faster or slower, to fill a scene."""
    spectrum = np.zeros(len(HERTZ), np.complex128)
    heard = np.fft.rfft(sound)[: len(HERTZ)]
    spectrum[: len(heard)] = heard
    return spectrum


class Rooms:
    def __init__(self, seed: int, tunes: list[Pcm], variety: int = 600) -> None:
        self.tunes = tunes
        self.random = np.random.default_rng(seed)
        self.microphones = [self.microphone() for _ in range(variety)]
        self.echoes = [np.fft.rfft(self.echo(), SAMPLES).astype(np.complex64) for _ in range(variety // 2)]
        self.noises = [self.noise().astype(np.float32) for _ in range(variety)]

    def chance(self, probability: float) -> bool:
        return bool(self.random.random() < probability)

    def pick(self, count: int) -> int:
        return int(self.random.integers(count))

    def colour(self, ripple_db: float, tilt_db: float) -> Signal:
        """A random frequency response, whose tilt is in dB an octave."""
        knots = np.geomspace(60, 8000, self.random.integers(5, 14))
        gains = self.random.normal(0, ripple_db, len(knots)) + tilt_db * np.log2(knots / 700)
        return decibels(np.interp(HERTZ, knots, gains))

    def microphone(self) -> Signal:
        response = self.colour(self.random.uniform(0, 5), self.random.normal(0, 1.6))
        if self.chance(0.35):
            response /= np.sqrt(1 + (self.random.uniform(60, 380) / (HERTZ + 1)) ** 6)
        if self.chance(0.15):  # a telephone
            response /= np.sqrt(1 + (HERTZ / self.random.uniform(3100, 3900)) ** 60)
        return response

    def echo(self) -> Signal:
        seconds = np.arange(RATE_HZ // 2) / RATE_HZ
        tail = self.random.normal(size=len(seconds)) * decibels(-60 * seconds / self.random.uniform(0.1, 0.7))
        tail[: self.random.integers(16, 160)] = 0
        tail *= decibels(self.random.uniform(-20, 1)) / np.linalg.norm(tail)
        tail[0] = 1
        return np.asarray(tail)

    def wander(self, depth_db: float, points: int) -> Signal:
        gains = decibels(self.random.normal(0, depth_db, points))
        return np.repeat(np.interp(np.linspace(0, points - 1, MILLISECONDS), np.arange(points), gains), PER_MS)

    def hum(self) -> Signal:
        """Of the mains, from a pure tone to a buzz, or of a motor."""
        mains = self.chance(0.85)
        hertz = self.random.choice([50, 60, 50, 60, 100, 120]) if mains else self.random.uniform(70, 300)
        harmonics = np.arange(1, 2 + self.pick(int(7000 / hertz) if mains and self.chance(0.6) else 7))
        sizes = harmonics ** -self.random.uniform(0, 2) * decibels(self.random.normal(0, self.pick(6), len(harmonics)))
        sizes[1::2] *= self.random.choice([0, 0.2, 1, 1])
        turns = np.exp(2j * np.pi * self.random.random(len(sizes)) * self.pick(2))
        hertz *= 1 + self.random.normal(0, 0.002) * self.pick(2)
        return unit(repeat_wave(sizes * turns, np.full(SAMPLES, hertz)))

    def noise(self) -> Signal:
        colour = self.colour(self.random.uniform(0, 6), self.random.uniform(-7, 1.5))
        noise = unit(np.fft.irfft(np.fft.rfft(self.random.normal(size=SAMPLES)) * colour))
        if self.chance(0.25):
            noise = self.hum() + noise * decibels(self.random.uniform(-80, 0))
        return unit(noise * self.wander(self.random.choice([0, 0, 1, 3]), self.random.integers(2, 30)))

    def any_noise(self) -> Signal:
        return self.noises[self.pick(len(self.noises))][:: self.random.choice([1, -1])].astype(np.float64)

    def talk(self, speaker: list[Speech], length_ms: int) -> tuple[Signal, Shapes]:
        """Utterances with pauses between them. Some scenes start in the middle of a word."""
        sound = np.zeros(length_ms * PER_MS)
        shapes = np.zeros(length_ms, np.uint8)
        at = self.pick(1500) if self.chance(0.25) else 0
        index = 0
        while at < length_ms:
            # In a cast, a recording is often in the same voice as the one before it.
            index = (index + 1) % len(speaker) if index and self.chance(0.8) else self.pick(len(speaker))
            speech = speaker[index]
            start = self.pick(len(speech.shapes) * 2 // 3) if at == 0 and self.chance(0.4) else 0
            part = speech.shapes[start : start + length_ms - at]
            shapes[at : at + len(part)] = part
            pcm = speech.pcm[start * PER_MS : (start + len(part)) * PER_MS]
            sound[at * PER_MS : (at + len(part)) * PER_MS] = pcm * decibels(self.random.normal(0, 3))
            at += len(part) + int(self.random.exponential(150))
        return unit(sound), shapes

    def add_breaths_and_clicks(self, sound: Signal, shapes: Shapes) -> None:
        for _ in range(8):
            length_ms = self.random.integers(150, 450) if self.chance(0.6) else self.random.integers(3, 30)
            at = self.pick(MILLISECONDS - length_ms)
            if not shapes[at : at + length_ms].any():
                count = length_ms * PER_MS
                burst = (
                    self.noises[self.pick(len(self.noises))][:count]
                    * np.hanning(count)
                    * decibels(self.random.uniform(-42, -16))
                )
                sound[at * PER_MS : at * PER_MS + count] += burst

    def tune(self, length_ms: int) -> Signal:
        pcm = self.tunes[self.pick(len(self.tunes))]
        start = self.pick(len(pcm) - length_ms * PER_MS)
        sound = unit(pcm[start : start + length_ms * PER_MS].astype(np.float64))
        if self.chance(0.15):  # as dense as rock, which is nearly noise
            other = self.tune(length_ms)
            sound = unit(sound * 0.6 + np.clip(np.diff(other, prepend=0) * 60 + other * 10, -1, 1))
        return sound

    def add_music(self, sound: Signal, shapes: Shapes) -> None:
        """Quietly, under the speech. It may play alone and louder first, as on the radio."""
        gains = np.full(len(sound), decibels(-self.random.uniform(9, 28)))
        if self.chance(0.3):
            alone_ms = self.pick(len(shapes) * 2 // 3)
            sound[: alone_ms * PER_MS] = shapes[:alone_ms] = 0
            gains[: alone_ms * PER_MS] = decibels(-self.random.uniform(0, 12))
        sound += self.tune(len(shapes)) * gains
        shapes[shapes == 0] = MUSIC

    def play(self, sound: Signal, shapes: Shapes, clean: bool, narrow: bool) -> tuple[Signal, Shapes]:
        """At the speed that fills a scene, through a room and a microphone."""
        shapes = shapes[np.arange(MILLISECONDS) * len(shapes) // MILLISECONDS]
        spectrum = to_scene_length(sound) * self.microphones[self.pick(len(self.microphones))]
        if narrow:  # sampled at 8 kHz, or at less, or heard over a radio
            spectrum[HERTZ > (3800 if self.chance(0.55) else self.random.uniform(2500, 3900))] = 0
        if not clean and self.chance(0.45):
            spectrum *= self.echoes[self.pick(len(self.echoes))]
        sound = unit(np.fft.irfft(spectrum)) * self.wander(2, 20)
        if self.chance(0.1):  # an overdriven amplifier
            sound = np.clip(sound, *np.array([-1, 1]) * self.random.uniform(1.5, 5))
        if not clean:
            self.add_breaths_and_clicks(sound, shapes)
            sound += self.any_noise() * decibels(-self.random.uniform(10, 48))
        return sound, shapes

    def speech_or_music(self, speaker: list[Speech], narrow: bool) -> tuple[Signal, Shapes]:
        length_ms = SOURCE_MS[self.pick(len(SOURCE_MS))]
        if self.chance(0.17):
            return self.play(self.tune(length_ms), np.full(length_ms, MUSIC, np.uint8), self.chance(0.6), narrow)
        sound, shapes = self.talk(speaker, length_ms)
        with_music = self.chance(0.13)
        if with_music:
            self.add_music(sound, shapes)
        return self.play(sound, shapes, self.chance(0.6 if with_music else 0.25), narrow)

    def no_speech(self) -> tuple[Signal, Shapes]:
        sound = self.any_noise() if self.chance(0.7) else self.random.normal(size=SAMPLES)
        if self.chance(0.15):  # a beep
            tone = np.sin(np.arange(SAMPLES) * (2 * np.pi * 50 * 60 ** self.random.random() / RATE_HZ))
            sound = tone + sound * decibels(self.random.uniform(-90, -20))
        if self.chance(0.5):  # switched on or turned up part of the way through
            sound[: self.pick(SAMPLES)] *= decibels(self.random.uniform(-80, -5))
        return sound, np.zeros(MILLISECONDS, np.uint8)

    def sudden_hum(self) -> tuple[Signal, Shapes]:
        """An amplifier is switched on. Muffled, its buzz differs from a sung vowel only in having no formants."""
        hertz = self.random.choice([50, 60, 100, 120]) * (1 + self.random.normal(0, 0.002) * self.pick(2))
        harmonics = np.arange(1, 7900 // hertz)
        sizes = harmonics ** -self.random.uniform(0.6, 1.6)
        sizes *= decibels(self.random.normal(0, self.pick(3), len(sizes)))
        sizes[1::2] *= self.random.choice([0, 0, 0.2, 1, 1])
        sizes /= np.sqrt(1 + (harmonics * hertz / (250 * 16 ** self.random.random())) ** (2 + 2 * self.pick(3)))
        turns = 1j if self.chance(0.6) else np.exp(2j * np.pi * self.random.random(len(sizes)))
        sound = unit(repeat_wave(sizes * turns, np.full(SAMPLES, hertz)))
        sound += self.any_noise() * decibels(self.random.uniform(-70, -25)) * self.pick(2)
        sound[: self.pick(SAMPLES // 2)] = 0
        if self.chance(0.3):
            sound[SAMPLES - self.pick(SAMPLES // 3) :] = 0
        sound += self.any_noise() * decibels(self.random.uniform(-90, -30)) * self.pick(2)
        return sound, np.zeros(MILLISECONDS, np.uint8)

    def scene(self, speaker: list[Speech]) -> tuple[Pcm, int, Shapes]:
        """The sound, its rate, and its labels."""
        narrow = self.chance(0.3)
        if self.chance(0.1):
            sound, shapes = self.sudden_hum() if self.chance(0.45) else self.no_speech()
        else:
            sound, shapes = self.speech_or_music(speaker, narrow)
        stride = 2 if narrow and self.chance(0.7) else 1
        sound = sound[::stride] * (32768 * decibels(self.random.uniform(-56, -16)))
        return np.clip(np.rint(sound), -32768, 32767).astype(np.int16), RATE_HZ // stride, shapes
