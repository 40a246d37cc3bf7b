"""Photographs in the natural style: the finder, the hair, the person's own colouring, and the smile."""

import os
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from baking import PORTRAIT, Baked, around, likeness, points, portrait, saved, swarmface
from drawings import save
from PIL import Image, ImageDraw

PROGRAM = Path(os.environ["SWARMFACE"])


def rig_rows(path):
    return [line.split() for line in path.read_text().splitlines()]


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    return tmp_path_factory.mktemp("found") / "me.rig"


@pytest.fixture(scope="module")
def found(rig):
    return Baked(rig.parent, PORTRAIT, "--find", "--save-rig", rig, checked=True)


def on_canvas(baked, rig, point):
    """Where a point of the photograph went."""
    named = {row[0]: row[1:] for row in rig_rows(rig)}
    left, right = (complex(*map(float, named[f"pupil-{side}"])) for side in ("left", "right"))
    to_left, to_right = (complex(*baked.rig[f"pupil-{side}"]) for side in ("left", "right"))
    moved = to_left + (complex(*point) - left) / (right - left) * (to_right - to_left)
    return moved.real, moved.imag


def test_the_finder_places_the_points_where_the_page_does(found, rig):
    surface = np.array([row[1:] for row in rig_rows(rig) if row[0] == "surface"], float)
    assert np.abs(surface - np.loadtxt(PORTRAIT.with_suffix(".mesh"))[:468]).mean() < 1


def test_the_hair_is_kept_and_the_wall_and_the_suit_are_not(found, rig):
    for hair in ((105, 30), (52, 70), (160, 75)):
        assert around(found.density, on_canvas(found, rig, hair)) > 15
    for elsewhere in ((25, 60), (190, 50), (40, 140), (175, 165)):
        assert around(found.density, on_canvas(found, rig, elsewhere)) == 0
    assert found.density[-2:].max() < 4


def test_a_saved_rig_and_the_maps_give_the_same_face(bake, found, rig):
    assert ["style", "natural"] in rig_rows(rig)
    assert bake(PORTRAIT, "--rig", rig).face == found.face
    maps = found.folder
    again = ["--density", maps / "density.png", "--depth", maps / "depth.png", "--rig", maps / "face.rig"]
    assert bake(maps / "colour.png", *again).face == found.face


def test_a_rig_fits_its_picture_at_any_size_but_no_other_shape(bake, found, rig, tmp_path):
    larger = saved(portrait().resize((660, 720), Image.BICUBIC), tmp_path / "larger.png")
    assert likeness(bake(larger, "--rig", rig).density, found.density) > 0.95
    wider = saved(portrait().resize((330, 240)), tmp_path / "wider.png")
    done = swarmface("bake", wider, "--rig", rig, "-o", tmp_path / "a.face")
    assert (done.returncode, "a picture of another shape" in done.stderr) == (1, True)


def cheek(baked):
    x, y = (int(value) for value in baked.rig["pupil-left"] + (0, 25))
    return baked.colour[y, x]


def test_each_skin_keeps_its_hue_and_its_darkness_and_its_features(bake, found, rig, tmp_path):
    shades = [cheek(found).max()]
    for skin in ((190, 130, 90), (130, 85, 60), (75, 52, 45)):
        pixels = np.asarray(portrait(), float)
        pixels[20:190, 40:175] *= np.array(skin) / np.median(pixels[102:114, 78:132], axis=(0, 1))
        baked = bake(saved(pixels, tmp_path / "skin.png"), "--rig", rig)
        assert cheek(baked) / cheek(baked).max() == pytest.approx(np.array(skin) / max(skin), abs=0.06)
        assert likeness(baked.density[90:200, 115:205], found.density[90:200, 115:205]) > 0.9
        shades.append(cheek(baked).max())
    assert shades == sorted(set(shades), reverse=True)
    cheeks = [around(each.render(), each.rig["pupil-left"] + (0, 25), 6) for each in (baked, found)]
    assert 45 < cheeks[0] < 0.65 * cheeks[1]


def test_the_photographs_grin_is_taken_out(found, clean):
    def lift_and_width(rig):
        left, right, gap = rig["mouth-corner-left"], rig["mouth-corner-right"], rig["pupil-right"] - rig["pupil-left"]
        return (rig["mouth-centre"][1] - (left[1] + right[1]) / 2) / gap[0], (right[0] - left[0]) / gap[0]

    (lift, width), (grin_lift, grin_width) = lift_and_width(found.rig), lift_and_width(clean.rig)
    assert 0 <= lift < 0.05 < 0.12 < grin_lift
    assert width < 0.97 * grin_width
    x, y = (int(value) for value in found.rig["mouth-centre"])
    skin = around(found.density, found.rig["pupil-left"] + (0, 25))
    assert found.density[y - 2 : y + 2, x - 12 : x + 12].max() < skin  # no teeth
    assert around(found.density, (x, y), 10, 0) < 0.4 * skin


