import os
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(os.environ["SWARM_SOURCE_DIR"])
BUILD = Path(os.environ["SWARM_BUILD_DIR"])


def run(*command, status=0, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, **options)
    assert done.returncode == status, (done.stdout + done.stderr).decode(errors="replace")[-3000:]
    return done.stdout


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "MAKEFLAGS", "MAKELEVEL", "MFLAGS"):
        monkeypatch.delenv(name, raising=False)


def make(*arguments):
    """`-o all` leaves the build alone, since other tests are running from it."""
    return run("make", "-C", SOURCE, "-o", "all", f"BUILD={BUILD}", *arguments)
