"""Rewrites the tables of figures in docs/performance.md."""

import platform
import re
from pathlib import Path

from bench.budgets import judge
from bench.measures import COUNTS, STATES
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
    "RAM for lip-sync": "lipsync.ram_bytes",
    "Stack, rv32": "rv32.stack_bytes",
    "Stack, Xtensa": "xtensa.stack_bytes",
    "Core's code, rv32": "rv32.core.code_bytes",
    "Core's constants, rv32": "rv32.core.constant_bytes",
    "Core's code, Xtensa": "xtensa.core.code_bytes",
    "Core's constants, Xtensa": "xtensa.core.constant_bytes",
    "Lip-sync in flash, rv32": "rv32.lipsync.flash_bytes",
    "Lip-sync in flash, Xtensa": "xtensa.lipsync.flash_bytes",
    "Largest built-in face": "face.flash_bytes",
}
BY_STATE = {
    "Modelled fps on a 40 MHz bus": "bus.{}.fps",
    "Modelled fps of the worst frame": "bus.{}.worst_fps",
    "Bytes sent a frame": "bus.{}.bytes",
    "Most bytes of the face read in a frame": "flash.{}.bytes",
    "Most of those read out of address order": "flash.{}.unordered_bytes",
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
        by_state("Mean instructions a frame", COMPARED),
        by_state("Bus and flash", BY_STATE),
        table(["Memory", "Bytes", "Budget"], {k: [cell(name), judge(name, figures)[0]] for k, name in SIZES.items()}),
        f"Lip-sync takes {cell('rv32.lipsync.instructions_per_second')} instructions for each second of 16 kHz sound\n"
        f"on rv32, and {cell('xtensa.lipsync.instructions_per_second')} on Xtensa.",
        by_state("100,000 particles at 1920x1080", {f"fps on one core of {processor()}": "desktop.{}.fps"}),
    ]


def refresh_manual(figures: dict[str, float]) -> None:
    page = ROOT / "docs/performance.md"
    before, opening, _, closing, after = re.split(r"(<!-- .*figures.* -->)", page.read_text())
    page.write_text(before + "\n\n".join([opening, *sections(figures), closing]) + after)