def test_several_faces_are_listed_and_one_can_be_chosen(bake, found, tmp_path):
    group = Image.new("RGB", (900, 400), "#c8c0b8")
    group.paste(portrait().transpose(Image.FLIP_LEFT_RIGHT), (60, 100))
    group.paste(portrait(), (600, 80))
    done = swarmface("bake", saved(group, tmp_path / "two.png"), "--find", "-o", tmp_path / "a.face")
    assert (done.returncode, "it shows 2 faces" in done.stderr) == (1, True)
    chosen = bake(tmp_path / "two.png", *re.findall("--natural .*", done.stderr)[1].split())
    assert chosen.rig["pupil-left"] == pytest.approx(found.rig["pupil-left"], abs=5)
    assert around(chosen.density, (160, 40)) > 15


def test_a_drawn_face_is_no_human_face(tmp_path):
    done = swarmface("bake", save("crayon_girl", tmp_path)[0], "--find", "-o", tmp_path / "a.face")
    assert (done.returncode, "no human face" in done.stderr, "--drawing" in done.stderr) == (1, True, True)


@pytest.mark.parametrize("missing", ["Node.js", "is not installed"])
def test_a_missing_finder_is_explained_and_typed_points_do_without(tmp_path, monkeypatch, missing):
    if missing == "Node.js":
        monkeypatch.setenv("PATH", str(tmp_path))
    else:
        monkeypatch.setenv("SWARMFACE", str(shutil.copy(PROGRAM, tmp_path)))
    done = swarmface("bake", PORTRAIT, "--find", "-o", tmp_path / "a.face")
    assert (done.returncode, missing in done.stderr) == (1, True)
    done = swarmface("bake", PORTRAIT, "--natural", *points(), "--maps", tmp_path, "-o", tmp_path / "a.face")
    assert (done.returncode, "the outline of the hair is guessed" in done.stderr) == (0, True)
    assert around(np.asarray(Image.open(tmp_path / "density.png")), (160, 40)) > 15


def test_an_installed_finder_that_breaks_is_reported(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "share/swarmface/finder").mkdir(parents=True)
    (tmp_path / "share/swarmface/finder/finder.js").write_text("console.error('no models'); process.exit(1);")
    monkeypatch.setenv("SWARMFACE", str(shutil.copy(PROGRAM, tmp_path / "bin")))
    done = swarmface("bake", PORTRAIT, "--find", "-o", tmp_path / "a.face")
    assert (done.returncode, "the face finder failed (no models)" in done.stderr) == (1, True)


def test_an_outline_typed_into_a_rig_keeps_a_hat(bake, tmp_path):
    picture, brim = portrait(), [(20, 60), (70, 45), (80, 8), (135, 8), (145, 45), (195, 60)]
    ImageDraw.Draw(picture).polygon(brim, "#2040e0")
    lines = ["pupil-left 83.6 91.3", "pupil-right 126.7 93.5", "mouth-centre 103 137"]
    lines += [f"outline {x} {y}" for x, y in [*brim, (160, 70), (140, 200), (65, 200), (50, 70)]]
    (tmp_path / "hat.rig").write_text("\n".join(["swarmface-rig 1", "style natural", *lines]))
    baked = bake(saved(picture, tmp_path / "hat.png"), "--rig", tmp_path / "hat.rig")
    x, y = (int(value) for value in on_canvas(baked, tmp_path / "hat.rig", (50, 56)))
    assert baked.density[y, x] > 15
    assert baked.colour[y, x, 2] > 2 * baked.colour[y, x, 0]


def test_the_skin_is_smooth_but_the_open_mouth_is_dark(found):
    x, y = (int(value) for value in found.rig["pupil-left"] + (0, 27))
    assert found.render()[y - 5 : y + 5, x - 8 : x + 8].min() > 45
    assert around(found.render("mouth 100"), found.rig["mouth-centre"] + (0, 8), 6, 1) < 25


def test_a_header_brings_in_the_code_for_the_glow_only_if_there_is_one(rig, found, tmp_path):
    for arguments, glows in ((["--rig", rig], True), (points(), False)):
        assert swarmface("bake", PORTRAIT, *arguments, "-o", tmp_path / "me.h").returncode == 0
        assert ("swarm_check_face" in (tmp_path / "me.h").read_text()) == glows


def test_release_1_0s_rig_gives_the_maps_that_it_did(bake):
    """The sums were taken from release 1.0's own maps."""
    old = Path(os.environ["SWARM_SOURCE_DIR"]) / "tests/compat/1.0"
    baked = bake(old / "portrait.jpg", "--rig", old / "portrait.rig")
    assert [plane.sum() for plane in (baked.density, baked.colour, baked.depth)] == pytest.approx(
        [1894332, 16550131, 5562506], rel=1e-3
    )
