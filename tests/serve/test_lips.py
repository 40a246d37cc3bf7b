"""Against a real PulseAudio, with a null sink."""

import contextlib
import os
import tempfile
from pathlib import Path

import pytest
from running import SMALL, Service, started, wait_until


@pytest.fixture
def pulseaudio(monkeypatch):
    """A socket's path must be short, which pytest's own folders are not."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"):
            monkeypatch.setenv(name, folder)
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={folder}/no-bus")

        @contextlib.contextmanager
        def run():
            modules = ["module-null-sink", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"]
            flags = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no --high-priority=no"
            with started("pulseaudio", *flags.split(), *[f"--load={module}" for module in modules]):
                wait_until(lambda: os.path.exists(f"{folder}/socket"))
                yield

        yield run


def test_lips_follow_what_another_program_plays(pulseaudio, speech):
    Path("talk.pcm").write_bytes(speech * 40)
    with Service(*SMALL, "--lips", "playing") as service:
        service.command("idle off")
        wait_until(lambda: "trying again" in service.log())
        for turn in (1, 2):  # the server starts late, and is then restarted
            with pulseaudio():
                wait_until(lambda turn=turn: service.log().count("--lips: connected") == turn)
                service.reaches(speaking=False, mouth_open=0)
                with started("paplay", "--raw", "--rate=16000", "--channels=1", "talk.pcm"):
                    wait_until(lambda: (now := service.status())["speaking"] and now["mouth_open"] > 10)
                service.reaches(speaking=False, mouth_open=0)


def test_a_source_that_does_not_exist_is_reported(pulseaudio):
    with pulseaudio(), Service(*SMALL, "--lips", "nothing") as service:
        wait_until(lambda: "--lips: No such entity" in service.log())
