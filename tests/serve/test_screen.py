import io
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from running import FAST, SMALL, SOURCE, Service, likeness, refusal, started, wait_until

BACKGROUND = (0x20, 0x80, 0xC0)
TINTED = ("--background", "#2080c0")


def rows_of(stride):
    return np.frombuffer(Path("panel").read_bytes(), np.uint8).reshape(-1, stride)


def picture_in(stride, width, bits):
    rows = rows_of(stride)[:, : width * bits // 8].copy()
    if bits == 32:
        return rows.reshape(-1, width, 4)[..., 2::-1].astype(int)
    words = rows.view("<u2").astype(int)
    return np.dstack([(words >> 11) * 255 // 31, (words >> 5 & 63) * 255 // 63, (words & 31) * 255 // 31])


@pytest.mark.parametrize("bits, stride", [(16, 320), (16, 333), (32, 640), (32, 1024)])
def test_a_file_as_a_framebuffer(bits, stride):
    Path("panel").write_bytes(b"\xa5" * stride * 120)
    with Service(*SMALL, *TINTED, "--screen", "panel", "--screen-bits", bits, "--screen-stride", stride) as service:
        before = picture_in(stride, 160, bits)
        assert abs(before[0, 0] - BACKGROUND).max() <= (4 if bits == 16 else 0)
        service.command("idle off\nlayout alone\nshow HI")
        wait_until(lambda: likeness(service.frame(), before) < 0.7)
        wait_until(lambda: likeness(picture_in(stride, 160, bits), service.frame()) > 0.97)
    assert rows_of(stride).shape[0] == 120 and (rows_of(stride)[:, 160 * bits // 8 :] == 0xA5).all()


def test_nothing_is_written_while_it_sleeps():
    Path("panel").touch()
    with Service(*SMALL, "--screen", "panel", "--screen-bits", 16) as service:
        service.command("sleep")
        service.reaches(phase="asleep")
        service.passes_frames(3)
        assert not rows_of(320).any()
        written = Path("panel").stat().st_mtime_ns
        service.passes_frames(10)
        assert Path("panel").stat().st_mtime_ns == written


@pytest.mark.parametrize("options, left", [((), 0), (SMALL, 40)])
def test_a_device_tells_its_own_layout(options, left):
    subprocess.run(["cc", "-shared", "-fPIC", SOURCE / "tests/serve/panel.c", "-o", "panel.so"], check=True)
    Path("panel").touch()
    with Service(*options, *TINTED, "--screen", "panel", program=FAST, LD_PRELOAD="./panel.so") as service:
        service.reaches(width=160 if options else 400)
        assert abs(picture_in(832, 400, 16)[0, 0, ::-1] - BACKGROUND).max() <= 4
        wait_until(lambda: likeness(picture_in(832, 400, 16)[:, left : 400 - left, ::-1], service.frame()) > 0.97)
    assert not rows_of(832).any()


def test_a_window_shows_the_face():
    with started("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-screen", 0, "320x240x24", stdout=subprocess.PIPE) as x:
        display = f":{int(x.stdout.readline())}"
        grab = f"ffmpeg -v error -f x11grab -draw_mouse 0 -i {display} -frames:v 1 -f image2pipe -c:v png -".split()
        with Service("--particles", 4000, program=FAST, DISPLAY=display, SDL_RENDER_DRIVER="software") as service:
            service.reaches(width=320, height=240)
            service.command("idle off")
            wait_until(
                lambda: (
                    likeness(np.asarray(Image.open(io.BytesIO(subprocess.check_output(grab)))), service.frame()) > 0.9
                )
            )


def test_a_screen_that_cannot_be_used_is_explained():
    Path("notes.txt").write_text("mine")
    assert "--screen-bits" in refusal("--screen", "notes.txt", status=2)
    assert "from 640" in refusal("--screen", "notes.txt", "--screen-bits", 16, "--screen-stride", 100, status=2)
    assert Path("notes.txt").read_text() == "mine"
    assert "window, kms, none" in refusal("--screen", "windw", status=1)
    assert "not a framebuffer" in refusal("--screen", "/dev/null", status=1)
