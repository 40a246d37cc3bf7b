"""Writes the font's and the icons' C sources.    python3 tools/font/generate.py src/swarmface/text"""

import math
import sys
import textwrap
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import bitmaps
import icons
import letters
from paths import Stroke, bezier, bounds, distance_to, evenly, moved, simplified, trace, turn_degrees

# These mirror font.h.
BASELINE_Y = 184
ICON_SIDE = 200
SHORTEST_SEGMENT = 4
ROUND_START, ROUND_END = 1, 2

LATIN = [*range(0xC0, 0x180), *range(0x218, 0x21C)]


@dataclass(frozen=True)
class Shape:
    strokes: list[Stroke]
    advance: int  # 0 for an accent


def spaced(character: str, path: str) -> Shape:
    """A side that is mostly hollow, as a round or slanting one is, stands closer to its neighbour."""
    strokes = trace(path)
    left, _, right, _ = bounds(strokes)
    if character in "0123456789":
        return Shape(moved(strokes, (letters.DIGIT_ADVANCE - 70) / 2, 0), letters.DIGIT_ADVANCE)
    points = [point for stroke in strokes for point in evenly(stroke, 4)]
    heights = range(0, (letters.CAPITAL if character.isupper() else letters.SMALL) + 1, 8)
    bands = [[x for x, y in points if abs(y - height) <= 6] for height in heights]
    hollows = [(min(band) - left, right - max(band)) for band in bands if band] or [(0, 0)]
    before, after = (23 - min(0.45 * sum(side) / len(side), 9) for side in zip(*hollows, strict=True))
    if character == ":":
        before = after = 25
    return Shape(moved(strokes, round(before - left), 0), round(before + right - left + after))


def make_letters() -> tuple[list[Shape], dict[int, tuple[int, int]]]:
    """The shapes, and the shape and accent of each character. The box comes first, and then ASCII in its order."""
    order = sorted(letters.LETTERS)
    shapes = [spaced("□", letters.BOX), *(spaced(character, letters.LETTERS[character]) for character in order)]
    index = {character: at + 1 for at, character in enumerate(order)}
    index |= {character: index[like] for character, like in letters.LOOKALIKES.items()}
    characters = {ord(character): (at, 0) for character, at in index.items() if not character.isascii()}
    for mark, path in (letters.ACCENTS_ABOVE | letters.ACCENTS_BELOW).items():
        characters[ord(mark)] = (0, len(shapes))
        rise = letters.CAPITAL - letters.SMALL - 2 if mark in letters.ACCENTS_ABOVE else 0
        shapes += [Shape(trace(path), 0), Shape(moved(trace(path), 0, rise), 0)]
    for code in LATIN:
        base, *marks = list(unicodedata.normalize("NFD", chr(code)))
        if len(marks) == 1 and ord(marks[0]) in characters and base in index:
            # A caron beside a tall letter, and a cedilla on a "g", are other shapes, which are left to lent fonts.
            if chr(code) not in "ďľťĽģĵ":
                characters[code] = (index[base], characters[ord(marks[0])][1])
    return shapes, characters


def is_buried(strokes: list[Stroke], which: int, end: int) -> bool:
    """Whether another stroke covers this end, so that a round cap would only make a bright spot."""
    point = strokes[which][end]
    if len(strokes[which]) > 2 and math.dist(strokes[which][0], strokes[which][-1]) < 1:
        return end == 0 or turn_degrees(strokes[which][-2], point, strokes[which][1]) <= 45
    for at, other in enumerate(strokes):
        is_at_its_end = min(math.dist(point, other[0]), math.dist(point, other[-1])) < 8
        if at != which and distance_to(point, other) < 2.5 and (at < which or not is_at_its_end):
            return True
    return False


def seamless(line: Stroke) -> Stroke:
    """A loop is opened in the middle of its longest segment, where its two flat ends meet exactly."""
    if len(line) <= 2 or math.dist(line[0], line[-1]) >= 1 or turn_degrees(line[-2], line[0], line[1]) > 45:
        return line
    at = max(range(1, len(line)), key=lambda at: round(math.dist(line[at - 1], line[at]), 6))
    middle = bezier(line[at - 1 : at + 1], 0.5)
    return [middle, *line[at:-1], *line[:at], middle]


