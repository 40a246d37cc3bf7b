"""Drawings: the outline and the colours are kept, and the drawn eyes and mouth are found and act."""

import os
import struct
import subprocess
from types import SimpleNamespace

import numpy as np
import pytest
from baking import Baked, around, blurred, correlation, points, saved, swarmface
from drawings import DRAWINGS, SIDE, Sheet, arc, emoji, save
from PIL import Image

EYE, MOUTH = 2, 3
# On the drawings' grid of 100: half the width of the left eye, its pupil, and half the width of the mouth.
SIZES = {
    "cat": (9.6, 4, 11.6),
    "pumpkin": (8, 0, 25),
    "robot": (8.6, 0, 15),
    "emoji": (4.2, 0, 24),  # its eyes are widened, to have room to act
    "line_art": (3.2, 0, 16),
    "pen_rabbit": (6.4, 2.5, 10.4),
    "ghost": (5.5, 0, 4.5),
    "frog": (10, 5.5, 26),
    "bear": (4, 0, 10.4),
    "black_cat": (9, 3.7, 9.3),
    "crayon_sun": (3.5, 0, 14.5),
    "crayon_monster": (9.6, 3.2, 17),
    "crayon_girl": (3, 0, 12),
    "pencil_figure": (1.9, 0, 8.8),
}


def features(face):
    """The two eyes and the mouth, from the file's PART section."""
    at = 16
    while face[at : at + 4] != b"PART":
        at += 8 + struct.unpack_from("<I", face, at + 4)[0]
    found, at = [], at + 8
    while len(found) < 3:
        if face[at] in (EYE, MOUTH):
            x, y, width, _, _, light, _, outline, _, pupil = struct.unpack_from("<2H8B", face, at + 2)
            centre, half_width = np.array((x, y)) / 16, width / 2 + outline / 4
            found.append(SimpleNamespace(centre=centre, half_width=half_width, pupil=pupil / 2, light=light))
        at += 2 + face[at + 1]
    return found


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    folder, made = tmp_path_factory.mktemp("drawings"), {}

    def get(name):
        if name not in made:
            picture, rig = save(name, folder)
            baked = made[name] = Baked(folder, picture, "--rig", rig, checked=name in ("cat", "crayon_girl"))
            baked.left, baked.right, baked.mouth = features(baked.face)
            (left, right, _), apart = np.array(DRAWINGS[name]()[1]), baked.right.centre - baked.left.centre
            baked.scale = apart[0] / (right - left)[0]
            baked.place = lambda *point: baked.left.centre + (np.array(point) - left) * baked.scale
        return made[name]

    return get


@pytest.mark.parametrize("name", DRAWINGS)
def test_its_own_eyes_and_mouth_are_measured(drawn, name):
    baked = drawn(name)
    measured = np.array((baked.left.half_width, baked.left.pupil, baked.mouth.half_width)) / baked.scale
    assert measured == pytest.approx(SIZES[name], rel=0.12, abs=1)


@pytest.mark.parametrize("name", ["cat", "pumpkin", "line_art", "crayon_sun"])
def test_it_blinks_looks_and_talks(drawn, name):
    baked = drawn(name)
    rest = blurred(baked.render(), 1.5)
    for command, part, other in (
        ("eyes 0", "left", "mouth"),
        ("look 100 0", "left", None),
        ("mouth 100", "mouth", "left"),
    ):
        change = np.abs(blurred(baked.render(command), 1.5) - rest)
        moved = around(change, getattr(baked, part).centre, 12, 22)
        assert moved > 8, command
        assert not other or moved > 2 * around(change, getattr(baked, other).centre, 12, 22), command


@pytest.mark.parametrize(
    ("name", "point", "colour"),
    [
        ("cat", (24, 18), (66, 176, 224)),  # an ear
        ("pumpkin", (50, 12), (42, 122, 28)),  # the stalk
        ("robot", (19, 84), (154, 162, 172)),  # a square corner
        ("robot", (50, 7), (255, 0, 0)),
        ("line_art", (13, 50), (255, 255, 255)),  # black ink glows
        ("crayon_sun", (68, 62), (255, 216, 32)),  # in the shadow
        ("crayon_monster", (75, 17), (255, 144, 32)),  # a horn
    ],
)
def test_the_outline_and_the_colours_are_kept(drawn, name, point, colour):
    baked = drawn(name)
    x, y = baked.place(*point).astype(int)
    assert baked.density[y - 1 : y + 2, x - 2 : x + 3].max() > 100
    shown = baked.colour[y - 1 : y + 2, x - 2 : x + 3].max(axis=(0, 1))
    assert shown / shown.max() == pytest.approx(np.array(colour) / max(colour), abs=0.22)


def test_black_that_stands_against_the_background_shows(drawn):
    for name, point in (("robot", (50, 16)), ("black_cat", (24, 24))):
        baked = drawn(name)
        assert around(baked.render(), baked.place(*point), 1, 4) > 30


