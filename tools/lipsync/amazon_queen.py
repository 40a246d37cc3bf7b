"""The cast of Flight of the Amazon Queen, a free adventure game: dozens of English voices, with their lines."""

import itertools
import re
import struct
from collections.abc import Iterator

from phones import Speech
from sources import SHARE, aligned, decode_all, english, is_usable_line

ARCHIVE = SHARE / "scummvm/flight-of-the-amazon-queen/queen.1c"
HEADER_BYTES = 20
CLIPS_A_DIALOGUE = 24


def unpack() -> dict[str, bytes]:
    data = ARCHIVE.read_bytes()
    (count,) = struct.unpack_from(">H", data, 13)
    table = struct.iter_unpack(">12sxII", data[15 : 15 + 21 * count])
    return {name.rstrip(b"\0").decode(): data[start : start + size] for name, start, size in table}


def lines(dialogue: bytes) -> Iterator[tuple[str, str]]:
    """What is said to the hero, each line with the start of its clips' names."""
    key, count, at = struct.unpack_from(">4xh2xh12xH", dialogue, HEADER_BYTES)
    at += HEADER_BYTES
    for _ in range(count):
        number, length = struct.unpack_from(">2xHB", dialogue, at)
        yield f"{key:02}{number:04X}P", dialogue[at + 5 : at + 5 + length].decode("latin-1")
        at += 4 + (length + 4) // 4 * 4


def clips(files: dict[str, bytes], dialogue: bytes) -> Iterator[tuple[str, list[str]]]:
    """Each clip's name and words. A stage direction, such as *03, ends a clip."""
    for prefix, line in lines(dialogue):
        parts = [part for part in re.split(r"\*..", line) if part.strip()]
        names = [name for number in range(1, 10) if (name := f"{prefix}{number}.SB") in files]
        if len(names) == len(parts):
            for name, part in zip(names, parts, strict=True):
                words = re.findall(r"[\w']+", part.lower())
                if is_usable_line(words):
                    yield name, words


def cast() -> list[Speech]:
    files = unpack()
    dialogues = [data for name, data in files.items() if name.endswith(".DOG")]
    said = dict(clip for data in dialogues for clip in itertools.islice(clips(files, data), CLIPS_A_DIALOGUE))
    recordings = decode_all([files[name] for name in said])
    return aligned(recordings, [[english()[word] for word in words] for words in said.values()])
