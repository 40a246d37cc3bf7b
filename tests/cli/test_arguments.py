import re
from pathlib import Path

import pytest
from program import SOURCE, swarmface

COMMANDS = ["play", "render", "bake", "font", "lipsync", "send"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help(command):
    assert f"\n  {command} " in swarmface("--help")
    assert swarmface(command, "--help").startswith(f"usage: swarmface {command} ")


@pytest.mark.parametrize("command", ["play", "render", "font"])
def test_the_manual_has_every_option(command):
    manual = (SOURCE / "docs/command-line.md").read_text()
    options = set(re.findall(r"--[a-z-]+", swarmface(command, "--help")))
    assert len(options) > 3
    assert {option for option in options if option not in manual} == set()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "usage: swarmface COMMAND"),
        ("paint", 'no command "paint"'),
        ("render", "needs -o"),
        ("render -o", "--output needs a value"),
        ("render -o a.jpg", ".png, .gif, .mp4 or .webm"),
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
        ("rendre", 'did you mean "render"?'),
        ("render -o a.png --backgruond=clear", 'did you mean "--background"?'),
        ("render -o a.png -size 64x64", 'did you mean "--size"?'),
        ("render -o a.png --background red", "six hex digits"),
        ("render -o a.png --background", "put it in quotes"),
        ("render -o a.png --rotate 45", "0, 90, 180 or 270"),
        ("render -o a.mp4 --duration 100 --background clear", ".webm"),
        ("font a.ttf -o a.h", "characters"),
        ("font a.ttf --text é --bits 3 -o a.h", "1, 2, 4 or 8"),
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


@pytest.mark.parametrize(
    ("line", "choice", "status"),
    [("happy", "  lipsync ", 2), ("render --happy", "--script", 2), ("render -o a.png --face happy", "sage", 1)],
)
def test_a_name_that_is_near_none_gets_the_choices(line, choice, status):
    said = swarmface(*line.split(), status=status)
    assert choice in said and "did you mean" not in said


def test_home_and_quotes_in_file_names(speech, monkeypatch):
    monkeypatch.setenv("HOME", str(Path("home").absolute()))
    Path("home").mkdir()
    Path("home/my voice.wav").write_bytes(Path("speech.wav").read_bytes())
    Path("plain.script").write_text("0 face pip\n0 say speech.wav")
    Path("home/typed.script").write_text('0 face “pip”\n0 say "~/my voice.wav"\n0 say ‘~/my voice.wav’')
    swarmface("render", "--script", "plain.script", "--at", 400, "-o", "plain.png")
    swarmface("render", "--script=~/typed.script", "--at", 400, "-o", "“~/typed.png”")
    assert Path("home/typed.png").read_bytes() == Path("plain.png").read_bytes()
