"""Lines that wait, and `speak`."""

from pathlib import Path

import numpy as np
import pytest
from hearing import STILL, mouth, offset_ms, said, soundtrack
from PIL import Image
from program import FAST, frame, script, swarmface

pytestmark = pytest.mark.usefixtures("speech")
ENGINE = ("--speech-command", "sh -c 'cat >> heard.txt; cat speech.wav'")


def gif_ms(lines, *options):
    swarmface("render", "--size", "64x64", "--fps", 10, "--script", script(lines), "-o", "a.gif", *options)
    with Image.open("a.gif") as film:
        return sum(film.seek(index) or film.info["duration"] for index in range(film.n_frames))


def test_a_line_waits_for_the_speech_before_it():
    length = len(said())
    track = soundtrack("200 say speech.wav\nand+300 nod\nthen+250 say speech.wav", duration=())
    assert offset_ms(track[: length + 3200], said()) == pytest.approx(200, abs=3)
    assert offset_ms(track[length + 3200 :], said()) == pytest.approx(250, abs=3)
    assert len(track) / 16 == pytest.approx(450 + length / 8 + 1000, abs=150)


@pytest.mark.parametrize("fps", [1, 60])
def test_it_waits_as_long_at_any_frame_rate(fps):
    end_ms = len(said()) // 16
    lines = "then say speech.wav\nthen+1000 mouth 80"
    assert [mouth(end_ms + ms, lines, "--fps", fps) for ms in (990, 1300)] == ["shut", "open"]


def test_a_film_lasts_as_its_show_does():
    assert gif_ms("0 blink\n700 nod") == 1700
    assert gif_ms("0 blink\nand+500 quit\n9000 nod") == 500
    assert gif_ms("0 blink\n700 nod", "--at", 500) == 1200
    assert "--duration" in swarmface("render", "--script", script("100001 nod"), "-o", "b.gif", status=1)


def test_a_line_waits_for_a_reply_to_be_read():
    short, long = gif_ms("0 reply Yes.\nthen quit"), gif_ms("0 reply Yes, " + "and more " * 8 + "\nthen quit")
    assert 0 < short < long - 2000


def test_the_engine_gets_the_words_as_data_and_runs_once():
    frame(0, "0 speak **Order** #12 😊 [sad] $(touch made); `touch made` -v [1]", *ENGINE)
    heard = Path("heard.txt").read_text()
    assert heard.split()[:4] == ["Order", "#12", "$(touch", "made);"] and heard.endswith("-v [1]\n")
    assert heard.count("Order") == 1 and not Path("made").exists()


def test_speak_is_acted_as_a_reply():
    text = "Oh no 😢 it has gone"
    spoken = frame(1500, STILL + f"0 speak {text}", *ENGINE)
    assert np.array_equal(spoken, frame(1500, STILL + f"0 say speech.wav\n0 reply {text}", program=FAST))
    assert not np.array_equal(spoken, frame(1500, STILL + "0 say speech.wav", program=FAST))


def test_speak_waits_its_turn_and_takes_bare_samples():
    track = soundtrack("0 speak One\n0 speak Two", "--speech-command", "cat speech.pcm", duration=())
    assert offset_ms(track[len(said()) - 1600 :], said()) == pytest.approx(100, abs=3)


@pytest.mark.parametrize("options", [(), ("--speech-command", "espeak-ng")], ids=["flite", "espeak-ng"])
def test_the_known_engines(options):
    assert abs(soundtrack("0 speak --help me. Then two sentences.", *options)[16000:]).max() > 3000


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-engine", 'no program "no-such-engine"'),
        ("cat | cat", "shell"),
        ("sh -c 'echo no model >&2; exit 3'", "test.script:1: sh failed: no model"),
        ("true", "test.script:1: true gave no sound"),
    ],
)
def test_an_engine_that_fails_is_named(command, cause):
    options = ("--script", script("0 speak Hello"), "--speech-command", command, "-o", "a.png")
    assert cause in swarmface("render", *options, status=1)


def test_no_engine(monkeypatch):
    monkeypatch.setenv("PATH", "/nowhere")
    assert "install flite" in swarmface("render", "--script", script("0 speak Hello"), "-o", "a.png", status=1)
