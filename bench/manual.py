"""Rewrites the figures in the README and docs/performance.md, and the copy that the playground reads."""

import math
import platform
import re
from pathlib import Path

from bench.budgets import judge
from bench.measures import CHARACTERS, COUNTS, SCREENS, STATES
from bench.programs import ROOT

SCENE_NAMES = {
    "hold": "Holding: emoting, turning, talking",
    "free": "Flying, with the dissolve",
    "form": "Forming",
    "morph": "Morphing",
    "fade": "Falling asleep",
    "asleep": "Asleep",
}
SIZES = {
    "RAM, with two bands": "ram.bytes",
    "Largest block of RAM": "ram.largest_block_bytes",
    "RAM for `lumi`, without bands": "face.lumi.ram.bytes",
    "RAM for signs and captions": "signs.ram.bytes",
    "RAM for lip-sync": "lipsync.ram_bytes",
    "Stack, rv32": "rv32.stack_bytes",
    "Stack, Xtensa": "xtensa.stack_bytes",
    "Flash of a program that only emotes, rv32": "rv32.minimal.flash_bytes",
    "Flash with everything, rv32": "rv32.everything.flash_bytes",
    "Of that, lip-sync": "rv32.lipsync.flash_bytes",
    "Flash of the largest built-in face": "face.flash_bytes",
    "Hot loops that may be put in RAM": "c3.iram_bytes",
}
HOLDING = {
    **{f"`nova` at {width}x{height}": f"size.{width}x{height}.rv32.hold.{{}}instructions" for width, height in SCREENS},
    **{f"`{name}`": f"face.{name}.rv32.hold.{{}}instructions" for name in CHARACTERS},
    "`nova` with a timer and a caption": "signs.rv32.hold.{}instructions",
    "`nova` with 20,000 particles": "scale.20000.rv32.hold.{}instructions",
    "`nova` in modelled C3 cycles, hot loops in RAM": "c3.hold.{}cycles",
    "The same with all code in flash": "c3.no_iram.hold.{}cycles",
}
BY_STATE = {
    "Modelled fps on a 40 MHz bus": "bus.{}.fps",
    "Modelled fps of the worst frame": "bus.{}.worst_fps",
    "Bytes sent a frame": "bus.{}.bytes",
}
COMPARED = {
    **{f"{count:,} particles, rv32": f"scale.{count}.rv32.{{}}.instructions" for count in COUNTS},
    "Yardstick, 2,000, rv32 with no FPU": "classic.rv32.{}.instructions",
    "Yardstick, 2,000, rv32 with an FPU": "classic.rv32f.{}.instructions",
}


def table(headings: list[str], rows: dict[str, list[str]]) -> str:
    rule = ["---"] + ["--:"] * (len(headings) - 1)
    lines = [headings, rule, *([label, *cells] for label, cells in rows.items())]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def processor() -> str:
    listing = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    return found[1] if found else platform.machine()


def sections(figures: dict[str, float]) -> list[str]:
    def cell(name: str) -> str:
        return f"{figures[name]:,}"

    def by_state(heading: str, rows: dict[str, str]) -> str:
        cells = {label: [cell(name.format(state)) for state in STATES] for label, name in rows.items()}
        return table([heading, "Holding", "Flying", "Forming"], cells)

    columns = [f"{chip}.{{}}.{kind}instructions" for chip in ("rv32", "xtensa") for kind in ("", "worst_")]
    return [
        table(
            ["Instructions a frame", "rv32 mean", "rv32 worst", "Xtensa mean", "Xtensa worst"],
            {label: [cell(column.format(scene)) for column in columns] for scene, label in SCENE_NAMES.items()},
        ),
        table(
            ["Holding: rv32 instructions a frame", "Mean", "Worst", "Budget"],
            {
                label: [cell(name.format("")), cell(name.format("worst_")), judge(name.format(""), figures)[0]]
                for label, name in HOLDING.items()
            },
        ),
        f"The dearest slice of a step takes {cell('slice.worst_instructions')} instructions.",
        by_state("Mean instructions a frame", COMPARED),
        by_state("The bus", BY_STATE),
        table(["Memory", "Bytes", "Budget"], {k: [cell(name), judge(name, figures)[0]] for k, name in SIZES.items()}),
        f"Lip-sync takes {cell('rv32.lipsync.instructions_per_second')} instructions for each second of 16 kHz sound\n"
        f"on rv32, and {cell('xtensa.lipsync.instructions_per_second')} on Xtensa.",
        by_state("100,000 particles at 1920x1080", {f"fps on one core of {processor()}": "desktop.{}.fps"}),
    ]


def headlines(figures: dict[str, float]) -> str:
    def millions(name: str) -> str:
        return f"{figures[name] / 1e6:.2f} M"

    def kib(name: str) -> str:
        return f"{math.ceil(figures[name] / 1024)} KiB"

    characters = ", ".join(f"`{name}` {millions(f'face.{name}.rv32.hold.instructions')}" for name in CHARACTERS)
    rows = {
        "Processor instructions for a talking frame": f"`nova` {millions('rv32.hold.instructions')}, {characters}",
        "`nova` on an ESP32-C3, modelled": f"{figures['c3.hold.cycles'] / 160e3:.1f} ms a frame",
        "The most that a 40 MHz SPI bus allows `nova`, modelled": f"{figures['bus.hold.fps']:.0f} fps",
        "RAM": f"`nova` {kib('ram.bytes')} with two bands of pixels; `lumi` {kib('face.lumi.ram.bytes')} without them",
        "More RAM, if used": f"{kib('lipsync.ram_bytes')} for lip-sync, {kib('signs.ram.bytes')} for signs",
        "Flash": f"{kib('rv32.minimal.flash_bytes')} to {kib('rv32.everything.flash_bytes')}, "
        f"and up to {kib('face.flash_bytes')} a built-in face",
    }
    return "\n".join(["| What | Measured |", "|---|---|", *(f"| {what} | {text} |" for what, text in rows.items())])


def rewrite(page: Path, blocks: list[str]) -> None:
    before, opening, _, closing, after = re.split(r"(<!-- .*figures.* -->)", page.read_text())
    page.write_text(before + "\n\n".join([opening, *blocks, closing]) + after)


def refresh_manual(figures: dict[str, float], listing: str) -> None:
    rewrite(ROOT / "docs/performance.md", sections(figures))
    rewrite(ROOT / "README.md", [headlines(figures)])
    (ROOT / "bench/figures.tsv").write_text(listing)
