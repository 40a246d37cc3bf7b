"""The character that docs/face-format.md writes by hand loads, shows and acts."""

import os
import re
import subprocess
import sys
from pathlib import Path

from PIL import Image

PAGE = Path(os.environ["SWARM_SOURCE_DIR"]) / "docs/face-format.md"


def frame(folder, command):
    options = ["--face", "sprout.face", "--script", "-", "--at", "1000", "-o", "frame.png"]
    script = f"0 idle off\n0 tint 0\n0 {command}\n"
    subprocess.run(
        [os.environ["SWARMFACE_CHECKED"], "render", *options], input=script, text=True, cwd=folder, check=True
    )
    return Image.open(folder / "frame.png").convert("RGB")


def test_the_sprout_is_green_and_shuts_its_eyes_and_opens_its_mouth(tmp_path):
    program = re.search(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[1]
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
    forehead, white_of_eye, below_lips = (160, 100), (120, 120), (148, 182)

    rest = frame(tmp_path, "emotion neutral")
    red, green, blue = rest.getpixel(forehead)
    assert green > red + 40 > blue + 40
    assert min(rest.getpixel(white_of_eye)) > 180
    assert rest.getpixel(below_lips)[1] > 150
    assert frame(tmp_path, "eyes 0").getpixel(white_of_eye)[2] < 130
    assert frame(tmp_path, "mouth 100").getpixel(below_lips)[1] < 60
