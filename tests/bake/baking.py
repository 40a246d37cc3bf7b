"""Runs `swarmface bake` and `render`, and measures what comes out."""

import os
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

HERE = Path(__file__).parent
PORTRAIT = HERE / "portrait.png"
THREE_POINTS = np.array([[83.6, 91.3], [126.7, 93.5], [103.0, 137.0]])


def points(at=THREE_POINTS):
    text = [f"{value:.3f}" for value in np.ravel(at)]
    return ["--eyes", ",".join(text[:4]), "--mouth", ",".join(text[4:])]


def swarmface(*arguments, checked=False, **options):
    program = os.environ["SWARMFACE_CHECKED" if checked else "SWARMFACE"]
    return subprocess.run([program, *map(str, arguments)], capture_output=True, text=True, check=False, **options)


class Baked:
    """Bakes into a new folder and loads every output."""

    def __init__(self, folder, *arguments, checked=False):
        self.folder = folder / f"bake{len(list(folder.glob('bake*')))}"
        self.path = self.folder / "out.face"
        done = swarmface("bake", *arguments, "--maps", self.folder, "-o", self.path, checked=checked)
        assert (done.returncode, done.stderr) == (0, "")
        self.face = self.path.read_bytes()
        self.density, self.depth, self.colour = (
            np.asarray(Image.open(self.folder / f"{name}.png"), float) for name in ("density", "depth", "colour")
        )
        rig = self.folder / "face.rig"
        rows = [line.split() for line in rig.read_text().splitlines()] if rig.exists() else []
        self.rig = {row[0]: np.array(row[1:], float) for row in rows if len(row) == 3}

    def render(self, *commands):
        script, frame = self.folder / "scene.txt", self.folder / "frame.png"
        script.write_text("".join(f"0 {command}\n" for command in ("idle off", *commands)))
        done = swarmface("render", "--face", self.path, "--script", script, "--at", 1000, "-o", frame)
        assert done.returncode == 0, done.stderr
        return np.asarray(Image.open(frame).convert("L"), float)


def portrait():
    return Image.open(PORTRAIT).convert("RGB")


def saved(picture, path, **options):
    if isinstance(picture, np.ndarray):
        picture = Image.fromarray(picture.clip(0, 255).round().astype(np.uint8))
    picture.save(path, **options)
    return path


def ring(mode, paper, ink, size=(400, 300)):
    picture = Image.new(mode, size, paper)
    x, y = size[0] // 2, size[1] // 2
    ImageDraw.Draw(picture).ellipse((x - 120, y - 120, x + 120, y + 120), outline=ink, width=30)
    return picture


def blurred(plane, sigma):
    return np.asarray(Image.fromarray(plane.astype(np.uint8)).filter(ImageFilter.GaussianBlur(sigma)), float)


def correlation(a, b):
    return np.corrcoef(np.ravel(a), np.ravel(b))[0, 1]


def likeness(a, b):
    """Of the features alone: any two lit ovals would correlate well."""
    return correlation(*(blurred(plane, 1) - blurred(plane, 8) for plane in (a, b)))


def around(plane, point, across=3, down=None):
    x, y = (int(value) for value in point)
    down = across if down is None else down
    return plane[y - down : y + down + 1, x - across : x + across + 1].mean()
