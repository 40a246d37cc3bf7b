import subprocess
from pathlib import Path

import numpy as np
import pytest
from program import FAST, coarse, frame, script, swarmface

pytestmark = pytest.mark.usefixtures("speech")
STILL = "0 idle off\n"


def said():
    return np.fromfile("speech.pcm", np.int16).astype(float)


def loudest_ms():
    return int(np.convolve(said() ** 2, np.ones(1600), "same").argmax()) // 16


def movement(at_ms, lines, *options):
    """How far the lower face is from that of a silent run."""
    silent = frame(at_ms, STILL, program=FAST)
    return abs(coarse(frame(at_ms, STILL + lines, *options)) - coarse(silent))[18:].max()


def soundtrack(lines, *options):
    swarmface("render", "--size", "64x64", "--script", script(lines), "--duration", 3000, "-o", "a.mp4", *options)
    raw = subprocess.check_output("ffmpeg -v error -i a.mp4 -ar 16000 -ac 1 -f s16le -".split())
    return np.frombuffer(raw, np.int16).astype(float)


def offset_ms(track, clip):
    size = len(track) + len(clip)
    return np.fft.irfft(np.fft.rfft(track, size) * np.fft.rfft(clip, size).conj()).argmax() / 16


def test_say_moves_the_mouth_while_the_sound_lasts():
    assert movement(500, "505 say speech.wav") == 0
    assert movement(505 + loudest_ms(), "505 say speech.wav") > 20
    assert movement(505 + len(said()) // 16 + 1000, "505 say speech.wav") < 10


def test_speech_longer_than_the_voice_can_queue():
    np.concatenate([np.zeros(16000 * 12), said()]).astype(np.int16).tofile("late.pcm")
    assert movement(11900, "", "--pcm", "late.pcm") < 10
    assert movement(12000 + loudest_ms(), "", "--pcm", "late.pcm") > 20


def test_hush_shuts_the_mouth_and_say_speaks_again():
    assert movement(2000 + loudest_ms(), "1500 say speech.wav\n1600 hush") < 10
    assert movement(2000 + loudest_ms(), "1500 say speech.wav\n2000 hush\n2000 say speech.wav") > 20


def test_piped_sound_is_spoken_as_the_file_is():
    piped = frame(700, STILL, "--pcm", "-", stdin=Path("speech.pcm").read_bytes())
    assert np.array_equal(piped, frame(700, STILL + "0 say speech.wav"))
    assert "no sound" in swarmface("render", "--pcm", "-", "-o", "a.png", status=1)


def test_an_mp4_has_the_sound_in_step():
    track = soundtrack("505 say speech.wav")
    assert abs(len(track) / 16 - 3000) < 50
    assert abs(offset_ms(track, said()) - 505) < 3


def test_an_mp4_that_starts_within_a_sound():
    assert abs(offset_ms(soundtrack("0 say speech.wav", "--at", 300), said()[16 * 500 :]) - 200) < 3


def test_hush_and_a_new_say_cut_the_soundtrack():
    track = soundtrack("0 say speech.wav\n600 hush\n1000 say speech.wav\n1500 say speech.wav\n9000 say speech.wav")
    assert abs(track[: 16 * 600]).max() > 3000
    assert abs(track[16 * 650 : 16 * 950]).max() < 100
    assert np.corrcoef(track[16 * 1500 : 16 * 2500], said()[: 16 * 1000])[0, 1] > 0.95
