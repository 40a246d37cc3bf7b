import json
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageSequence
from program import FAST, SOURCE, frame, likeness, pixels, script, still, swarmface


@pytest.fixture
def ring():
    picture = Image.new("L", (320, 240))
    ImageDraw.Draw(picture).ellipse((60, 20, 260, 220), outline=255, width=24)
    picture.save("ring.png")
    swarmface("bake", "ring.png", "--density", "ring.png", "-o", "my ring.face", program=FAST)
    return pixels(picture)


def test_a_scene_starts_formed_at_320x240():
    first = frame(0)
    assert first.shape == (240, 320, 3)
    assert likeness(first, frame(1000, "0 idle off")) > 0.95


def test_the_same_options_give_the_same_frame_and_each_option_matters():
    plain = frame(300)
    assert np.array_equal(plain, frame(300, "", "--face=NOVA", "--size", "320X240", "--style", "Soft", program=FAST))
    for option in ("--seed=7", "--particles=3000", "--style=classic", "--face=pip", "--face=sage"):
        assert not np.array_equal(plain, frame(300, "", option)), option


@pytest.mark.parametrize("size", [(32, 32), (129, 65), (240, 320), (1920, 1080)])
def test_sizes(size):
    picture = frame(100, "", "--size", "{}x{}".format(*size))
    assert picture.shape == (size[1], size[0], 3)
    assert abs(np.average(np.arange(size[0]), weights=picture.sum(axis=(0, 2))) / size[0] - 0.5) < 0.1


@pytest.mark.parametrize("name", ["lumi", "cinder", "miso"])
def test_a_character_by_option_and_by_command(name):
    started = still("", "--face", name)
    morphed = frame(4000, f"0 idle off\n0 face {name}", program=FAST)
    assert likeness(started, still()) < 0.95 < likeness(started, morphed)


def test_a_face_file_by_option_and_by_command(ring):
    assert likeness(frame(500, "", "--face", "my ring.face"), ring) > 0.9
    Path("show").mkdir()
    Path("my ring.face").rename("show/my ring.face")
    script('0 face pip\n0 face "my ring.face"\n50 face my ring.face', "show/morph.script")
    swarmface("render", "--script", "show/morph.script", "--at", 4000, "-o", "morphed.png")
    assert likeness(pixels(Image.open("morphed.png")), ring) > 0.9


def test_bad_faces_name_the_file_and_the_cause(ring):
    whole = Path("my ring.face").read_bytes()
    Path("cut.face").write_bytes(whole[:5000])
    Path("flipped.face").write_bytes(whole[:5000] + bytes([whole[5000] ^ 1]) + whole[5001:])
    Path("empty.face").touch()
    causes = {
        "cut.face": "cut off",
        "flipped.face": "checksum",
        "empty.face": "empty",
        "ring.png": "swarmface bake",
        "gone.face": "No such file",
        "novo": "nova",
        ".": "directory",
        "/dev/zero": "1 MiB",
    }
    for name, cause in causes.items():
        said = swarmface("render", "--face", name, "-o", "a.png", status=1)
        assert said.startswith(f"swarmface: {name}: ") and cause in said


@pytest.mark.parametrize(("fps", "frames"), [(25, 25), (30, 30), (60, 50)])
def test_a_gif_loops_and_keeps_time(fps, frames):
    swarmface("render", "--script", script("0 scatter"), "--duration", 1000, "--fps", fps, "-o", "a.GIF")
    gif = Image.open("a.GIF")
    assert (gif.size, gif.n_frames, gif.info["loop"]) == ((320, 240), frames, 0)
    assert sum(page.info["duration"] for page in ImageSequence.Iterator(gif)) == 1000


def test_a_gif_shows_the_frames_from_its_start_time():
    swarmface("render", "--script", script("0 scatter"), "--at", 400, "--duration", 400, "-o", "a.gif")
    gif = Image.open("a.gif")
    for number in (0, 9):
        gif.seek(number)
        assert abs(pixels(gif) - frame(400 + 40 * number, "0 scatter", "--fps", 25)).mean() < 2


