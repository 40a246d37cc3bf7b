"""Runs the program as a user does. Tests use its sanitised build unless they need speed."""

import functools
import os
import subprocess
import time
from pathlib import Path

import numpy as np
from PIL import Image

CHECKED = os.environ["SWARMFACE_CHECKED"]
FAST = os.environ["SWARMFACE"]
SOURCE = Path(os.environ["SWARM_SOURCE_DIR"])


def swarmface(*arguments, status=0, program=CHECKED, stdin=b"", **options):
    """Returns what it said on stdout if it should succeed, or on stderr if not."""
    done = subprocess.run([program, *map(str, arguments)], input=stdin, capture_output=True, timeout=300, **options)
    assert done.returncode == status, done.stderr.decode(errors="replace")
    return (done.stderr if status else done.stdout).decode(errors="replace")


def script(text, name="test.script"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def pixels(picture):
    return np.asarray(picture.convert("RGB")).astype(int)


def frame(at_ms, lines="", *options, **how):
    swarmface("render", "--script", script(lines), "--at", at_ms, "-o", "frame.png", *options, **how)
    return pixels(Image.open("frame.png"))


def coarse(picture):
    """Brightness in 40x30 cells: the shape, without the single particles."""
    return np.asarray(Image.fromarray(picture.astype(np.uint8)).convert("F").resize((40, 30), Image.BOX))


def likeness(first, second):
    a, b = coarse(first).ravel(), coarse(second).ravel()
    return np.corrcoef(a, b)[0, 1] if a.std() > 0 and b.std() > 0 else 0


def still(lines="", *options):
    return frame(3000, f"0 idle off\n{lines}", *options, program=FAST)


@functools.cache
def mouth_scale():
    shut, wide = coarse(still()), coarse(still("0 mouth 70"))
    cells = shut - wide > (shut - wide).max() / 2
    return cells, shut[cells].mean(), wide[cells].mean()


def opening(picture):
    """About 0 for a shut mouth and 1 for "mouth 70", by the light missing where that leaves a gap."""
    cells, shut, wide = mouth_scale()
    return (shut - coarse(picture)[cells].mean()) / (shut - wide)


def wait_until(condition):
    """The deadline only ends a failing test; no result depends on speed."""
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result
