"""Each fault is named, and costs no file."""

import io
import shutil
import subprocess

import pytest
from baking import PORTRAIT, points, portrait, swarmface
from PIL import Image

FAULTS = [
    (["missing.png"], 1, "missing.png: cannot read: No such file"),
    (["."], 1, "it is a folder"),
    (["empty.png"], 1, "empty.png: cannot read: the file is empty"),
    (["notes.txt"], 1, "notes.txt: cannot read: it is not a known kind of picture"),
    (["cut.png"], 1, "cut.png: cannot read: the picture is damaged or cut off"),
    (["cut.jpeg"], 1, "cut.jpeg: cannot read: the picture is damaged or cut off"),
    (["cut.webp"], 1, "cut.webp: cannot read: the picture is damaged or cut off"),
    (["cut.avi"], 1, "cut.avi: cannot read: the video is damaged or cut off"),
    (["huge.png"], 1, "12000x11000, and the limit is 120 megapixels"),
    (["black.png"], 1, "black.png: the picture is all black"),
    (["clear.png"], 1, "all clear"),
    (["black.png", *points()], 1, "blank where the face should be"),
    (["me.png", "--density", "black.png"], 1, "black.png: the density map is black"),
    (["me.png", "--depth", "missing.png"], 1, "missing.png: cannot read"),
    (["me.png", "black.png"], 1, "black.png: it is 320x240 but me.png is 220x240"),
    (["me.png", *points([80, 90, 230, 90, 100, 140])], 1, "pupil-right lies outside the picture"),
    (["me.png", *points([80, 90, 120, 90, 100, -1])], 1, "mouth-centre lies outside the picture"),
    (["me.png", *points([80, 90, 80, 90, 100, 140])], 1, "less than 12 pixels apart"),
    (["me.png", *points([80, 90, 120, 90, 100, 91])], 1, "do not make a face"),
    (["me.png", "--rig", "typo.rig"], 1, 'typo.rig:2: "pupl-left" is not a name'),
    (["me.png", "--rig", "short.rig"], 1, "short.rig: a rig needs at least"),
    (["me.png", "--rig", "/dev/zero"], 1, "at most 64 KiB"),
    (["me.png", "--rig", "missing.rig"], 1, "missing.rig: cannot read"),
    (["me.png", "--preview", "nowhere/sheet.png"], 1, "nowhere/sheet.png: cannot write"),
    (["me.png", "--maps", "notes.txt"], 1, "cannot make the folder"),
    (["clear.png", "--drawing", *points()], 1, "clear.png: the picture is blank"),
    (["me.png", "--drawing"], 2, "mark the face with --eyes"),
    (["me.png", "--drawing", "--find"], 2, "are for photographs"),
    (["me.png", "--find", *points()], 2, "--find takes no points"),
    (["me.png", "--drawing", *points(), "--eye-style", "big"], 2, "takes own, shiny, round or glowing"),
    (["me.png", *points(), "--mouth-style", "cat"], 2, "go with --drawing"),
    (["me.png", "--save-rig", "me.rig"], 2, "no rig to save"),
    (["me.png", *points(), "--save-rig", "me.png"], 2, "me.png is an input"),
    ([], 2, "name a picture"),
    (["me.png", "--eyes", "1,2,3,4"], 2, "go together"),
    (["me.png", "--eyes", "1,2,3", "--mouth", "1,2"], 2, "--eyes takes four numbers"),
    (["me.png", "--eyes", "1,2,3,4", "--mouth", "nan,2"], 2, "--mouth takes two numbers"),
    (["me.png", *points(), "--rig", "typo.rig"], 2, "either --rig"),
    (["me.png", "--preview", "./me.png"], 2, "is an input"),
    (["me.png", "--density", "density.png", "--maps", "."], 2, "--maps would overwrite it"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bad")
    shutil.copy(PORTRAIT, folder / "me.png")
    shutil.copy(PORTRAIT, folder / "density.png")
    (folder / "empty.png").touch()
    (folder / "notes.txt").write_text("Not a picture.\n" * 100)
    (folder / "typo.rig").write_text("swarmface-rig 1\npupl-left 80 90\n")
    (folder / "short.rig").write_text("swarmface-rig 1\npupil-left 80 90\n")
    Image.new("RGB", (320, 240)).save(folder / "black.png")
    Image.new("RGBA", (320, 240), (255, 255, 255, 0)).save(folder / "clear.png")
    Image.new("1", (12000, 11000)).save(folder / "huge.png")
    for kind in ("png", "jpeg", "webp"):
        whole = io.BytesIO()
        portrait().save(whole, kind)
        (folder / f"cut.{kind}").write_bytes(whole.getvalue()[: whole.tell() // 2])
    film = ["ffmpeg", "-v", "0", "-loop", "1", "-i", PORTRAIT, "-frames:v", "9", "-c:v", "mjpeg", "-f", "avi", "-"]
    (folder / "cut.avi").write_bytes(subprocess.check_output(film)[:-2000])
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(("arguments", "status", "message"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_named_and_nothing_is_touched(folder, arguments, status, message):
    (folder / "out.face").write_text("precious")
    before = contents(folder)
    done = swarmface("bake", *arguments, "-o", "out.face", cwd=folder, checked=True)
    assert message in done.stderr
    assert done.returncode == status
    assert contents(folder) == before


def test_the_output_cannot_be_the_photograph(folder):
    done = swarmface("bake", "me.png", "-o", "me.png", cwd=folder)
    assert (done.returncode, ".face or .h" in done.stderr) == (2, True)
    assert (folder / "me.png").read_bytes() == PORTRAIT.read_bytes()


def test_video_without_ffmpeg_says_so(folder):
    done = swarmface("bake", "cut.avi", "-o", "out.face", cwd=folder, env={"PATH": str(folder)})
    assert (done.returncode, "video needs ffmpeg" in done.stderr) == (1, True)
