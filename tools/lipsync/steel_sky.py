"""The cast of Beneath a Steel Sky, a free adventure game: dozens of voices, most of them British, with their lines."""

import itertools
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path

from phones import Speech
from sources import SHARE, aligned_english, from_bytes, run

GAME = SHARE / "scummvm/beneath-a-steel-sky"
# The text is Huffman-coded, and the tree is in the program that plays the game. These are its first four nodes.
PLAYER = Path("/usr/games/scummvm")
TREE_START = bytes([1, 20, 0, 2, 7, 0, 3, 4, 0, 0, 0, 32])
FIRST_TEXT, FIRST_CLIP = 60600, 50000
SECTION_LINES = [600, 500, 1330, 950, 1150, 550, 150]
HEADER_BYTES = 22
CLIP_HZ = 11025


def unpack() -> dict[int, bytes]:
    disk = (GAME / "sky.dsk").read_bytes()
    files = {}
    for number, place, length in struct.iter_unpack("<H3s3s", (GAME / "sky.dnr").read_bytes()[4:]):
        in_paragraphs, start = divmod(int.from_bytes(place, "little"), 1 << 23)
        start *= 16 if in_paragraphs else 1
        files[number] = disk[start : start + int.from_bytes(length, "little") % (1 << 22)]
    return files


def spell(bits: str, tree: bytes) -> str:
    """A node is its two children and, if it has none, a letter."""
    text, node = "", 0
    for bit in bits:
        node = 3 * tree[node + int(bit)]
        if not tree[node]:
            if not tree[node + 2]:
                break
            text, node = text + chr(tree[node + 2]), 0
    return text


def lines(section: bytes, tree: bytes) -> Iterator[str]:
    """Lines come in blocks of 32. Their lengths are in pairs of bits, or in eights of those if the top bit is set."""
    lengths_at, text_at = struct.unpack_from("<HH", section)
    bits = "".join(f"{byte:08b}" for byte in section[text_at:])
    block_lengths = [length for (length,) in struct.iter_unpack("<H", section[4:lengths_at])]
    for block, at in enumerate(itertools.accumulate(block_lengths, initial=0)):
        for length in section[lengths_at:text_at][32 * block : 32 * block + 32]:
            yield spell(bits[2 * at : 2 * at + 2048], tree)
            at += length if length < 128 else (length - 128) * 8


def expand(packed: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "packed").write_bytes(packed)
        run(["ancient", "decompress", f"{folder}/packed", f"{folder}/plain"])
        return Path(folder, "plain").read_bytes()


def script(files: dict[int, bytes]) -> Iterator[tuple[bytes, str]]:
    """Each packed clip and its words."""
    player = PLAYER.read_bytes()
    tree = player[player.index(TREE_START) :][: 3 * 256]
    first = FIRST_CLIP
    for section, count in enumerate(SECTION_LINES):
        for number, text in zip(range(first, first + count), lines(files[FIRST_TEXT + section], tree), strict=False):
            packed = files.get(number, b"")[HEADER_BYTES:]
            if packed.startswith(b"RNC"):
                yield packed, text
        first += count


def cast() -> list[Speech]:
    return aligned_english((from_bytes(expand(packed), CLIP_HZ), text) for packed, text in script(unpack()))
