"""The limits that fail `make bench` and `make test`."""

from fnmatch import fnmatchcase

from bench.measures import COUNTS, DEFAULT_COUNT, STATES

KIB = 1024

AT_MOST = {
    "rv32.*.instructions": 1_200_000,
    "xtensa.*.instructions": 1_200_000,
    "rv32.lipsync.instructions_per_second": 10_000_000,
    "ram.bytes": 8 * DEFAULT_COUNT + 32 * KIB,
    **{f"scale.{count}.ram.bytes": 8 * count + 32 * KIB for count in COUNTS if count <= 20_000},
    "ram.largest_block_bytes": 100 * KIB,
    "ram.static_bytes": 0,
    "lipsync.ram_bytes": 8 * KIB,
    "flash.*.unordered_bytes": 24 * KIB,
    "*.core.code_bytes": 40 * KIB,
    "*.core.constant_bytes": 6 * KIB,
    "*.lipsync.flash_bytes": 28 * KIB,
    "face.flash_bytes": 48 * KIB,
    "unused.linked_symbols": 0,
    "*.stack_bytes": 2 * KIB,
    "*.differing_frames": 0,
}

AT_LEAST = {
    "bus.hold.fps": 55,
    "replay.distinct_frames": 900,  # or equal hashes would prove little
}


def lookup(table: dict[str, int], name: str) -> float | None:
    return next((limit for pattern, limit in table.items() if fnmatchcase(name, pattern)), None)


def linear_limit(name: str, figures: dict[str, float]) -> float | None:
    """Cost may grow no faster than the count."""
    for fewer, more in zip(COUNTS, COUNTS[1:], strict=False):
        for state in STATES:
            if name == f"scale.{more}.rv32.{state}.instructions":
                return round(figures[f"scale.{fewer}.rv32.{state}.instructions"] * more / fewer)
    return None


def judge(name: str, figures: dict[str, float]) -> tuple[str, bool]:
    """The figure's budget in words, and whether it is kept."""
    most = linear_limit(name, figures) or lookup(AT_MOST, name)
    if most is not None:
        return f"at most {most:,}", figures[name] <= most
    least = lookup(AT_LEAST, name)
    if least is not None:
        return f"at least {least:,}", figures[name] >= least
    return "", True
