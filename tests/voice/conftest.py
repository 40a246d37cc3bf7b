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
    """The numbers in the row of docs/speech.md that starts with these words."""
    manual = (Path(__file__).resolve().parents[2] / "docs/speech.md").read_text()

    def numbers(start):
        (rest,) = re.findall(rf"^\| \**{re.escape(start)}[^|]*\|(.*)", manual, re.MULTILINE)
        return [float(number) for number in re.findall(r"[\d.]+", rest)]

    return numbers
