import os
import re
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/lipsync"))


@pytest.fixture(scope="session")
def program():
    return Path(os.environ["SWARMFACE"])


@pytest.fixture(scope="session")
def published():
    """The numbers in the row of docs/speech.md that starts with these cells."""
    manual = (Path(__file__).resolve().parents[2] / "docs/speech.md").read_text()

    def numbers(*cells):
        (rest,) = re.findall(r"^\| " + "".join(rf"{re.escape(cell)}[^|]*\| " for cell in cells) + "(.*)", manual, re.M)
        return [float(number) for number in re.findall(r"[\d.]+", rest)]

    return numbers
