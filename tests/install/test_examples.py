"""The examples that a newcomer copies first: the README's, the manual's and the one that opens the header."""

import re
import shutil
import textwrap
from pathlib import Path

import pytest
from conftest import BUILD, SOURCE, run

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


@pytest.mark.parametrize("example", blocks("README.md", "c"), ids=lambda example: example.split()[0])
def test_the_readme_c(example):
    run_c(example)
