"""Turns the little path language of the letters and icons into polylines.

A path is the centre line of a round pen, with y upwards:

    M x y                     lifts the pen and puts it down
    L x y ...                 straight lines
    Q x y x y, C x y x y x y  Bezier curves
    A cx cy rx ry from to     an arc of an ellipse in degrees, anticlockwise if `to` is the greater; joined to the pen
    O cx cy rx ry from to     the same as a new stroke
    D x y                     a dot
"""

import math
import re
from itertools import pairwise

Point = tuple[float, float]
Stroke = list[Point]

SAMPLES = 48
CORNER_DEGREES = 35
ARGUMENTS = {"M": 2, "L": 2, "Q": 4, "C": 6, "A": 6, "O": 6, "D": 2}


def bezier(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairwise(controls)]
    return controls[0]


def arc(cx: float, cy: float, rx: float, ry: float, start: float, end: float) -> Stroke:
    steps = max(2, round(abs(end - start) / 2.5))
    angles = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(cx + rx * math.cos(angle), cy + ry * math.sin(angle)) for angle in angles]


def turn_degrees(a: Point, b: Point, c: Point) -> float:
    turn = math.atan2(c[1] - b[1], c[0] - b[0]) - math.atan2(b[1] - a[1], b[0] - a[0])
    return abs((math.degrees(turn) + 180) % 360 - 180)


def cut_at_corners(stroke: Stroke) -> list[Stroke]:
    pieces = [stroke[:1]]
    for point in stroke[1:]:
        last = pieces[-1]
        if math.dist(last[-1], point) < (0.2 if len(last) > 1 else 0.01):
            continue
        if len(last) > 1 and turn_degrees(last[-2], last[-1], point) > CORNER_DEGREES:
            pieces.append([last[-1]])
        pieces[-1].append(point)
    return pieces


def trace(path: str) -> list[Stroke]:
    """Finely sampled strokes, each of which is smooth. A dot is a stroke of one point."""
    strokes: list[Stroke] = []
    for verb, words in re.findall(r"([A-Z])([^A-Z]*)", path):
        numbers = [float(word) for word in words.split()]
        for at in range(0, len(numbers), ARGUMENTS[verb]):
            given = numbers[at : at + ARGUMENTS[verb]]
            points = list(zip(given[::2], given[1::2], strict=True))
            if verb in "MDO":
                strokes.append([])
            if verb in "AO":
                curve = arc(*given)
                is_joined = strokes[-1] and math.dist(strokes[-1][-1], curve[0]) < 2
                strokes[-1] += curve[1:] if is_joined else curve
            elif verb in "QC":
                controls = [strokes[-1][-1], *points]
                strokes[-1] += [bezier(controls, (i + 1) / SAMPLES) for i in range(SAMPLES)]
            else:
                strokes[-1] += points
    return [piece for stroke in strokes for piece in cut_at_corners(stroke)]


def moved(strokes: list[Stroke], dx: float, dy: float, scale: float = 1) -> list[Stroke]:
    return [[(x * scale + dx, y * scale + dy) for x, y in stroke] for stroke in strokes]


def bounds(strokes: list[Stroke]) -> tuple[float, float, float, float]:
    """Left, bottom, right and top."""
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def distance_to_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    t = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    t = min(max(t, 0), 1)
    return math.dist(point, (a[0] + t * dx, a[1] + t * dy))


def distance_to(point: Point, stroke: Stroke) -> float:
    return min(distance_to_segment(point, a, b) for a, b in pairwise([stroke[0], *stroke]))


def simplified(stroke: Stroke, tolerance: float, shortest: float = 0) -> Stroke:
    """As few of the points as stay within `tolerance` of the rest, and no two closer than `shortest`."""
    first, last = stroke[0], stroke[-1]
    choices = [
        (round(distance_to_segment(point, first, last), 6), index)
        for index, point in enumerate(stroke[1:-1], 1)
        if min(math.dist(point, first), math.dist(point, last)) >= shortest
    ]
    if not choices or max(choices)[0] <= tolerance:
        return [first, last]
    index = max(choices)[1]
    return simplified(stroke[: index + 1], tolerance, shortest)[:-1] + simplified(stroke[index:], tolerance, shortest)


def evenly(stroke: Stroke, step: float) -> Stroke:
    """With points added, so that none is further than `step` from the next."""
    points = stroke[:1]
    for a, b in pairwise(stroke):
        count = math.ceil(round(math.dist(a, b) / step, 6))
        points += [bezier([a, b], (i + 1) / count) for i in range(count)]
    return points
