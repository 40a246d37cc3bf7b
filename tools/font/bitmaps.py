"""Draws letters as small pictures for captions, with their stems and bars moved onto whole pixels."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from letters import CAPITAL, DESCENDER, SMALL
from paths import Stroke, bounds, distance_to_segment, evenly, simplified


@dataclass(frozen=True)
class Size:
    """In pixels. The heights are from the centre of the baseline's stroke to the centre of the other."""

    em: int
    capital: int
    small: int
    descender: int
    across: float  # for each unit of the paths
    pen: float
    gap: int  # between upright stems
    bits: int


SIZES = [
    Size(em=10, capital=6, small=4, descender=-2, across=0.052, pen=1.0, gap=1, bits=1),
    Size(em=16, capital=10, small=7, descender=-3, across=0.080, pen=1.55, gap=2, bits=2),
]


@dataclass(frozen=True)
class Bitmap:
    rows: list[list[int]]
    left: int  # right of the pen; for an accent, of the middle of its letter
    top: int  # above the baseline
    advance: int


def nearest(value: float) -> int:
    return math.floor(round(value, 6) + 0.5)


def through(anchors: dict[float, float], slope: float) -> Callable[[float], float]:
    """The function that joins the anchors with straight lines, and goes on beyond them at `slope`."""
    known = sorted(anchors.items())

    def mapped(value: float) -> float:
        for (a, to_a), (b, to_b) in pairwise(known):
            if a <= value <= b:
                return to_a + (to_b - to_a) * (value - a) / (b - a)
        end, to_end = known[0] if value < known[0][0] else known[-1]
        return to_end + (value - end) * slope

    return mapped


def stems(strokes: list[Stroke], axis: int) -> list[float]:
    """Where, along an axis, a stroke runs straight across it, turns back, or is a dot."""
    found = [stroke[0][axis] for stroke in strokes if len(stroke) == 1]
    for stroke in strokes:
        found += [a[axis] for a, b in pairwise(stroke) if abs(a[axis] - b[axis]) < 0.02 * math.dist(a, b)]
        steps = zip(stroke, stroke[1:], stroke[2:], strict=False)
        found += [b[axis] for a, b, c in steps if (b[axis] - a[axis]) * (c[axis] - b[axis]) < 0]
    return sorted({round(value, 3) for value in found})


def snapped(anchors: dict[float, float], extra: list[float], slope: float) -> Callable[[float], float]:
    plain = through(anchors, slope)
    for value in extra:
        if all(abs(value - known) > 9 for known in anchors):
            anchors = {**anchors, value: nearest(plain(value))}
    return through(anchors, slope)


def hinted(strokes: list[Stroke], size: Size, is_accent: bool) -> list[Stroke]:
    """In pixels from the leftmost stem and the baseline's stroke, with stems on whole numbers."""
    left, bottom, right, top = bounds(strokes)
    wide = (right - left) * size.across
    corners = [stroke[end][0] for stroke in strokes for end in (0, -1) if len(stroke) <= 2]
    has_middle = any(abs(x - (left + right) / 2) < 2 for x in stems(strokes, 0) + corners)
    width = 2 * nearest(wide / 2 + 0.05) if has_middle or is_accent else nearest(wide + 0.2)
    if right - left > 15:
        width = max(width, 2 if has_middle or is_accent or len(strokes) > 1 else 1)
    across = snapped({left: 0, right: width}, stems(strokes, 0), size.across)
    slope = size.capital / CAPITAL
    zones: dict[float, float] = {DESCENDER: size.descender, 0: 0, CAPITAL: size.capital}
    if any(abs(y - SMALL) < 7 for y in [top, *stems(strokes, 1), *(stroke[0][1] for stroke in strokes)]):
        zones[SMALL] = size.small
    if is_accent and bottom > SMALL:
        base = (size.capital if bottom > CAPITAL + 15 else size.small) + nearest(size.pen + 1)
        height = nearest((top - bottom) * slope + 0.2)
        base = min(base, size.em - nearest(size.pen) - height)  # within its line
        zones = {top: base + height, bottom: base}
    up = snapped(zones, [*stems(strokes, 1), bottom, top], slope)
    return [[(across(x), up(y)) for x, y in stroke] for stroke in strokes]


def thin_pixels(strokes: list[Stroke]) -> dict[tuple[int, int], float]:
    """Lines one pixel wide, with no pixel that a diagonal step makes needless."""
    lit: dict[tuple[int, int], float] = {}
    middle = bounds(strokes)[2] / 2
    for stroke in strokes:
        misses: dict[tuple[int, int], float] = {}
        for x, y in evenly(stroke, 0.05):
            pixel = (nearest(x + (0.001 if x > middle else -0.001)), nearest(y))
            misses[pixel] = min(misses.get(pixel, 1), round(math.dist(pixel, (x, y)), 4))
        path = list(misses)
        for pixel in sorted(path[1:-1], key=lambda pixel: -misses[pixel]):
            before, after = path[path.index(pixel) - 1], path[path.index(pixel) + 1]
            if math.dist(before, after) < 1.5 and misses[pixel] > 0.1:
                path.remove(pixel)
        lit |= dict.fromkeys(path, 1)
    return lit


def soft_pixels(strokes: list[Stroke], pen: float) -> dict[tuple[int, int], float]:
    """Each stem fills one pixel wholly, and spills only into those above it or to its right."""
    lit: dict[tuple[int, int], float] = {}
    shift = (min(pen, 2) - 1) / 2
    for stroke in strokes:
        reach = pen / 2 + (0.75 if len(stroke) == 1 else 0.5)
        for a, b in pairwise(simplified(stroke, 0.02)):
            left, bottom, right, top = bounds([[a, b]])
            for x in range(math.floor(left) - 2, math.ceil(right) + 3):
                for y in range(math.floor(bottom) - 2, math.ceil(top) + 3):
                    cover = reach - distance_to_segment((x - shift, y - shift), a, b)
                    lit[x, y] = max(lit.get((x, y), 0), min(cover, 1))
    return lit


def draw(strokes: list[Stroke], advance: int, size: Size, is_digit: bool) -> Bitmap:
    """`strokes` are placed within `advance`, which is 0 for an accent."""
    fitted = hinted(strokes, size, advance == 0)
    cover = thin_pixels(fitted) if size.bits == 1 else soft_pixels(fitted, size.pen)
    levels = {pixel: level for pixel, share in cover.items() if (level := nearest(share * (2**size.bits - 1))) > 0}
    xs, ys = zip(*levels, strict=True)
    rows = [[levels.get((x, y), 0) for x in range(min(xs), max(xs) + 1)] for y in range(max(ys), min(ys) - 1, -1)]
    left, _, right, _ = bounds(strokes)
    ink = nearest(bounds(fitted)[2]) + nearest(size.pen)
    if advance == 0:
        return Bitmap(rows, min(xs) + nearest((left + right) / 2 * size.across) - ink // 2, max(ys) + 1, 0)
    if is_digit:
        pitch = nearest(70 * size.across + 0.2) + nearest(size.pen) + size.gap
        return Bitmap(rows, min(xs) + (pitch - ink) // 2, max(ys) + 1, pitch)
    gap = max(1, size.gap - nearest((46 - left - (advance - right)) * size.across))
    return Bitmap(rows, min(xs) + gap // 2, max(ys) + 1, ink + gap)
