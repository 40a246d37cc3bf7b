"""Other scripts: the system's fonts on the desktop, and headers for boards."""

import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from program import FAST, SOURCE, frame, likeness, swarmface

CHINESE = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"
DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
PRINT_GLYPH = r"""
#include <stdio.h>
#include <string.h>
#include "my_font.h"
int main(int argc, char **argv) {
    swarm_glyph glyph = {0};
    if (!swarm_font_glyph((void *)&my_font, argv[argc - 1], strlen(argv[argc - 1]), 16, &glyph))
        return 1;
    unsigned most = (1U << glyph.pixel_bits) - 1;
    for (unsigned y = 0; y < glyph.height; y++, puts(""))
        for (unsigned x = 0, bits = glyph.pixel_bits, at = y * glyph.row_bits; x < glyph.width; x++, at += bits)
            printf("%u ", (glyph.pixels[at / 8] >> (8 - bits - at % 8) & most) * 255 / most);
}
"""


def from_header(text):
    Path("print.c").write_text(PRINT_GLYPH)
    library = Path(os.environ["SWARM_BUILD_DIR"], "libswarmface.a")
    subprocess.run(["cc", "-Wall", "-Wextra", "-Werror", f"-I{SOURCE}/src", "print.c", library], check=True)
    return Image.fromarray(np.loadtxt(subprocess.check_output(["./a.out", text], text=True).splitlines(), np.uint8))


def by_freetype(text, font):
    picture = Image.new("L", (400, 120))
    ImageDraw.Draw(picture).text((20, 20), text, 255, ImageFont.truetype(font, 48, layout_engine=0))
    return picture


def alike(first, second):
    a, b = (p.crop(p.getbbox()).resize((48, 48)).filter(ImageFilter.GaussianBlur(1.5)) for p in (first, second))
    return np.corrcoef(np.ravel(a), np.ravel(b))[0, 1]


@pytest.mark.parametrize("bits", [1, 4])
def test_a_header_holds_the_fonts_own_letters(bits):
    Path("list.txt").write_bytes("\ufeff好 你好\r\nabc\r\n".encode())
    swarmface("font", CHINESE, "list.txt", "--text", "世", "--size", 48, "--bits", bits, "-o", "my_font.h")
    assert re.findall(r'\{"(.*)"', Path("my_font.h").read_text()) == ["世", "你", "好"]
    picture = from_header("你好")
    assert alike(picture, by_freetype("你", CHINESE)) > 0.9 > alike(picture, by_freetype("好", CHINESE))


def test_joined_letters_are_shaped_as_a_word():
    swarmface("font", DEJAVU, "--text", 'سلام" */', "--size", 48, "-o", "my_font.h")
    joined_forms_from_the_left = "\ufee1\ufefc\ufeb3"
    assert alike(from_header("سلام"), by_freetype(joined_forms_from_the_left, DEJAVU)) > 0.9


def test_what_a_font_lacks_is_named():
    done = subprocess.run([FAST, "font", DEJAVU, "--text", "Ж你", "-o", "a.h"], capture_output=True, text=True)
    assert done.returncode == 0 and "boxes: 你" in done.stderr and "你" not in Path("a.h").read_text()
    assert "none of the characters" in swarmface("font", DEJAVU, "--text", "你", "-o", "b.h", status=1)
    assert "not a font" in swarmface("font", "a.h", "--text", "你", "-o", "b.h", status=1)
    assert not Path("b.h").exists()


def test_a_sign_uses_the_systems_fonts():
    def sign(text):
        return frame(2500, f"0 idle off\n0 layout alone\n0 show {text}")

    shown = sign("中")
    lit = Image.fromarray(shown.max(axis=2).astype(np.uint8)).filter(ImageFilter.GaussianBlur(2))
    top = lit.getextrema()[1]
    lit = lit.point(lambda level: 255 * (level > top / 3))
    assert alike(lit, by_freetype("中", CHINESE)) > 0.7
    assert likeness(shown, sign("\U0010fffd")) < 0.7, "a character that no font has is a box"