def stroke_points(shape: Shape) -> list[tuple[int, int, int]]:
    points = []
    shift = 0 if shape.advance else ICON_SIDE // 2
    for which, stroke in enumerate(shape.strokes):
        if len(stroke) == 1:
            x, y = stroke[0]
            line, ends = [(x, y + SHORTEST_SEGMENT / 2), (x, y - SHORTEST_SEGMENT / 2)], ROUND_START | ROUND_END
        else:
            line = seamless(simplified(stroke, 0.8, SHORTEST_SEGMENT + 2))
            ends = sum(
                flag for flag, end in ((ROUND_START, 0), (ROUND_END, -1)) if not is_buried(shape.strokes, which, end)
            )
        grid = [(bitmaps.nearest(x + shift), bitmaps.nearest(BASELINE_Y - y)) for x, y in line]
        points.append((*grid[0], ends))
        points += [(*b, max(SHORTEST_SEGMENT, round(math.dist(a, b)))) for a, b in pairwise(grid)]
    assert all(0 <= value <= 255 for point in points for value in point)
    return points


def braced(values: Iterable[object]) -> str:
    return "{" + ",".join(str(value) for value in values) + "}"


def table(declaration: str, entries: Iterable[object]) -> str:
    lines = textwrap.wrap(" ".join(f"{entry}," for entry in entries), 116, break_on_hyphens=False)
    return f"{declaration} = {{\n" + "".join(f"    {line}\n" for line in lines) + "};\n"


def source(parts: list[str]) -> str:
    heading = '/* Made by tools/font/generate.py: do not edit. */\n#include "font.h"\n\n/* clang-format off */'
    return "\n".join([heading, *parts])


def stored(points: list[tuple[int, int, int]], own: list[tuple[int, int, int]]) -> int:
    """Where a shape's points start. One that begins like the last, as `wifi-off` does, adds only the rest."""
    first = next(at for at in range(len(points) + 1) if points[at : at + len(own)] == own[: len(points) - at])
    points += own[len(points) - first :]
    return first


def strokes_source(shapes: list[Shape], characters: dict[int, tuple[int, int]]) -> str:
    middle = (ICON_SIDE / 2, letters.CAPITAL / 2)
    everything = shapes + [Shape(moved(trace(path), *middle), ICON_SIDE) for path in icons.ICONS.values()]
    assert len(everything) < 250
    points: list[tuple[int, int, int]] = []
    rows = []
    for shape in everything:
        own = stroke_points(shape)
        length = sum(step for _, _, step in own if step >= SHORTEST_SEGMENT)
        caps = sum(step.bit_count() for _, _, step in own if step < SHORTEST_SEGMENT)
        is_tall = bounds(shape.strokes)[3] > letters.SMALL + 10
        rows.append(braced([stored(points, own), length, len(own), caps, shape.advance, int(is_tall)]))
    names = list(icons.ICONS)
    named = [(name, name) for name in names] + list(icons.ALIASES.items())
    return source(
        [
            table("const swarm_stroke_point swarm_stroke_points[]", map(braced, points)),
            table("const swarm_outline swarm_outlines[]", rows),
            table(
                "const swarm_letter swarm_letters[]",
                (braced([hex(code), *characters[code]]) for code in sorted(characters)),
            ),
            table("const char *const swarm_icon_words[]", (f'"{name}"' for name, _ in named)),
            table("const uint8_t swarm_icon_shapes[]", (len(shapes) + names.index(icon) for _, icon in named)),
            f"const swarm_font_counts swarm_font_count = {braced([len(characters), len(names), len(named)])};\n",
        ]
    )


def bitmaps_source(shapes: list[Shape]) -> str:
    parts = []
    digits = range(ord("0") - ord(" "), ord("9") - ord(" ") + 1)
    for size in bitmaps.SIZES:
        pixels = bytearray()
        rows = []
        for at, shape in enumerate(shapes):
            made = bitmaps.draw(shape.strokes, shape.advance, size, at in digits)
            rows.append(braced([len(pixels), len(made.rows[0]), len(made.rows), made.advance, made.left, made.top]))
            bits = "".join(f"{level:0{size.bits}b}" for row in made.rows for level in row)
            pixels += bytes(int(bits[start : start + 8].ljust(8, "0"), 2) for start in range(0, len(bits), 8))
        parts.append(table(f"static const uint8_t pixels_{size.em}[]", pixels))
        parts.append(table(f"static const swarm_bitmap bitmaps_{size.em}[]", rows))
    fonts = (braced([f"bitmaps_{size.em}", f"pixels_{size.em}", size.em, size.bits]) for size in bitmaps.SIZES)
    return source([*parts, table("const swarm_bitmap_font swarm_bitmap_fonts[SWARM_BITMAP_FONTS]", fonts)])


def main(folder: Path) -> None:
    shapes, characters = make_letters()
    (folder / "font_strokes.c").write_text(strokes_source(shapes, characters), encoding="utf-8")
    (folder / "font_bitmaps.c").write_text(bitmaps_source(shapes), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
