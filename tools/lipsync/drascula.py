"""The English cast of Drascula, a free adventure game, with their lines."""

import itertools
import struct
from collections.abc import Iterator

from phones import Speech
from sources import SHARE, aligned_english, from_bytes

CLIPS = SHARE / "scummvm/drascula/en"
TEXTS = SHARE / "scummvm/drascula.dat"
FIRST_LINE = b"THAT'S THE SECOND BIGGEST DOOR"
BEFORE_FIRST_LINE = 12  # the table's two sizes, and an empty line
LANGUAGES = 6  # English comes first
PARTS = ["", "D", "B", "BJ", "E", "I", "L", "P", "T", "VB"]  # how each one's clips are named, in the tables' order
HERO_LINES = 250  # he says more than all the others together
CLIP_HZ = 11025


def lines(table: bytes, count: int) -> Iterator[str]:
    at = 2
    for _ in range(count):
        (length,) = struct.unpack_from(">H", table, at)
        yield table[at + 2 : at + 2 + length].split(b"\0")[0].decode("latin-1")
        at += length


def script() -> Iterator[tuple[str, str]]:
    """Each clip's name and words."""
    data = TEXTS.read_bytes()
    at = data.index(FIRST_LINE) - BEFORE_FIRST_LINE
    for part in PARTS:
        (count,) = struct.unpack_from(">H", data, at)
        for number, text in enumerate(itertools.islice(lines(data[at + 4 :], count), HERO_LINES)):
            yield f"{part}{number}.ALS", text
        at += 2
        for _ in range(LANGUAGES):
            at += 2 + struct.unpack_from(">H", data, at)[0]


def cast() -> list[Speech]:
    said = [(CLIPS / name, text) for name, text in script()]
    return aligned_english(
        (from_bytes(path.read_bytes()[32:-32], CLIP_HZ), text) for path, text in said if path.exists()
    )
