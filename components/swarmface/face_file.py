"""Catches a wrong .face file while the configuration is checked, and not later on the board."""

import re
import struct
import zlib
from pathlib import Path

_HEADER = struct.Struct("<4sIII")
_MOST_BYTES = 1 << 20


def name_of(path: str) -> str:
    """One word, since commands name it."""
    return re.sub(r"[\s#]+", "-", Path(path).stem.lower())


def read(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES)
    if not data.startswith(b"SWFC") or len(data) < _HEADER.size:
        raise ValueError(f"{path.name} is not a .face file; make one with 'swarmface bake'")
    _, checksum, _, length = _HEADER.unpack_from(data)
    if length > len(data):
        raise ValueError(f"{path.name} is cut off")
    if zlib.crc32(data[8:length]) != checksum:
        raise ValueError(f"{path.name} is damaged: its checksum is wrong")
    return data[:length]
