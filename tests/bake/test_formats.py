"""One photograph, as phones and editors save it."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from baking import PORTRAIT, THREE_POINTS, likeness, points, portrait, saved
from PIL import Image

ORIENTATION = 0x0112
STORED_AS = {
    2: Image.FLIP_LEFT_RIGHT,
    3: Image.ROTATE_180,
    4: Image.FLIP_TOP_BOTTOM,
    5: Image.TRANSPOSE,
    6: Image.ROTATE_90,
    7: Image.TRANSVERSE,
    8: Image.ROTATE_270,
}


def oriented(picture, path, orientation):
    exif = Image.Exif()
    exif[ORIENTATION] = orientation
    return saved(picture.transpose(STORED_AS[orientation]), path, exif=exif, quality=95)


def tool(*arguments):
    subprocess.run([str(argument) for argument in arguments], check=True, capture_output=True)


@pytest.mark.parametrize("orientation", STORED_AS)
def test_exif_orientation(bake, clean, tmp_path, orientation):
    wide = Image.new("RGB", (2100, 900))  # large enough for the head to be cut out of it
    wide.paste(portrait(), (304, 80))
    picture = oriented(wide, tmp_path / "phone.jpg", orientation)
    assert likeness(bake(picture, *points(THREE_POINTS + (304, 80))).density, clean.density) > 0.95


@pytest.mark.parametrize("name", ["no ending", "wrong.jpg", "a[1].png", "b.png[x=1]", "-é 'q' $(x) %d.PNG"])
def test_any_file_name(bake, clean, tmp_path, name):
    assert bake(shutil.copy(PORTRAIT, tmp_path / name), *points()).face == clean.face


@pytest.mark.parametrize(
    ("mode", "name"), [("RGBA", "a.png"), ("RGB", "a.tif"), ("RGB", "a.webp"), ("RGB", "a.bmp"), ("RGB", "a.ppm")]
)
def test_lossless_forms_give_the_same_bytes(bake, clean, tmp_path, mode, name):
    assert bake(saved(portrait().convert(mode), tmp_path / name, lossless=True), *points()).face == clean.face


def test_sixteen_bits_give_the_same_bytes(bake, clean, tmp_path):
    tool("vips", "colourspace", PORTRAIT, tmp_path / "deep.png", "rgb16")
    assert bake(tmp_path / "deep.png", *points()).face == clean.face


@pytest.mark.parametrize(
    ("mode", "name"),
    [("L", "a.png"), ("LA", "a.png"), ("I;16", "a.png"), ("P", "a.png"), ("P", "a.gif"), ("CMYK", "a.jpg")],
)
def test_lossy_forms_give_the_same_likeness(bake, clean, tmp_path, mode, name):
    if mode == "I;16":
        picture = Image.fromarray(np.asarray(portrait().convert("L")).astype(np.uint16) * 257)
    else:
        picture = portrait().quantize() if mode == "P" else portrait().convert(mode)
    assert likeness(bake(saved(picture, tmp_path / name, quality=95), *points()).density, clean.density) > 0.93


@pytest.mark.parametrize(("profile", "name"), [("p3", "a.png"), ("cmyk", "a.tif")])
def test_a_colour_profile_is_honoured(bake, clean, tmp_path, profile, name):
    tool("vips", "icc_transform", PORTRAIT, tmp_path / name, profile, "--input-profile", "srgb")
    baked = bake(tmp_path / name, *points())
    assert likeness(baked.density, clean.density) > 0.95
    assert np.abs(baked.colour - clean.colour)[clean.density > 40].mean() < (1.5 if profile == "p3" else 6)


def test_heic(bake, clean, tmp_path):
    try:
        tool("vips", "heifsave", PORTRAIT, tmp_path / "a.heic", "--Q", "80")
    except subprocess.CalledProcessError:
        pytest.skip("this libvips cannot write HEIC")
    assert likeness(bake(tmp_path / "a.heic", *points()).density, clean.density) > 0.93


def noisy_frames(folder, count):
    pixels, noise = np.asarray(portrait(), float), np.random.default_rng(2)
    return [saved(pixels + noise.normal(0, 16, pixels.shape), folder / f"frame{i}.png") for i in range(count)]


def test_several_pictures_and_a_video_are_averaged(bake, clean, tmp_path):
    frames, video = noisy_frames(tmp_path, 12), tmp_path / "a: clip"
    tool("ffmpeg", "-i", tmp_path / "frame%d.png", "-c:v", "ffv1", "-f", "matroska", f"file:{video}")
    one, mean = bake(frames[0], *points()), bake(*frames, *points())
    assert 1 - likeness(mean.density, clean.density) < (1 - likeness(one.density, clean.density)) / 2
    assert bake(video, *points(), checked=True).face == mean.face


def test_a_video_filmed_upright(bake, clean, tmp_path):
    sideways = saved(portrait().transpose(Image.ROTATE_270), tmp_path / "sideways.png")
    tool("ffmpeg", "-loop", 1, "-i", sideways, "-frames:v", 3, "-c:v", "mpeg4", "-q:v", 1, tmp_path / "flat.mp4")
    rotations = [["-display_rotation", 90, "-i", tmp_path / "flat.mp4"]]
    rotations.append(["-i", tmp_path / "flat.mp4", "-metadata:s:v", "rotate=90"])  # before ffmpeg 6
    known = b"display_rotation" in subprocess.check_output(["ffmpeg", "-v", "0", "-h", "long"])
    tool("ffmpeg", *rotations[0 if known else 1], "-c", "copy", tmp_path / "phone.mp4")
    assert likeness(bake(tmp_path / "phone.mp4", *points()).density, clean.density) > 0.9


@pytest.mark.parametrize("zoom", [1, 25])
def test_fifty_megapixels_fit_in_500_mb(clean, tmp_path, zoom):
    """A small head is the worst case, since the picture cannot be shrunk as it is read."""
    picture = Image.new("RGB", (6144, 8192), "white")
    picture.paste(portrait().resize((220 * zoom, 240 * zoom), Image.BICUBIC), (500, 2100))
    path = oriented(picture, tmp_path / "large.jpg", 6)
    arguments = [path, *points(THREE_POINTS * zoom + (500, 2100)), "--maps", tmp_path, "-o", tmp_path / "out.face"]
    program = os.environ["SWARMFACE"]
    _, status, usage = os.wait4(os.posix_spawn(program, [program, "bake", *map(str, arguments)], os.environ), 0)
    assert status == 0
    assert usage.ru_maxrss * 1024 < 500e6
    assert likeness(np.asarray(Image.open(tmp_path / "density.png"), float), clean.density) > 0.9
