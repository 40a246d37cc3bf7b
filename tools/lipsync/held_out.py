#!/usr/bin/python3
"""The test speech, which nothing is trained or tuned on. Running this file aligns the recordings afresh."""

import tempfile
from pathlib import Path

from align import align
from phones import Speech, labelled
from sources import flite_says, pronounce, read_sound

TESTS = Path(__file__).resolve().parents[2] / "tests/voice"
RECORDINGS = Path("/usr/share/pocketsphinx/test/data")
TIMINGS = TESTS / "real_speech.tsv"


def synthetic() -> list[Speech]:
    speech = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        for text in (TESTS / "sentences.txt").read_text().splitlines():
            timings = flite_says("awb", text, path)
            speech.append(labelled(read_sound(path), timings))
    return speech


def rows() -> list[list[str]]:
    """Each recording's file, its words, and its phones as PHONE:END_MS."""
    return [line.split("\t") for line in TIMINGS.read_text().splitlines()]


def real() -> list[Speech]:
    return [
        labelled(
            read_sound(RECORDINGS / name), [(item.split(":")[0], int(item.split(":")[1])) for item in ends.split()]
        )
        for name, _, ends in rows()
    ]


def realign() -> None:
    names, texts, _ = zip(*rows(), strict=True)
    found = align([read_sound(RECORDINGS / name) for name in names], [pronounce(text, "en-us") for text in texts])
    if not all(found):
        raise SystemExit("a recording does not fit its words")
    ends = [" ".join(f"{phone}:{end}" for phone, end in timings) for timings in found]
    TIMINGS.write_text("".join("\t".join(row) + "\n" for row in zip(names, texts, ends, strict=True)))


if __name__ == "__main__":
    realign()
