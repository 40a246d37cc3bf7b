import re
from pathlib import Path

import pytest
from program import SOURCE, swarmface

COMMANDS = ["play", "render", "bake", "lipsync", "send"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help(command):
    assert f"\n  {command} " in swarmface("--help")
    assert swarmface(command, "--help").startswith(f"usage: swarmface {command} ")


@pytest.mark.parametrize("command", ["play", "render"])
def test_the_manual_has_every_option(command):
    manual = (SOURCE / "docs/command-line.md").read_text()
    options = set(re.findall(r"--[a-z-]+", swarmface(command, "--help")))
    assert len(options) > 10
    assert {option for option in options if option not in manual} == set()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "usage: swarmface COMMAND"),
        ("paint", 'no command "paint"'),
        ("render", "needs -o"),
        ("render -o", "--output needs a value"),
        ("render -o a.jpg", ".png, .gif or .mp4"),
        ("render -o a.gif", "needs --duration"),
        ("render -o a.png --duration 100", "one frame"),
        ("render -o a.gif --duration 0", "from 1 to 100000"),
        ("render -o a.mp4 --duration 3600001", "from 1 to 3600000"),
        ("render -o a.png --at -1", 'not "-1"'),
        ("render -o a.png --at 1.5", 'not "1.5"'),
        ("render -o a.png --at 99999999999999999999", "--at"),
        ("render -o a.png --size 320", "WxH"),
        ("render -o a.png --size 31x240", "from 32 to 1920"),
        ("render -o a.png --size 65856x240", "from 32 to 1920"),
        ("render -o a.png --particles 250001", "from 100 to 250000"),
        ("render -o a.png --style hard", "soft or classic"),
        ("render -o a.png --fps 0", "from 1 to 240"),
        ("render -o a.png --rate 8000", "--pcm"),
        ("render -o a.png --colour red", "no option --colour"),
        ("render -o a.png my.face", '"my.face" needs an option'),
        ("play --microphone=yes", "takes no value"),
        ("play --microphone --pcm -", "not both"),
        ("play --loop 1000", "no --script"),
    ],
)
def test_bad_usage_names_its_cause(line, cause):
    said = swarmface(*line.split(), status=2)
    assert cause in said and "usage:" in said
    assert list(Path().iterdir()) == []


def test_play_without_a_display_says_so():
    assert "cannot open a window" in swarmface("play", status=1, env={"SDL_VIDEODRIVER": "x11"})
