import os
import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/lipsync"))


@pytest.fixture(scope="session")
def program():
    return Path(os.environ["SWARMFACE"])
