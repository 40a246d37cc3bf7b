"""Measures the engine on the ESP32's instruction sets. docs/performance.md gives the method."""

import argparse
import sys
from pathlib import Path

from bench.budgets import judge
from bench.hotspots import print_profile
from bench.manual import refresh_manual
from bench.measures import CHIPS, GROUPS
from bench.programs import BenchError, Workshop


def parse_arguments() -> argparse.Namespace:
    groups = "\n".join(f"  {name:10} {group.__doc__}" for name, group in GROUPS.items())
    parser = argparse.ArgumentParser(
        "python3 -m bench", None, __doc__, f"groups:\n{groups}", formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("groups", nargs="*", metavar="GROUP", help="if none is named, all run and write bench.tsv")
    parser.add_argument("--build", type=Path, default=Path("build"), help="the build folder")
    parser.add_argument("--profile", choices=[chip.name for chip in CHIPS], help="show where the instructions go")
    parser.add_argument("--defines", default="", help="for --profile: options of frames.c, as in measures.py")
    parser.add_argument("--docs", action="store_true", help="also rewrite the figures in the manual")
    arguments = parser.parse_args()
    if arguments.docs and arguments.groups:
        parser.error("--docs needs every group")
    for name in set(arguments.groups) - set(GROUPS):
        parser.error(f"there is no group {name}")
    return arguments


def measure(shop: Workshop, groups: list[str]) -> dict[str, float]:
    figures: dict[str, float] = {}
    for group in groups:
        print(f"\n{GROUPS[group].__doc__}", flush=True)
        for name, value in GROUPS[group](shop):
            figures[name] = value
            budget, kept = judge(name, figures)
            print(f"  {name:46}{value:12,}  {budget}{'' if kept else '  <-- MISSED'}".rstrip())
    return figures


def main() -> None:
    arguments = parse_arguments()
    shop = Workshop(arguments.build / "bench")
    if arguments.profile:
        print_profile(shop, next(chip for chip in CHIPS if chip.name == arguments.profile), arguments.defines)
        return
    figures = measure(shop, arguments.groups or list(GROUPS))
    listing = "".join(f"{name}\t{value}\n" for name, value in figures.items())
    if not arguments.groups:
        (arguments.build / "bench.tsv").write_text(listing)
    if arguments.docs:
        refresh_manual(figures, listing)
    missed = [name for name in figures if not judge(name, figures)[1]]
    if missed:
        raise BenchError(f"budgets missed: {', '.join(missed)}")


try:
    main()
except BenchError as error:
    sys.exit(f"bench: {error}")
