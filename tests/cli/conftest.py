import subprocess

import pytest


@pytest.fixture(autouse=True)
def empty_folder_and_no_devices(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def speech():
    """A few seconds of open vowels, as speech.wav and as the raw 16 kHz speech.pcm."""
    subprocess.run(["flite", "-voice", "slt", "-t", "ah, father, calm, far, car", "-o", "speech.wav"], check=True)
    subprocess.run("ffmpeg -v error -i speech.wav -ar 16000 -f s16le speech.pcm".split(), check=True)