def test_an_mp4_of_odd_size_and_odd_name():
    swarmface("render", "--size", "321x241", "--duration", 1000, "-o", "-y $(a):b%d.mp4")
    Path("-y $(a):b%d.mp4").rename("a.mp4")
    (video,) = json.loads(subprocess.check_output("ffprobe -v error -show_streams -of json a.mp4".split()))["streams"]
    assert [video[key] for key in ("width", "height", "nb_frames", "pix_fmt")] == [322, 242, "30", "yuv420p"]
    subprocess.run("ffmpeg -v error -ss 0.5 -i a.mp4 -frames:v 1 half.png".split(), check=True)
    assert abs(pixels(Image.open("half.png"))[:241, :321] - frame(500, "", "--size", "321x241")).mean() < 8


def rgba(name):
    return np.asarray(Image.open(name).convert("RGBA")).astype(int)


def test_a_background_and_a_clear_one_agree():
    teal = frame(300, "", "--background", "#204050")
    assert list(teal[0, 0]) == [0x20, 0x40, 0x50]
    assert np.array_equal(teal, frame(300, "", "--background=204050", program=FAST))
    frame(300, "", "--background", "clear")
    clear = rgba("frame.png")
    alpha = clear[..., 3:] / 255
    assert alpha[0, 0] == 0 and alpha.max() > 0.95
    assert abs(clear[..., :3] * alpha + teal[0, 0] * (1 - alpha) - teal).mean() < 3


def test_a_webm_keeps_its_alpha_and_its_sound(speech):
    options = ("--size", "161x121", "--background", "clear")
    swarmface("render", *options, "--pcm", "speech.wav", "--duration", 300, "-o", "a.webm")
    streams = json.loads(subprocess.check_output("ffprobe -v error -show_streams -of json a.webm".split()))["streams"]
    assert [stream["codec_type"] for stream in streams] == ["video", "audio"]
    subprocess.run("ffmpeg -v error -c:v libvpx-vp9 -i a.webm -frames:v 1 first.png".split(), check=True)
    frame(0, "", *options)
    alpha = rgba("first.png")[..., 3]
    assert abs(alpha[:121, :161] - rgba("frame.png")[..., 3]).mean() < 6 and alpha[121].max() < 128 < alpha.max()


def test_rotate_turns_the_face_clockwise():
    upright = frame(300, "0 wink left", "--size", "240x320")
    assert likeness(frame(300, "0 wink left", "--rotate", 90), np.rot90(upright, -1)) > 0.98
    assert likeness(frame(300, "0 wink left", "--rotate", -90), np.rot90(upright, 1)) > 0.98


def test_round_keeps_a_swarm_on_the_glass():
    y, x = np.mgrid[:240, :240] - 119.5
    off_glass = np.hypot(x, y) > 121
    square, circle = (frame(1500, "0 scatter", "--size", "240x240", *option) for option in ((), ("--round",)))
    assert square[off_glass].any() and circle.any() and not circle[off_glass].any()


def test_only_a_frame_larger_than_a_panel_gets_more_particles():
    for size, count in (("720x720", 108_000), ("480x480", 12_000)):
        chosen = frame(0, "", "--size", size, program=FAST)
        assert np.array_equal(chosen, frame(0, "", "--size", size, "--particles", count, program=FAST))


def test_clock_alone_shows_the_local_time(monkeypatch):
    monkeypatch.setenv("TZ", "TEST-5:30")
    start = int(time.time())
    shown = frame(2000, "0 idle off\n0 clock")
    minutes = {time.strftime("%H:%M", time.gmtime(at + 19800)) for at in range(start, int(time.time()) + 3)}
    assert max(likeness(shown, frame(2000, f"0 idle off\n0 clock {minute}", program=FAST)) for minute in minutes) > 0.98


def test_an_mp4_without_ffmpeg():
    assert "needs ffmpeg" in swarmface("render", "--duration", 100, "-o", "a.mp4", status=1, env={"PATH": "."})
    assert list(Path().iterdir()) == []


def test_make_run_without_a_display_writes_the_demo():
    Path("swarmface").symlink_to(FAST)
    assert "./demo.gif" in swarmface(".", program=SOURCE / "scripts/demo")
    assert Image.open("demo.gif").n_frames == 28 * 25
    assert Path("demo.gif").stat().st_size < 12_000_000
