"""The table of RAM in docs/esp32.md, against what host/ram_table.c counts now."""

import os
import re
import subprocess
from pathlib import Path

import pytest

PAGE = Path(os.environ["SWARM_SOURCE_DIR"], "docs/esp32.md")
COUNTER = Path(os.environ["SWARM_BUILD_DIR"], "tests/port/port_ram_table")


def kib_taken(table):
    return {choice: int(kib) for choice, kib in re.findall(r"^\| (.+?) \| (\d+) \|", table, re.MULTILINE)}


def test_the_page_gives_what_each_choice_takes():
    counted = subprocess.check_output([COUNTER], text=True)
    section = PAGE.read_text().split("## When RAM is short")[1].split("\n## ")[0]
    assert kib_taken(counted), counted
    assert kib_taken(section) == pytest.approx(kib_taken(counted), abs=2), f"put these rows in the page:\n{counted}"
