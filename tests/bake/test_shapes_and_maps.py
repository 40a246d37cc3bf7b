"""Logos and drawings, and maps that are given or taken back."""

import os
import subprocess

import numpy as np
import pytest
from baking import PORTRAIT, around, blurred, correlation, points, ring, saved, swarmface
from PIL import Image, ImageDraw

FROM_CENTRE = np.hypot(*(np.mgrid[:240, :320] - np.array([119.5, 159.5])[:, None, None]))


def assert_ring(density):
    assert density[(FROM_CENTRE > 70) & (FROM_CENTRE < 85)].min() > 200
    assert density[(FROM_CENTRE < 62) | (FROM_CENTRE > 93)].max() == 0


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "name"),
    [
        ("RGB", "white", "black", "a.png"),
        ("RGB", "white", "black", "a.jpg"),
        ("1", 1, 0, "a.png"),
        ("RGB", "black", "white", "a.png"),
        ("RGB", "white", "yellow", "a.png"),
        ("RGB", "navy", "red", "a.png"),
        ("RGBA", (255, 255, 255, 0), "black", "a.png"),
        ("RGBA", (255, 0, 0, 0), "white", "a.png"),
    ],
)
def test_the_ink_is_the_shape(bake, tmp_path, mode, paper, ink, name):
    baked = bake(saved(ring(mode, paper, ink), tmp_path / name))
    assert_ring(baked.density)
    assert baked.rig == {}


def test_an_outline_round_the_page_does_not_turn_it_inside_out(bake, tmp_path):
    page = ring("RGB", "white", "black")
    ImageDraw.Draw(page).rectangle((0, 0, page.width - 1, page.height - 1), outline="black")
    assert_ring(bake(saved(page, tmp_path / "page.png")).density * (FROM_CENTRE < 105))


def test_retouched_maps_are_never_overwritten(bake, tmp_path):
    picture = saved(ring("RGB", "white", "black"), tmp_path / "ring.png")
    baked = bake(picture)
    (baked.folder / "density.png").write_text("retouched")
    done = swarmface("bake", picture, "--maps", baked.folder, "-o", baked.path)
    assert done.returncode == 2 and "would overwrite" in done.stderr
    assert (baked.folder / "density.png").read_text() == "retouched"


def test_a_drawing_photographed_in_uneven_light(bake, tmp_path):
    light = 0.4 + 0.5 * np.sin(np.linspace(0, 2.2, 400))[None, :, None]
    light = light + np.random.default_rng(3).normal(0, 0.01, (300, 400, 1))
    density = bake(saved(np.asarray(ring("RGB", "white", "black")) * light, tmp_path / "page.png")).density
    assert density[(FROM_CENTRE > 70) & (FROM_CENTRE < 85)].min() > 170
    assert density[(FROM_CENTRE < 62) | (FROM_CENTRE > 93)].max() == 0


def test_rgba_and_palette_transparency_agree(bake, tmp_path):
    palette = ring("P", 0, 1)
    palette.putpalette([0, 255, 0, 255, 128, 0])
    first = bake(saved(ring("RGBA", (255, 255, 255, 0), (255, 128, 0, 255)), tmp_path / "rgba.png"), checked=True)
    assert bake(saved(palette, tmp_path / "palette.png", transparency=0)).face == first.face
    frame = first.render()
    assert frame[(FROM_CENTRE < 50) | (FROM_CENTRE > 105)].max() == 0
    assert correlation(blurred(frame, 3), blurred(first.density, 3)) > 0.95


def test_a_small_mark_on_a_large_page_is_enlarged(bake, tmp_path):
    page = Image.new("L", (2480, 3508), 255)
    ImageDraw.Draw(page).ellipse((200, 300, 800, 900), outline=0, width=3)
    density = bake(saved(page, tmp_path / "page.png")).density
    rows, columns = np.nonzero(density > 60)
    assert (rows.min() + rows.max(), columns.min() + columns.max()) == pytest.approx((239, 319), abs=8)
    assert rows.max() - rows.min() > 170


def test_a_small_svg_is_drawn_sharp(bake, tmp_path):
    (tmp_path / "icon.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30">'
        '<circle cx="20" cy="15" r="10.5" fill="none" stroke="black" stroke-width="3"/></svg>'
    )
    assert_ring(bake(tmp_path / "icon.svg").density)


