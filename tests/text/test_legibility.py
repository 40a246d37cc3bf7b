"""Tesseract, which knows nothing of this project, reads signs and captions from single frames."""

import io
import os
import subprocess

import pytest
from filming import film
from PIL import Image, ImageFilter, ImageOps

NOVA = ("nova", 320, 240, "plain")
ROUND = ("nova", 240, 240, "round")
OLED = ("lumi", 128, 64, "one-bit")
LUMI = ("lumi", 320, 240, "plain")
LARGE = ("nova", 800, 600, "plain")


def read(frames, box=(0, 0, 1, 1), blur_px=1.0, lines=1):
    """What each frame says inside `box`, given as shares of it. The blur joins particles, as distance does."""
    pages = []
    for frame in frames:
        part = frame.crop([round(share * side) for share, side in zip(box, frame.size * 2, strict=True)])
        part = ImageOps.autocontrast(part.filter(ImageFilter.GaussianBlur(blur_px)))
        part = part.crop(part.point(lambda light: light > 100).getbbox())
        height = 36 * lines
        part = part.resize((part.width * height // part.height, height), Image.BICUBIC)
        pages.append(ImageOps.invert(ImageOps.expand(part, 16)))
    file = io.BytesIO()
    pages[0].save(file, "TIFF", save_all=True, append_images=pages[1:])
    command = ["tesseract", "-", "-", "--psm", "7" if lines == 1 else "6"]
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(command, input=file.getvalue(), capture_output=True, check=True, env=environment)
    return [" ".join(page.split()) for page in done.stdout.decode().split("\f")][: len(frames)]


def shown(screen, commands, wait_ms, before=()):
    steps = [step for command in commands for step in (command, f"+{wait_ms}", "frame")]
    return film(screen, [*before, *steps])[0]


WORDS = ["Hello", "Kitchen", "quickly", "Pizza", "jumped", "oven", "Waffles", "BOXING", "Thursday", "#12"]
NUMBERS = ["1234", "5678", "9021", "14:32", "14:33", "07:58", "21°C", "£4.99", "86%", "730415"]


@pytest.mark.parametrize("screen", [NOVA, ROUND, OLED, LUMI])
def test_changed_text_can_be_read_within_400_ms(screen):
    texts = WORDS + NUMBERS
    frames = shown(screen, [f"show {text}" for text in texts], 400, ["layout alone", "show Start", "+1200"])
    misread = [(text, seen) for text, seen in zip(texts, read(frames), strict=True) if seen != text]
    assert len(misread) <= 1  # Tesseract is not perfect either


@pytest.mark.parametrize(
    ("screen", "box"), [(NOVA, (0, 0.57, 1, 1)), (OLED, (0.42, 0, 1, 1)), (LARGE, (0, 0.57, 1, 1))]
)
def test_a_sign_beside_the_face_can_be_read_within_1200_ms(screen, box):
    commands = {"show Ready": "Ready", "clock 14:32": "14:32", "show 5086": "5086"}
    steps = [step for command in commands for step in (command, "+1200", "frame", "hide", "+1200")]
    assert read(film(screen, steps)[0], box, screen[2] / 240) == list(commands.values())


@pytest.mark.parametrize(
    ("screen", "box"), [(NOVA, (0.3, 0.62, 0.7, 0.83)), (ROUND, (0.23, 0.62, 0.77, 0.83)), (OLED, (0.51, 0, 1, 1))]
)
def test_a_countdown_can_be_read_in_the_middle_of_each_second(screen, box):
    frames = film(screen, ["timer 1:09", "+500", *["+1000", "frame"] * 14])[0]
    assert read(frames, box) == [f"{left // 60}:{left % 60:02}" for left in range(68, 54, -1)]


@pytest.mark.parametrize(("screen", "top"), [(NOVA, 0.8), (("nova", 480, 480, "round"), 0.78), (LARGE, 0.855)])
def test_captions_can_be_read(screen, top):
    texts = ["The quick brown fox jumps over 20 lazy dogs.", "PACK MY BOX WITH FIVE DOZEN JUGS AT 7:45"]
    frames = shown(screen, [f"caption {text}" for text in texts], 700)
    assert read(frames, (0, top, 1, 1), 0, 2) == texts


def test_the_smallest_captions_can_be_read():
    texts = ["Your timer is set for ten minutes from now", "The front door has been open since noon"]
    assert read(shown(OLED, [f"caption {text}" for text in texts], 700), (0, 0.625, 1, 1), 0, 2) == texts
