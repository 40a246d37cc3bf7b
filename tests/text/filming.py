"""Runs camera.c."""

import os
import subprocess
from pathlib import Path

from PIL import Image

CAMERA = Path(os.environ["SWARM_BUILD_DIR"]) / "tests/text/text_camera"


def film(screen, steps, sound=b""):
    """The frames, and each change of emotion as (ms, name). `screen` is a face, a width, a height and a kind."""
    done = subprocess.run([CAMERA, *map(str, screen), *steps], input=sound, capture_output=True, check=True)
    size = screen[1:3]
    each = size[0] * size[1]
    frames = [Image.frombytes("L", size, done.stdout[at : at + each]) for at in range(0, len(done.stdout), each)]
    changes = [(int(ms), name) for ms, name in map(str.split, done.stderr.decode().splitlines())]
    return frames, changes
