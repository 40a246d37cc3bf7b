"""The limits that fail `make bench` and `make test`."""

from fnmatch import fnmatchcase

from bench.measures import COUNTS, DEFAULT_COUNT, STATES

KIB = 1024

# Means over a scene. Its worst frame may be a quarter more.
MEANS = {
    "rv32.*.instructions": 1_300_000,
    "xtensa.*.instructions": 1_300_000,
    "c3.hold.cycles": 1_850_000,
    "size.128x64.rv32.hold.instructions": 1_300_000,
    "size.240x240.rv32.hold.instructions": 1_300_000,
    "size.360x360.rv32.hold.instructions": 1_900_000,
    "size.466x466.rv32.hold.instructions": 2_400_000,
    "size.800x480.rv32.hold.instructions": 2_600_000,
    "scale.20000.rv32.hold.instructions": 1_700_000,
    "face.lumi.rv32.hold.instructions": 500_000,
    "face.*.rv32.hold.instructions": 1_300_000,
    "signs.rv32.hold.instructions": 1_500_000,
}

AT_MOST = {
    **MEANS,
    **{".worst_".join(name.rsplit(".", 1)): limit * 5 // 4 for name, limit in MEANS.items()},
    "slice.*": 150_000,
    "c3.iram_bytes": 12 * KIB,
    "rv32.lipsync.instructions_per_second": 10_000_000,
    "ram.bytes": 8 * DEFAULT_COUNT + 34 * KIB,
    **{f"scale.{count}.ram.bytes": 8 * count + 34 * KIB for count in (2_000, DEFAULT_COUNT)},
    "ram.largest_block_bytes": 100 * KIB,
    "ram.static_bytes": 0,
    "face.lumi.ram.bytes": 36 * KIB,
    "signs.ram.bytes": 6 * KIB,
    "lipsync.ram_bytes": 8 * KIB,
    "rv32.minimal.flash_bytes": 56 * KIB,
    "rv32.everything.flash_bytes": 160 * KIB,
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
    most = lookup(AT_MOST, name)
    if most is None:
        most = linear_limit(name, figures)
    if most is not None:
        return f"at most {most:,}", figures[name] <= most
    least = lookup(AT_LEAST, name)
    if least is not None:
        return f"at least {least:,}", figures[name] >= least
    return "", True
