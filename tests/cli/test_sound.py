import subprocess
from pathlib import Path

import numpy as np
import pytest
from program import FAST, frame, opening, script, swarmface

pytestmark = pytest.mark.usefixtures("speech")
STILL = "0 idle off\n"


def said():
    return np.fromfile("speech.pcm", np.int16).astype(float)


def widest_ms():
    """The middle of the 100 ms in which `swarmface lipsync` opens the mouth most."""
    rows = [line.split() for line in swarmface("lipsync", "speech.wav", program=FAST).splitlines()[1:]]
    return int(rows[np.convolve([int(row[2]) for row in rows], np.ones(10), "same").argmax()][0])


def mouth(at_ms, lines, *options):
    amount = opening(frame(at_ms, STILL + lines, *options))
    return "open" if amount > 0.4 else "shut" if amount < 0.2 else amount


def soundtrack(lines, *options):
    swarmface("render", "--size", "64x64", "--script", script(lines), "--duration", 3000, "-o", "a.mp4", *options)
    raw = subprocess.check_output("ffmpeg -v error -i a.mp4 -ar 16000 -ac 1 -f s16le -".split())
    return np.frombuffer(raw, np.int16).astype(float)


def offset_ms(track, clip):
    size = len(track) + len(clip)
    return np.fft.irfft(np.fft.rfft(track, size) * np.fft.rfft(clip, size).conj()).argmax() / 16


def test_say_moves_the_mouth_while_the_sound_lasts():
    assert mouth(500, "505 say speech.wav") == "shut"
    assert mouth(505 + widest_ms(), "505 say speech.wav") == "open"
    assert mouth(505 + len(said()) // 16 + 1000, "505 say speech.wav") == "shut"


def test_speech_longer_than_the_voice_can_queue():
    np.concatenate([np.zeros(16000 * 12), said()]).astype(np.int16).tofile("late.pcm")
    assert mouth(11900, "", "--pcm", "late.pcm") == "shut"
    assert mouth(12000 + widest_ms(), "", "--pcm", "late.pcm") == "open"


def test_hush_shuts_the_mouth_and_say_speaks_again():
    assert mouth(2000 + widest_ms(), "1500 say speech.wav\n1600 hush") == "shut"
    assert mouth(2000 + widest_ms(), "1500 say speech.wav\n2000 hush\n2000 say speech.wav") == "open"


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
