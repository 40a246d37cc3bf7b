"""Drawings of many kinds, each with its three points. `python3 drawings.py FOLDER` saves them with their rigs."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

SIDE = 600  # px; the drawings are laid out on a grid of 100
INK = "#151515"


class Sheet:
    """Draws at twice the size, for smooth edges. A `wobble` makes the hand unsteady."""

    def __init__(self, paper, wobble=0.0):
        self.image = Image.new("RGBA", (2 * SIDE, 2 * SIDE), paper or (0, 0, 0, 0))
        self.pen = ImageDraw.Draw(self.image)
        self.wobble, self.dice = wobble, np.random.default_rng(7)

    def path(self, points, fill=None, line=None, width=1.2, closed=True):
        corners = np.array([*points, points[0]] if closed else points, float)
        steps = np.linspace(0, len(corners) - 1, 8 * (len(corners) - 1) + 1)
        at = np.stack([np.interp(steps, range(len(corners)), corners[:, axis]) for axis in (0, 1)], 1)
        at += self.wobble * np.sin(at[:, ::-1] / 4 + self.dice.uniform(0, 6, 2))
        scaled, radius = [tuple(point) for point in at * SIDE / 50], width * SIDE / 100
        if fill:
            self.pen.polygon(scaled, fill)
        if line:
            self.pen.line(scaled, line, round(2 * radius))
            for x, y in scaled:
                self.pen.ellipse((x - radius, y - radius, x + radius, y + radius), line)

    def stroke(self, points, line=INK, width=1.2):
        self.path(points, None, line, width, closed=False)

    def oval(self, x, y, across, down, fill=None, line=None, width=1.2):
        self.path(arc(x, y, across, down, 0, 360), fill, line, width)

    def box(self, left, top, right, bottom, fill=None, line=None):
        self.path([(left, top), (right, top), (right, bottom), (left, bottom)], fill, line)

    def done(self):
        return self.image.resize((SIDE, SIDE), Image.LANCZOS)

    def photographed(self, grain, table=False):
        """Waxy, under a warm lamp, with the phone's shadow across one corner."""
        rows, columns = np.mgrid[:SIDE, :SIDE] / SIDE
        noise = Image.fromarray(self.dice.integers(0, 256, (SIDE // 2, SIDE // 5), np.uint8))
        tooth = np.asarray(noise.resize((SIDE, SIDE), Image.BICUBIC), float)[..., None] / 255
        pixels = 255 - (255 - np.asarray(self.done().convert("RGB"), float)) * (1 - grain * tooth**1.5)
        if table:
            beyond = (abs(columns - 0.5 + 0.04 * (rows - 0.5)) > 0.45) | (
                abs(rows - 0.5 - 0.04 * (columns - 0.5)) > 0.46
            )
            pixels[beyond] = ((150, 100, 60) * (0.8 + 0.2 * tooth))[beyond]
        shadow = 1 / (1 + np.exp(-(columns + 0.6 * rows - 1.0) * 30))[..., None]
        pixels *= (0.9 - 0.15 * rows[..., None]) * np.array((1, 0.95, 0.86)) * (1 - shadow * (0.42, 0.4, 0.35))
        pixels += self.dice.normal(0, 3, pixels.shape)
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(0.7))


def arc(x, y, across, down, start, end):
    return [(x + across * np.cos(a), y + down * np.sin(a)) for a in np.radians(np.linspace(start, end, 40))]


def mirrored(points):
    return [points, [(100 - x, y) for x, y in points]]


def cat():
    sheet = Sheet(None)
    for ear in mirrored([(19, 36), (22, 8), (42, 24)]):
        sheet.path(ear, "#42b0e0", INK)
    sheet.oval(50, 55, 40, 33, "#42b0e0", INK)
    for x in (33, 67):
        sheet.oval(x, 50, 9, 9, "white", INK)
        sheet.oval(x, 50, 4, 4, INK)
    sheet.path([(46, 61), (54, 61), (50, 66)], "pink", INK)
    sheet.path(arc(50, 72, 11, 5, 0, 180), None, INK)
    return sheet.done(), [(33, 50), (67, 50), (50, 74)]


def pumpkin():
    sheet = Sheet("white")
    sheet.box(46, 8, 54, 20, "#2a7a1c")
    for across in (45, 30, 13):
        sheet.oval(50, 55, across, 37, "#ff7a14", "#8a3a08", 0.9)
    for eye in mirrored([(25, 50), (42, 50), (33, 35)]):
        sheet.path(eye, INK)
    left, right = mirrored([(50, 69), (44, 72), (38, 68), (33, 71), (24, 67), (32, 80), (40, 79), (45, 83)])
    sheet.path(left + right[::-1], INK)
    return sheet.done(), [(33, 45), (67, 45), (50, 76)]


def robot():
    sheet = Sheet("white")
    sheet.stroke([(50, 24), (50, 8)])
    sheet.oval(50, 7, 3.5, 3.5, "red")
    sheet.box(15, 24, 85, 88, "#9aa2ac", INK)
    for x in (35, 65):
        sheet.box(x - 8, 40, x + 8, 54, "#40ffd0", INK)
    sheet.box(35, 68, 65, 74, INK)
    return sheet.done(), [(35, 47), (65, 47), (50, 71)]


def emoji():
    sheet = Sheet("white")
    sheet.oval(50, 50, 40, 40, "#ffd228", INK)
    for x in (41, 59):
        sheet.oval(x, 36, 3.2, 7, INK)
    sheet.stroke(arc(50, 54, 25, 18, 22, 158), INK, 1.7)
    return sheet.done(), [(41, 36), (59, 36), (50, 72)]


def line_art():
    sheet = Sheet(None)
    sheet.oval(50, 50, 37, 37, None, "black", 1.6)
    for x in (37, 63):
        sheet.oval(x, 41, 3.2, 3.2, "black")
    sheet.stroke(arc(50, 58, 17, 12, 25, 155), "black", 1.6)
    return sheet.done(), [(37, 41), (63, 41), (50, 70)]


def pen_rabbit():
    sheet = Sheet("white", 0.4)
    sheet.stroke(arc(50, 64, 30, 27, -80, 272), INK, 0.8)
    for x in (38, 62):
        sheet.stroke(arc(x, 26, 7, 22, 140, 400), INK, 0.8)
        sheet.oval(x, 58, 6, 7, None, INK, 0.8)
        sheet.oval(x + 1, 59, 2.5, 2.5, INK)
    sheet.oval(50, 69, 3, 2, INK)
    sheet.stroke([(50, 70), (50, 76)], INK, 0.8)
    for x in (45, 55):
        sheet.stroke(arc(x, 76, 5, 4, 0, 180), INK, 0.8)
    return sheet.done(), [(39, 59), (63, 59), (50, 77)]


def ghost():
    sheet = Sheet("#20244c")
    hem = [(82 - 64 * i / 8, 88 - 7 * (i % 2)) for i in range(9)]
    sheet.path(arc(50, 42, 32, 32, 180, 360) + hem, "#f4f4ff")
    for x in (38, 62):
        sheet.oval(x, 42, 5.5, 7.5, "#20244c")
        sheet.oval(x - 2, 39, 1.8, 1.8, "white")
        sheet.oval(x + (x - 50) * 0.6, 54, 5, 3, "#ffb0c8")
    sheet.oval(50, 60, 4.5, 5.5, "#20244c")
    return sheet.done(), [(38, 42), (62, 42), (50, 60)]


def frog():
    sheet = Sheet(None)
    sheet.oval(50, 60, 44, 27, "#58c040", "#1c5018")
    for x in (30, 70):
        sheet.oval(x, 33, 14, 14, "#58c040")
        sheet.oval(x, 33, 10, 10, "white")
        sheet.oval(x, 34, 5, 6, INK)
    sheet.path(arc(50, 62, 26, 14, 0, 180), "#701020")
    sheet.oval(50, 72, 10, 3.6, "#ff7088")
    return sheet.done(), [(30, 34), (70, 34), (50, 68)]


def bear():
    sheet = Sheet("#c8ecff")
    for x in (22, 78):
        sheet.oval(x, 24, 13, 13, "#8a5a34")
        sheet.oval(x, 24, 7, 7, "#e8c49c")
    sheet.oval(50, 54, 38, 35, "#8a5a34")
    sheet.oval(50, 68, 19, 15, "#e8c49c")
    sheet.oval(50, 60, 6, 4, INK)
    sheet.stroke([(50, 62), (50, 74)])
    sheet.stroke(arc(50, 69, 10, 5, 10, 170))
    for x in (35, 65):
        sheet.oval(x, 45, 4, 4.5, INK)
    return sheet.done(), [(35, 45), (65, 45), (50, 74)]


def black_cat():
    sheet = Sheet("white")
    for ear in mirrored([(16, 46), (18, 10), (44, 28)]):
        sheet.path(ear, INK)
    sheet.oval(50, 56, 37, 32, INK)
    for whisker in mirrored([(20, 66), (3, 62)]) + mirrored([(22, 71), (5, 74)]):
        sheet.stroke(whisker, INK, 0.7)
    for x in (35, 65):
        sheet.oval(x, 52, 9, 7.5, "#e8e030")
        sheet.oval(x, 52, 2.5, 5.5, INK)
    sheet.path([(46, 63), (54, 63), (50, 67)], "#ff90b0")
    sheet.stroke(arc(50, 71, 9, 5, 15, 165), "#ff90b0")
    return sheet.done(), [(35, 52), (65, 52), (50, 76)]


def crayon_sun():
    sheet = Sheet("white", 0.7)
    for angle in np.radians(range(0, 360, 30)):
        sheet.stroke([(50 + r * np.cos(angle), 50 + r * np.sin(angle)) for r in (31, 43)], "#ff8c10", 2.2)
    sheet.oval(50, 50, 29, 28, "#ffd820", "#ff8c10", 2)
    sheet.oval(40, 43, 3.5, 4.5, "#2040a0")
    sheet.oval(60, 42, 4, 4.5, "#2040a0")
    sheet.stroke(arc(50, 55, 14, 10, 15, 165), "#d81820", 2)
    return sheet.photographed(0.55), [(40, 43), (60, 42), (50, 65)]


def crayon_monster():
    sheet = Sheet("white", 0.9)
    for horn in mirrored([(28, 30), (22, 11), (40, 23)]):
        sheet.path(horn, "#ff9020", "#c05010")
    sheet.oval(50, 54, 33, 33, "#9850d0", "#502080", 1.6)
    for x, y, size in ((37, 44, 9), (62, 46, 7)):
        sheet.oval(x, y, size, size, "white", INK)
        sheet.oval(x + 1, y, 3.2, 3.2, INK)
    sheet.path(arc(50, 65, 17, 11, 0, 180), INK)
    for x in (42, 56):
        sheet.path([(x - 2, 66), (x + 3, 66), (x, 71)], "white")
    return sheet.photographed(0.5, table=True), [(38, 44), (63, 46), (50, 71)]


def crayon_girl():
    sheet = Sheet("white", 0.8)
    sheet.stroke(arc(50, 50, 26, 29, -70, 280), "#e07030", 1.5)
    for reach in (28, 31, 34):
        sheet.stroke([(50 - reach - 3, 78), *arc(50, 46, reach, reach, 180, 360), (53 + reach, 76)], "#c89010", 1.8)
    for bow in ([(66, 17), (59, 10), (58, 21)], [(66, 17), (76, 14), (72, 25)]):
        sheet.path(bow, "#f03890")
    for x in (40, 60):
        sheet.oval(x, 46, 3, 3.5, "#2060d0")
    sheet.stroke(arc(50, 58, 12, 8, 20, 160), "#d81820", 1.6)
    return sheet.photographed(0.5), [(40, 46), (60, 46), (50, 66)]


def pencil_figure():
    sheet = Sheet("white", 0.5)
    sheet.oval(50, 27, 19, 18, None, "#505058", 0.7)
    for limb in ([(50, 45), (50, 74), (38, 94)], [(50, 74), (62, 94)], [(30, 52), (50, 58), (70, 50)]):
        sheet.stroke(limb, "#505058", 0.7)
    for x in (43, 57):
        sheet.oval(x, 23, 1.5, 1.8, "#404048")
    sheet.stroke(arc(50, 30, 9, 6, 20, 160), "#505058", 0.7)
    return sheet.photographed(0.3), [(43, 23), (57, 23), (50, 36)]


DRAWINGS = {
    draw.__name__: draw
    for draw in (
        *(cat, pumpkin, robot, emoji, line_art, pen_rabbit, ghost, frog, bear, black_cat),
        *(crayon_sun, crayon_monster, crayon_girl, pencil_figure),
    )
}


def save(name, folder):
    """Returns the paths of the picture and of its rig."""
    image, points = DRAWINGS[name]()
    picture, rig = folder / f"{name}.{'jpg' if image.mode == 'RGB' else 'png'}", folder / f"{name}.rig"
    image.save(picture)
    lines = [
        f"{part} {x} {y}\n" for part, (x, y) in zip(("pupil-left", "pupil-right", "mouth-centre"), points, strict=True)
    ]
    rig.write_text("swarmface-rig 1\npicture 100 100\nstyle drawing\n" + "".join(lines))
    return picture, rig


if __name__ == "__main__":
    for drawing in DRAWINGS:
        save(drawing, Path(sys.argv[1]))
