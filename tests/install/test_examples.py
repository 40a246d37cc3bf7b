"""The examples that a newcomer copies first: the README's, the manual's and the one that opens the header."""

import itertools
import re
import shlex
import textwrap
from pathlib import Path

import pytest
from conftest import BUILD, SOURCE, run
from PIL import Image

LIBRARY = (f"-I{SOURCE}/src", BUILD / "libswarmface.a")
STRICT = ("-std=c11", "-Wall", "-Wextra", "-Werror")

# What an example leaves to its reader. It ends the endless loop after 50 frames, and says whether a face was sent.
HARNESS = """
#include <stdio.h>
#include <stdlib.h>
#include <swarmface.h>
static long lit;
uint32_t clock_ms(void) {
    static uint32_t now_ms;
    if (now_ms == 1000)
        exit(lit > 50 * 5000 ? 0 : 3);
    return now_ms += 20;
}
void send_to_panel(swarm_rect changed, const uint16_t *band) {
    for (int i = 0; i < changed.width * changed.height; i++)
        lit += band[i] != 0;
}
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (SOURCE / page).read_text(), re.MULTILINE | re.DOTALL)


def run_c(example):
    whole = example if "int main(" in example else f"{HARNESS}int main(void) {{\n{example}}}\n"
    Path("example.c").write_text(whole)
    run("cc", *STRICT, "example.c", *LIBRARY, "-o", "example")
    run("./example", timeout=120)


def code_of(text):
    return re.sub(r"//.*|/\*[\s\S]*?\*/|\s", "", text)


def test_the_example_that_opens_the_header():
    opening = (SOURCE / "src/swarmface.h").read_text().split("*/")[0]
    example = textwrap.dedent("".join(re.findall(r"^ \*( {5}.*\n)", opening, re.MULTILINE)))
    assert "swarm_step" in example
    run_c(example)


def test_the_readme_c_and_sketch():
    """A sketch needs Arduino's own headers, so the README must show one that is checked among the examples."""
    programs, sketches = blocks("README.md", "c"), blocks("README.md", "(?:cpp|c\\+\\+|ino)")
    assert programs or sketches
    for example in programs:
        run_c(example)
    shipped = [code_of(path.read_text()) for path in (SOURCE / "examples").rglob("*.ino")]
    for sketch in sketches:
        assert code_of(sketch) in shipped


def test_the_readme_names_real_make_targets():
    targets = re.findall(r"^make ([a-z]+)", "".join(blocks("README.md", "(?:sh|bash)")), re.MULTILINE)
    assert {"run", "test"} <= set(targets)
    run("make", "-C", SOURCE, "--dry-run", *targets)


@pytest.mark.parametrize("page", ["README.md", "docs/command-line.md"])
def test_command_lines(page):
    """Runs those that end and need no display or board, with a fitting file under each name that they read."""
    Path("examples").symlink_to(SOURCE / "examples")
    for line in "".join(blocks(page, "(?:sh|bash)")).replace("\\\n", "").splitlines():
        words = shlex.split(line, comments=True)
        if words[:1] not in (["swarmface"], ["build/swarmface"]) or words[1] in ("play", "send", "serve"):
            continue
        for before, name in itertools.pairwise(words):
            if before != "-o" and name.endswith((".jpg", ".png")) and not Path(name).exists():
                Image.open(SOURCE / "bench/classic/colour.png").resize((1600, 1200)).save(name)
            if name.endswith(".wav"):
                run("flite", "-t", "Hello", "-o", name)
            if name.endswith((".otf", ".ttf")):
                font = "DejaVu Sans" if "Arabic" in name else "WenQuanYi Micro Hei"
                Path(name).symlink_to(run("fc-match", "--format=%{file}", font).decode())
            if name.endswith(".txt"):
                Path(name).write_text("你好")
        assert run(BUILD / "swarmface", *words[1:]) or Path(words[words.index("-o") + 1]).stat().st_size > 0


@pytest.mark.parametrize("page", [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", re.sub(r"```[\s\S]*?```", "", page.read_text()))
    assert [link for link in links if not (page.parent / link).exists()] == []
