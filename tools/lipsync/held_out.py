#!/usr/bin/python3
"""Speech that nothing is trained on: the validation set, and two test sets that nothing is tuned on either.

Running this file aligns the recordings afresh.
"""

import tempfile
from pathlib import Path

import numpy as np
from align import align, transcribe
from phones import SHAPE_NAMES, Pcm, Shapes, Speech, Timings, labelled
from sources import flite_says, pronounce, read_sound

TESTS = Path(__file__).resolve().parents[2] / "tests/voice"
RECORDINGS = Path("/usr/share/pocketsphinx/test/data")
TIMINGS = TESTS / "real_speech.tsv"
CODEC2 = Path("/usr/share/codec2/raw")
VALIDATION_TIMINGS = TESTS / "validation_speech.tsv"


def synthetic() -> list[Speech]:
    speech = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        for text in (TESTS / "sentences.txt").read_text().splitlines():
            timings = flite_says("awb", text, path)
            speech.append(labelled(read_sound(path), timings))
    return speech


def rows(table: Path) -> list[list[str]]:
    """Each recording's file, its words if they are known, and its phones or shapes as NAME:END_MS."""
    return [line.split("\t") for line in table.read_text().splitlines()]


def parse(ends: str) -> Timings:
    return [(phone, int(end)) for phone, end in (item.split(":") for item in ends.split())]


def real() -> list[Speech]:
    return [labelled(read_sound(RECORDINGS / name), parse(ends)) for name, _, ends in rows(TIMINGS)]


def codec2(name: str) -> Pcm:
    """Four speakers share one file, and are named as its quarters: hts.raw#0 to hts.raw#3."""
    file, _, quarter = name.partition("#")
    pcm = read_sound(CODEC2 / file, 8000)
    return np.array_split(pcm, 4)[int(quarter)] if quarter else pcm


def validation() -> list[Speech]:
    return [labelled(codec2(name), parse(ends)) for name, ends in rows(VALIDATION_TIMINGS)]


def timed(recordings: list[Pcm], texts: list[str]) -> list[Timings]:
    found = align(recordings, [pronounce(text, "en-us") for text in texts])
    if not all(found):
        raise SystemExit("a recording does not fit its words")
    return found


def runs(shapes: Shapes) -> Timings:
    lasts = [*np.flatnonzero(np.diff(shapes)), len(shapes) - 1]
    return [(SHAPE_NAMES[shapes[last]], int(last) + 1) for last in lasts]


def write_timings(table: Path, found: list[Timings]) -> None:
    ends = [" ".join(f"{name}:{end}" for name, end in timings) for timings in found]
    table.write_text("".join("\t".join([*row[:-1], end]) + "\n" for row, end in zip(rows(table), ends, strict=True)))


def realign() -> None:
    recordings = [read_sound(RECORDINGS / name) for name, _, _ in rows(TIMINGS)]
    write_timings(TIMINGS, timed(recordings, [text for _, text, _ in rows(TIMINGS)]))
    recordings = [codec2(name) for name, _ in rows(VALIDATION_TIMINGS)]
    found = timed(recordings, transcribe(recordings))  # these come with no text
    write_timings(VALIDATION_TIMINGS, [runs(speech.shapes) for speech in map(labelled, recordings, found)])


if __name__ == "__main__":
    realign()
