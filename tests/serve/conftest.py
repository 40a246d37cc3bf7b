import subprocess
from pathlib import Path

import pytest
from running import SMALL, Service


@pytest.fixture(autouse=True)
def empty_folder_and_no_devices(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER SWARMFACE_TOKEN SWARMFACE_MQTT_PASSWORD SWARMFACE_URL".split():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/pulse.socket")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def service():
    with Service(*SMALL) as running:
        yield running


@pytest.fixture
def speech():
    """A few seconds of open vowels, as speech.wav. Returns its 16 kHz samples."""
    subprocess.run(["flite", "-voice", "slt", "-t", "ah, father, calm, far, car", "-o", "speech.wav"], check=True)
    return Path("speech.wav").read_bytes()[44:]