@pytest.mark.parametrize("name", ["crayon_sun", "crayon_monster", "pencil_figure"])
def test_the_paper_its_shadow_and_the_table_are_gone(drawn, name):
    baked = drawn(name)
    rows, columns = np.nonzero(baked.density)
    assert np.hypot(*(np.stack([columns, rows], 1) - baked.place(50, 50)).T).max() < 52 * baked.scale


def test_the_drawn_marks_are_painted_out(drawn):
    baked = drawn("emoji")
    for point in ((41, 36), (59, 36), (50, 72), (28, 62)):
        assert around(baked.density, baked.place(*point), 2) > 200


def test_a_page_photographed_on_its_side_is_stood_up(bake, drawn, tmp_path):
    picture, at = DRAWINGS["crayon_monster"]()
    turned = np.array([(y, 100 - x) for x, y in at]) * SIDE / 100
    baked = bake(saved(picture.transpose(Image.ROTATE_90), tmp_path / "a.png"), "--drawing", *points(turned))
    assert correlation(baked.density, drawn("crayon_monster").density) > 0.97


def test_built_in_styles_replace_the_marks_and_a_rig_records_them(bake, drawn, tmp_path):
    picture, at = emoji()
    arguments = [saved(picture, tmp_path / "a.png"), "--save-rig", tmp_path / "a.rig"]
    baked = bake(*arguments, "--drawing", *points(np.array(at) * 6), "--eye-style", "Round", "--mouth-style", "cat")
    eye, _, mouth = features(baked.face)
    assert eye.light > 0 and eye.pupil > 3
    assert mouth.half_width < drawn("emoji").mouth.half_width / 2
    assert bake(arguments[0], "--rig", tmp_path / "a.rig").face == baked.face


def test_a_drawing_with_no_face_is_given_one(bake, tmp_path):
    sheet = Sheet("white")
    sheet.oval(50, 50, 40, 40, "red")
    baked = bake(saved(sheet.done(), tmp_path / "a.png"), "--drawing", *points([220, 250, 380, 250, 300, 400]))
    eye, frame = features(baked.face)[0], baked.render()
    assert around(frame, eye.centre + (2, -2), 1) < 0.3 * around(frame, eye.centre + (0, -40))


def test_two_dots_and_a_smile_are_enough(bake, tmp_path):
    sheet = Sheet("white")
    for x in (35, 65):
        sheet.oval(x, 40, 4, 5, "black")
    sheet.stroke(arc(50, 55, 20, 14, 20, 160))
    baked = bake(saved(sheet.done(), tmp_path / "a.png"), "--drawing", *points([210, 240, 390, 240, 300, 414]))
    eye = features(baked.face)[0]
    assert around(baked.render(), eye.centre) > 200
    assert around(baked.render("eyes 0"), eye.centre - (0, 8)) < 60


def test_a_character_in_a_header_starts_in_a_program_that_only_inits(tmp_path):
    picture, rig = save("emoji", tmp_path)
    assert swarmface("bake", picture, "--rig", rig, "-o", tmp_path / "me.h").returncode == 0
    (tmp_path / "main.c").write_text(
        '#include "me.h"\nstatic _Alignas(16) char memory[400000];\n'
        "int main(void) { swarm *face; swarm_config config = swarm_defaults(&face_me, 320, 240);\n"
        "return (int)swarm_init(&face, &config, memory, sizeof memory); }\n"
    )
    include, library = f"-I{os.environ['SWARM_SOURCE_DIR']}/src", f"{os.environ['SWARM_BUILD_DIR']}/libswarmface.a"
    flags = ["-O2", "-Wall", "-Werror", "-fdata-sections", "-ffunction-sections"]
    subprocess.run(["cc", *flags, include, "main.c", library, "-o", "main"], cwd=tmp_path, check=True)
    subprocess.run([tmp_path / "main"], check=True)


@pytest.mark.parametrize("size", ['width="24" height="24"', 'width="210mm" height="210mm"', ""])
def test_a_rig_from_the_page_suits_an_svg_in_any_units(bake, tmp_path, size):
    (tmp_path / "a.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 24 24"><circle cx="12" cy="12" r="10" '
        'fill="#fc3"/><circle cx="8.5" cy="10" r="1.5"/><circle cx="15.5" cy="10" r="1.5"/>'
        '<rect x="8" y="16" width="8" height="2"/></svg>'
    )
    (tmp_path / "a.rig").write_text(
        "swarmface-rig 1\npicture 1600 1600\nstyle drawing\n"
        "pupil-left 567 667\npupil-right 1033 667\nmouth-centre 800 1133\n"
    )
    left, right, mouth = features(bake(tmp_path / "a.svg", "--rig", tmp_path / "a.rig").face)
    unit = (right.centre - left.centre)[0] / 7
    assert (left.half_width / unit, mouth.half_width / unit) == pytest.approx((1.5, 4), abs=0.2)