def test_specks_go_and_thin_lines_stay(bake, tmp_path):
    pixels = np.zeros((240, 320))
    pixels[60, 20:300] = 255
    clean = bake(saved(pixels, tmp_path / "line.png"))
    pixels[100:220:7, 20:300:7] = 255
    assert bake(saved(pixels, tmp_path / "specks.png")).face == clean.face
    assert clean.density[:, 40:280].max(axis=0).min() > 200


@pytest.mark.parametrize("size", [(1, 1), (17, 13), (3000, 1), (1, 700)])
def test_odd_sizes_make_a_rectangle(bake, tmp_path, size):
    picture = saved(Image.new("RGB", size, "white"), tmp_path / "odd.png")
    rows, columns = np.nonzero(bake(picture, checked=size[0] == 1).density)
    assert len(rows) == (np.ptp(rows) + 1) * (np.ptp(columns) + 1) > 100


def test_an_odd_width_does_not_skew(bake, tmp_path):
    pixels = np.zeros((13, 17, 3))
    pixels[:, 8] = 255
    density = bake(saved(pixels, tmp_path / "bar.png"), checked=True).density
    assert (density[20:220] == density[120]).all()
    assert abs(density[120].argmax() - 160) < 4


def test_given_maps_keep_their_framing(bake, tmp_path):
    density = np.zeros((480, 640))
    density[40:120, 500:640] = 200
    colour = saved(Image.new("RGB", (640, 480), (0, 80, 255)), tmp_path / "colour.png")
    baked = bake(colour, "--density", saved(density, tmp_path / "grey.png"), *points([200, 200, 360, 200, 280, 360]))
    assert (baked.density == density[::2, ::2]).all()
    assert tuple(baked.colour[30, 300]) == (0, 80, 255)
    assert tuple(baked.rig["pupil-right"]) == (180, 100)


def test_maps_come_back_to_the_same_face_and_can_be_retouched(bake, clean, tmp_path):
    maps = clean.folder
    rest = [maps / "colour.png", "--depth", maps / "depth.png", "--rig", maps / "face.rig"]
    assert bake(*rest, "--density", maps / "density.png", checked=True).face == clean.face
    retouched = clean.density.copy()
    retouched[120:150, 95:125] = 0
    assert around(bake(*rest, "--density", saved(retouched, tmp_path / "new.png")).render(), (110, 135), 6) < 2


def test_the_preview_shows_the_maps_and_six_scenes(bake, tmp_path):
    baked = bake(PORTRAIT, *points(), "--preview", tmp_path / "sheet.png", checked=True)
    sheet = np.asarray(Image.open(tmp_path / "sheet.png"), float)
    panels = sheet.reshape(3, 240, 3, 320, 3).swapaxes(1, 2).reshape(9, 240, 320, 3)
    assert (panels[0] == baked.colour).all()
    assert (panels[2, ..., 0] == baked.depth).all()
    assert len({panel.tobytes() for panel in panels}) == 9
    for panel in panels[3:]:
        assert correlation(blurred(panel.max(axis=2), 6), blurred(baked.density, 6)) > 0.7


@pytest.mark.parametrize(
    ("name", "variable"),
    [("2 my-face.h", "face_2_my_face"), ('x"; int y; \\ *.H', "face_x_int_y"), ("顔.h", "face_custom")],
)
def test_a_header_compiles_and_holds_the_face(clean, tmp_path, name, variable):
    assert swarmface("bake", PORTRAIT, *points(), "-o", tmp_path / name).returncode == 0
    (tmp_path / name).rename(tmp_path / "face.h")
    (tmp_path / "main").write_text(
        '#include <stdio.h>\n#include "face.h"\n#include "face.h"\n'
        f"int main(void) {{ return !fwrite({variable}.data, {variable}.bytes, 1, stdout); }}\n"
    )
    flags = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror", f"-I{os.environ['SWARM_SOURCE_DIR']}/src"]
    for compiler, language in [("cc", "c"), ("c++", "c++")]:
        subprocess.run([compiler, *flags, "-x", language, "main", "-o", "program"], cwd=tmp_path, check=True)
        assert subprocess.check_output([tmp_path / "program"]) == clean.face
