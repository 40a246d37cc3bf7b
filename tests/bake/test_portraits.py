"""Photographs: framing, light, skin, and the rig at work."""

import numpy as np
import pytest
from baking import PORTRAIT, THREE_POINTS, around, blurred, correlation, likeness, points, portrait, saved
from PIL import Image, ImageDraw

ROWS, COLUMNS = np.mgrid[:240, :220]


def test_the_head_is_level_centred_and_alone(clean):
    left, right = clean.rig["pupil-left"], clean.rig["pupil-right"]
    assert left[1] == pytest.approx(right[1], abs=0.02)
    assert (left[0] + right[0]) / 2 == pytest.approx(160, abs=0.02)
    assert 66 < right[0] - left[0] <= 80
    assert 215 < clean.rig["chin"][1] < 230
    outside = clean.density.copy()
    outside[5:235, 65:255] = 0
    assert outside.max() == 0


def test_the_nose_is_nearest(clean):
    row, column = np.unravel_index(blurred(clean.depth, 3).argmax(), clean.depth.shape)
    assert np.hypot(*(clean.rig["nose-tip"] - (column, row))) < 10
    assert clean.depth.max() > 235
    assert around(clean.depth, (160 - 74, 120)) < 130


def test_the_eyes_may_come_in_either_order(bake, clean):
    assert bake(PORTRAIT, *points(THREE_POINTS[[1, 0, 2]])).face == clean.face


@pytest.mark.parametrize("degrees", [25, 90, 180])
def test_a_tilted_head_is_levelled(bake, clean, tmp_path, degrees):
    turned = portrait().rotate(degrees, Image.BICUBIC, expand=True)
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    at = (THREE_POINTS - (110, 120)) @ np.array([[cosine, -sine], [sine, cosine]]) + np.array(turned.size) / 2
    assert likeness(bake(saved(turned, tmp_path / "turned.png"), *points(at)).density, clean.density) > 0.9


def on_a_wall(pixels, shade):
    head = ((COLUMNS - 104) / 50) ** 2 + ((ROWS - 100) / 70) ** 2 < 1
    return np.where(head[..., None], pixels, shade)


LIGHTS = {
    "dark skin": lambda pixels: (pixels / 255) ** 1.5 * (96, 62, 48),
    "pale skin": lambda pixels: 255 * (pixels / 255) ** 0.4,
    "flat light": lambda pixels: 150 + 0.2 * pixels,
    "side light": lambda pixels: pixels * np.clip((COLUMNS[..., None] - 20) / 140, 0.1, 1),
    "white wall": lambda pixels: on_a_wall(pixels, 255),
    "black wall": lambda pixels: on_a_wall(pixels, 0),
    "dark skin, white wall": lambda pixels: on_a_wall(pixels * (0.35, 0.25, 0.2), 255),
}


@pytest.mark.parametrize("light", LIGHTS)
def test_skin_light_and_background_matter_little(bake, clean, tmp_path, light):
    picture = saved(LIGHTS[light](np.asarray(portrait(), float)), tmp_path / "lit.png")
    density = bake(picture, *points()).density
    assert likeness(density, clean.density) > 0.75
    assert density.sum() == pytest.approx(clean.density.sum(), rel=0.35)
    assert density[:, :160].sum() / density[:, 160:].sum() == pytest.approx(1.1, abs=0.3)


def test_glasses_and_a_beard_show_and_leave_the_rest(bake, clean, tmp_path):
    picture = portrait()
    pen = ImageDraw.Draw(picture)
    for x, y in THREE_POINTS[:2]:
        pen.ellipse((x - 18, y - 10, x + 18, y + 15), outline=(20, 20, 20), width=3)
    pixels = np.asarray(picture, float)
    beard = (ROWS > 126) & (((COLUMNS - 103) / 24) ** 2 + ((ROWS - 137) / 10) ** 2 > 1)
    pixels[beard] *= np.random.default_rng(1).uniform(0.1, 0.4, (beard.sum(), 1))
    baked = bake(saved(pixels, tmp_path / "bearded.png"), *points())
    rim, cheek = (baked.rig["pupil-left"] + (0, drop) for drop in (23, 36))
    assert around(baked.density, rim, 5, 1) < 0.3 * around(baked.density, cheek)
    assert 0 < around(baked.density, baked.rig["chin"] - (0, 22), 10) < 0.6 * around(baked.density, cheek)
    assert np.hypot(*(baked.rig["mouth-centre"] - clean.rig["mouth-centre"])) < 8


def test_a_head_cut_by_the_frame_fades_out(bake, tmp_path):
    baked = bake(saved(portrait().crop((70, 78, 220, 156)), tmp_path / "cut.png"), *points(THREE_POINTS - (70, 78)))
    assert baked.density[:60].max() == 0
    assert around(baked.density, baked.rig["nose-tip"]) > 60


def test_the_swarm_shows_the_density_and_the_rig_acts(clean):
    frame = clean.render()
    assert correlation(blurred(frame, 3), blurred(clean.density, 3)) > 0.93
    gap = clean.rig["mouth-centre"] + (0, 7)
    assert around(clean.render("mouth 100"), gap, 8, 2) < 0.6 * around(frame, gap, 8, 2)
    change = np.abs(blurred(clean.render("eyes 0"), 2) - blurred(frame, 2))
    assert around(change, clean.rig["pupil-left"], 12, 5) > 3 * around(change, clean.rig["nose-tip"], 12, 5)


def test_a_depth_map_of_any_size_follows_the_framing(bake, tmp_path):
    depth = np.zeros((120, 110))
    depth[42:50, 38:46] = 255
    baked = bake(PORTRAIT, *points(), "--depth", saved(depth, tmp_path / "depth.png"))
    assert around(baked.depth, baked.rig["pupil-left"]) == 255
    assert around(baked.depth, baked.rig["pupil-right"]) == 0
