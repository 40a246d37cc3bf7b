"""What the face says, and how its mouth moves. Most need the `speech` fixture."""

import subprocess

import numpy as np
from program import FAST, frame, opening, script, swarmface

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


def soundtrack(lines, *options, duration=("--duration", 3000)):
    swarmface("render", "--size", "64x64", "--fps", 10, "--script", script(lines), *duration, "-o", "a.mp4", *options)
    raw = subprocess.check_output("ffmpeg -v error -i a.mp4 -ar 16000 -ac 1 -f s16le -".split())
    return np.frombuffer(raw, np.int16).astype(float)


def offset_ms(track, clip):
    size = len(track) + len(clip)
    return np.fft.irfft(np.fft.rfft(track, size) * np.fft.rfft(clip, size).conj()).argmax() / 16
