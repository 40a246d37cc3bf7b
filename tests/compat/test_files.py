"""Files of every release still work. Pixels may change between releases, so pictures are compared when blurred."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter

HERE = Path(__file__).parent
pytestmark = pytest.mark.parametrize("release", sorted(HERE.glob("[0-9]*/")), ids=lambda folder: folder.name)


def swarmface(*arguments, stdin=None):
    subprocess.run([os.environ["SWARMFACE_CHECKED"], *map(str, arguments)], input=stdin, text=True, check=True)


def assert_looks_like(kept, folder, *options, stdin=None):
    swarmface("render", *options, "-o", folder / "now.png", stdin=stdin)
    now, then = (
        np.asarray(Image.open(path).convert("RGB").filter(ImageFilter.GaussianBlur(3)), float).ravel()
        for path in (folder / "now.png", kept)
    )
    assert np.corrcoef(now, then)[0, 1] > 0.97


def assert_shows(face, kept, folder, commands=""):
    assert_looks_like(kept, folder, "--face", face, "--script", "-", "--at", 1000, stdin=f"0 idle off\n{commands}")


@pytest.mark.parametrize("name", ["portrait", "logo"])
def test_a_face_looks_as_it_did(release, name, tmp_path):
    assert_shows(release / f"{name}.face", release / f"{name}.jpg", tmp_path)


def test_a_face_acts_as_it_did(release, tmp_path):
    assert_shows(release / "portrait.face", release / "acting.jpg", tmp_path, "0 mouth 100\n0 turn 100 0\n")


def test_a_rig_bakes_the_same_face(release, tmp_path):
    face = tmp_path / "baked.face"
    swarmface("bake", HERE.parent / "bake/portrait.png", "--rig", release / "portrait.rig", "-o", face)
    assert_shows(face, release / "portrait.jpg", tmp_path)


def test_a_script_plays_to_its_end(release, tmp_path):
    assert_looks_like(release / "portrait.jpg", tmp_path, "--script", release / "everything.script", "--at", 8000)
