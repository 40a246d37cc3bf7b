"""Where a frame's instructions go, from samples of the program counter on an emulated chip."""

from collections import Counter
from pathlib import Path
from statistics import mean

from bench.measures import STATES, costs, frames_program
from bench.programs import Program, Workshop
from bench.targets import Target

ROWS = 40


def locate(shop: Workshop, program: Program, offsets: list[int]) -> list[list[tuple[str, str]]]:
    """For each offset, its functions and lines from the innermost inlined one outwards."""
    addresses = [hex(program.target.ram_start + offset) for offset in offsets]
    listing = shop.call([f"{program.target.tools}addr2line", "-afi", "-e", str(shop.path(program)), *addresses])
    places = []
    for entry in f"\n{listing}".split("\n0x")[1:]:
        lines = entry.splitlines()[1:]
        places.append([(lines[i], Path(lines[i + 1].split(" (")[0]).name) for i in range(0, len(lines), 2)])
    return places


def print_profile(shop: Workshop, target: Target, defines: str) -> None:
    # Sampling adds instructions of its own, so the shares are applied to a plain run's count.
    sampled_program = frames_program(target, "sampled", defines, "sampler")
    plain, sampled = shop.run(frames_program(target, "profiled", defines), sampled_program)
    for scene in (state for state in STATES if state in plain):
        samples = sampled[scene]["sample"]
        functions: Counter[str] = Counter()
        lines: Counter[str] = Counter()
        places = locate(shop, sampled_program, [offset for offset, _ in samples])
        for (_, count), place in zip(samples, places, strict=True):
            inner, outer = place[0][0], place[-1][0]
            functions[outer if inner == outer else f"{outer} > {inner}"] += count
            lines[place[0][1]] += count
        total = mean(costs(plain, scene))
        weight = total / functions.total()
        print(f"\n{target.name} {scene}: {total:,.0f} instructions a frame, by function (> inlined) and by line")
        for (function, a), (line, b) in zip(functions.most_common(ROWS), lines.most_common(ROWS), strict=False):
            print(f"{a * weight:10,.0f}  {function:50}{b * weight:10,.0f}  {line}")
