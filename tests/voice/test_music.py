"""Music, speech over music, and song. Nothing was trained or tuned on these artists."""

import os
import wave
from pathlib import Path

import held_out
import numpy as np
import pytest
import scoring
from phones import FRAME_MS, OPENINGS, RATE_HZ
from sources import SHARE, read_sound, run

TRACKS = sorted((SHARE / "asterisk/moh").glob("*.wav"))
SPEECH = np.dtype([("blend", "u1", 5), ("level", "u1"), ("stress", "u1"), ("music", "u1"), ("beat", "u1")])
DROP = 0.02


def listen(pcm, rate_hz=RATE_HZ):
    program = Path(os.environ["SWARM_BUILD_DIR"], "tests/voice/voice_listen")
    padded = np.pad(np.clip(pcm, -32768, 32767).astype(np.int16), (0, rate_hz * 6 // 100))
    return np.frombuffer(run([program, str(rate_hz)], padded.tobytes()), SPEECH)


def openings(frames):
    return frames["blend"] @ OPENINGS / 255


def beats_ms(frames):
    return (np.flatnonzero(np.diff(frames["beat"].astype(int)) < 0) + 1) * FRAME_MS


@pytest.fixture(scope="module")
def speech():
    return held_out.real()


@pytest.fixture(scope="module")
def tracks():
    """Each track at its own 8 kHz, and what is heard in it."""
    heard = {}
    for path in TRACKS:
        with wave.open(str(path)) as file:
            pcm = np.frombuffer(file.readframes(file.getnframes()), np.int16)
        heard[path.stem] = pcm, listen(pcm, 8000)
    assert len(heard) == 5
    return heard


def test_music_makes_it_dance_and_not_chew(tracks, published):
    chewing = [np.mean(openings(frames) > 25) for _, frames in tracks.values()]
    dancing = [np.mean(frames["music"] >= 128) for _, frames in tracks.values()]
    print("\nopen:", np.round(chewing, 3), "dancing:", np.round(dancing, 3))
    assert max(chewing) < min(published("Music: the mouth")[-1] / 100 + DROP, 0.2)
    assert min(dancing) > published("Music: the face")[0] / 100 - DROP


def test_beats_in_real_music_fall_where_notes_start(tracks):
    """Judged by a plain measure of new sound that the core does not use. Beats at random would score 1."""
    scores = []
    for pcm, frames in tracks.values():
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(pcm[: 60 * 8000], 128), 256)[::80]
        sizes = abs(np.fft.rfft(windows * np.hanning(256)))
        fresh = np.convolve(np.maximum(np.diff(sizes, axis=0), 0).sum(1), np.ones(5), "same")
        beats = beats_ms(frames[: len(fresh)]) // FRAME_MS
        scores.append(fresh[beats].mean() / fresh.mean())
    print("\nnew sound on the beat:", np.round(scores, 2))
    assert min(scores) > 1.1
    assert np.mean(scores) > 1.4


@pytest.mark.parametrize("tempo", [80, 97, 120, 133, 150])
def test_the_beat_of_a_drummer_is_found(tempo):
    random = np.random.default_rng(1)
    seconds = np.arange(3000) / RATE_HZ
    kick = np.sin(2 * np.pi * 60 * (seconds + 0.03 * (1 - np.exp(-seconds / 0.02)))) * np.exp(-seconds / 0.06)
    snare = random.normal(0, 0.4, len(seconds)) * np.exp(-seconds / 0.04)
    hat = np.diff(random.normal(0, 0.1, len(seconds) + 1)) * np.exp(-seconds / 0.02)
    beat_ms = 60000 / tempo
    sound = np.zeros(16 * RATE_HZ)
    for index, at_ms in enumerate(np.arange(0, 15500, beat_ms / 2)):
        sound[int(at_ms * 16) :][: len(seconds)] += hat + [kick, 0, snare, 0][index % 4]
    frames = listen(sound * 10000)[:1500]
    found = beats_ms(frames)
    found = found[found > 5000]
    assert len(found) == pytest.approx(10000 / beat_ms, abs=1)
    assert abs((found + beat_ms / 2) % beat_ms - beat_ms / 2).max() <= 35
    assert np.diff(frames["beat"]).max() <= 11  # it neither jumps nor goes back
    assert frames["music"][500:].min() >= 128


def score(speech, heard):
    truths = [one.shapes[FRAME_MS // 2 :: FRAME_MS] for one in speech]
    frames = np.concatenate([part[: len(truth)] for part, truth in zip(heard, truths, strict=True)])
    return scoring.score(np.concatenate(truths), frames["blend"].argmax(1), openings(frames))


def test_speech_does_not_make_it_dance(speech):
    everyone = [*speech, *held_out.validation()]
    assert listen(np.concatenate([one.pcm for one in everyone]))["music"].max() < 64


def test_speech_over_quiet_music_moves_the_lips(speech, published):
    """The music plays alone for 3 s first, so that the face is dancing when the speech starts."""
    tunes = [read_sound(path)[20 * RATE_HZ : 40 * RATE_HZ].astype(float) for path in TRACKS]
    heard = []
    for index, one in enumerate(speech):
        voice = np.pad(one.pcm, (3 * RATE_HZ, 0))
        tune = tunes[index % len(tunes)][: len(voice)]
        heard.append(listen(voice + tune * (one.pcm.std() / tune.std() * 10 ** (-15 / 20)))[300:])
    found = score(speech, heard)
    print("\nover music:", found)
    accuracy, correlation = published("Test speakers' words")[:2]
    assert found.accuracy > accuracy - DROP
    assert found.correlation > correlation - DROP


def sung(formants, hertz, vibrato, seconds):
    """Pulses through resonances, worked out over time: not the way that the training's vowels are made."""
    times = np.arange(seconds * RATE_HZ) / RATE_HZ
    turns = np.cumsum(hertz * (1 + vibrato * np.sin(2 * np.pi * 5.5 * times))) / RATE_HZ
    sound = sum(np.sin(2 * np.pi * k * turns) / k for k in range(1, int(7000 / hertz)))
    for formant in formants:
        ringing = np.exp(-np.pi * 90 * times[:400]) * np.sin(2 * np.pi * formant * times[:400])
        sound = np.convolve(sound, ringing)[: len(times)]
    return np.pad(sound * (12000 / abs(sound).max()), RATE_HZ // 2)


@pytest.mark.parametrize(("hertz", "vibrato"), [(110, 0), (147, 0.02), (220, 0), (330, 0.03)])
@pytest.mark.parametrize("formants", [(750, 1200, 2600), (500, 850, 2600), (560, 1850, 2550)], ids=["ah", "oh", "eh"])
def test_a_sung_vowel_keeps_the_mouth_open_to_its_end(formants, hertz, vibrato):
    frames = listen(sung(formants, hertz, vibrato, 8))
    assert openings(frames)[65:845].min() > 25
    assert frames["level"][65:845].min() > 128
    assert openings(frames)[870:].max() < 5
