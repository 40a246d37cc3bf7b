"""Pictures as the world supplies them, and the slips that go with baking."""

import io
import resource

import numpy as np
import pytest
from baking import PORTRAIT, points, portrait, ring, swarmface
from PIL import Image

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}"><circle cx="50%" cy="50%" r="40%"/></svg>'


def written(path, contents):
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return path


@pytest.mark.parametrize(
    "text",
    [
        '<?xml version="1.0"?>\n<!--' + "A long notice, as icon sets put first.\n" * 3000 + "-->\n" + SVG.format(24),
        "\ufeff" + "\n" * 2000 + SVG.format(24),
        SVG.format(12000),
        SVG.format(500000),
        SVG.format(1),
    ],
    ids=["long comment", "blank lines", "large", "vast", "tiny"],
)
def test_an_svg_is_the_same_whatever_its_preamble_and_units(bake, tmp_path, text):
    plain = bake(written(tmp_path / "plain.svg", SVG.format(24))).density
    assert np.abs(bake(written(tmp_path / "odd.svg", text), checked=True).density - plain).mean() < 0.1


@pytest.mark.parametrize(("name", "blank"), [("a.gif", (0, 0, 0, 0)), ("a.gif", "black"), ("a.webp", (0, 0, 0, 0))])
def test_an_animation_that_fades_in_shows_its_fullest_frame(bake, tmp_path, name, blank):
    frames = [Image.new("RGBA", (400, 300), blank), ring("RGBA", blank, "#300"), ring("RGBA", blank, "red")]
    frames[0].save(tmp_path / name, save_all=True, append_images=frames[1:], disposal=2, lossless=True)
    frames[2].save(tmp_path / "full.png")
    assert bake(tmp_path / name, checked=True).face == bake(tmp_path / "full.png").face


def test_any_other_animation_shows_its_first_frame(bake, tmp_path):
    first, second = ring("RGB", "black", "#800"), ring("RGB", "black", "lime")
    first.save(tmp_path / "a.gif", save_all=True, append_images=[second])
    first.save(tmp_path / "first.png")
    assert bake(tmp_path / "a.gif").face == bake(tmp_path / "first.png").face


@pytest.mark.parametrize(
    ("kind", "options", "lost"),
    [("jpeg", {}, 2), ("jpeg", {}, 1), ("jpeg", {"progressive": True}, 2), ("png", {}, 12), ("gif", {}, 1)],
)
def test_a_picture_that_lacks_only_its_end_marker_is_whole(bake, tmp_path, kind, options, lost):
    whole = io.BytesIO()
    portrait().save(whole, kind, **options)
    unended = bake(written(tmp_path / "unended", whole.getvalue()[:-lost]), *points(), checked=True)
    assert unended.face == bake(written(tmp_path / "whole", whole.getvalue()), *points()).face


@pytest.mark.parametrize("slip", [["-o", "no/a.face"], ["--preview", "no/a.png"], ["--save-rig", "no/a.rig"]])
def test_a_failed_bake_does_not_block_the_corrected_one(tmp_path, slip):
    command = ["bake", PORTRAIT, *points(), "--maps", "maps", "-o", "a.face"]
    assert swarmface(*command, *slip, cwd=tmp_path).returncode == 1
    assert list(tmp_path.iterdir()) == []
    assert swarmface(*command, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("name", ["zeros.png", "zeros"])
def test_five_gigabytes_of_zeros_are_refused_unread(tmp_path, name):
    with open(tmp_path / name, "wb") as sparse:
        sparse.truncate(5 << 30)
    done = swarmface(
        "bake", name, "-o", "a.face", cwd=tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (8, 8))
    )
    assert (done.returncode, "not a known kind of picture" in done.stderr) == (1, True)


def test_a_plain_shape_mentions_the_other_ways(tmp_path):
    assert "--find" in (said := swarmface("bake", PORTRAIT, "-o", tmp_path / "a.face").stdout)
    assert "--drawing" in said
    assert swarmface("bake", PORTRAIT, *points(), "-o", tmp_path / "a.face").stdout == ""
