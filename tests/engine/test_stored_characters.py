"""The characters, drawings and painted faces in tests/compat/ still look and act as they did."""

import sys
from pathlib import Path

import pytest

COMPAT = Path(__file__).parents[1] / "compat"
sys.path.insert(0, str(COMPAT))

from test_files import assert_shows, swarmface  # noqa: E402

pytestmark = pytest.mark.parametrize(
    "release", sorted(face.parent for face in COMPAT.glob("*/character.face")), ids=lambda folder: folder.name
)


@pytest.mark.parametrize("name", ["character", "drawing", "painted"])
def test_it_looks_and_acts_as_it_did(release, name, tmp_path):
    face = release / f"{name}.face"
    assert_shows(face, release / f"{name}.jpg", tmp_path)
    assert_shows(face, release / f"{name}-acting.jpg", tmp_path, "0 mouth 100\n0 turn 100 0\n")


def test_a_drawing_bakes_the_same_face(release, tmp_path):
    face = tmp_path / "baked.face"
    swarmface("bake", release / "drawing.png", "--rig", release / "drawing.rig", "-o", face)
    assert_shows(face, release / "drawing.jpg", tmp_path)
