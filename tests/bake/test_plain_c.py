"""examples/plain_c, built as its own comment says."""

import io
import os
import subprocess

import numpy as np
from baking import blurred, correlation, swarmface
from PIL import Image


def test_the_example_draws_what_the_program_draws(tmp_path):
    source = f"{os.environ['SWARM_SOURCE_DIR']}/examples/plain_c"
    flags = "-DCMAKE_C_FLAGS=-Wall -Wextra -Wconversion -Werror"
    subprocess.run(["cmake", "-G", "Ninja", "-S", source, "-B", tmp_path, flags], check=True)
    subprocess.run(["cmake", "--build", tmp_path], check=True)
    frame = Image.open(io.BytesIO(subprocess.check_output([tmp_path / "face", "idle off", "emotion surprised"])))
    (tmp_path / "script").write_text("0 idle off\n0 emotion surprised\n")
    assert swarmface("render", "--script", tmp_path / "script", "--at", 2000, "-o", tmp_path / "a.png").returncode == 0
    planes = (np.asarray(picture.convert("L")) for picture in (frame, Image.open(tmp_path / "a.png")))
    assert correlation(*(blurred(plane, 2) for plane in planes)) > 0.98

    wrong = subprocess.run([tmp_path / "face", "emotion hapy"], capture_output=True, text=True, check=False)
    assert (wrong.returncode, "happy" in wrong.stderr, wrong.stdout) == (1, True, "")
