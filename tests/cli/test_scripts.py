from pathlib import Path

import numpy as np
import pytest
from program import FAST, SOURCE, frame, likeness, script, swarmface

CLEAN = "0 emotion happy 80\n100 look -50 20\n150 palette #ff8000\n200 mouth 60\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        "\ufeff# a title\n\n" + CLEAN.replace("\n", "   # why\n \t\n"),
        CLEAN.replace(" ", " \t ").upper().rstrip(),
        "".join(reversed(CLEAN.splitlines(keepends=True))),
        "# " + "long " * 200 + "\n" + CLEAN.replace("80\n", "80  # " + "why " * 200 + "\n"),
        "then emotion happy 80\nAnd+100 look -50 20\nthen + 50 palette #ff8000\n\tand 50 mouth 60\n",
    ],
    ids=["crlf", "cr", "bom", "comments", "tabs-capitals-no-last-newline", "out-of-order", "long-comments", "waiting"],
)
def test_scripts_as_people_save_them(saved):
    assert np.array_equal(frame(400, saved), frame(400, CLEAN, program=FAST))


def test_lines_of_one_time_run_in_the_order_written():
    assert np.array_equal(frame(500, "100 mouth 100\n0 idle off\n100 mouth 0"), frame(500, "0 idle off\n100 mouth 0"))


def test_a_script_on_standard_input():
    piped = frame(400, "", "--script", "-", stdin=CLEAN.encode())
    assert np.array_equal(piped, frame(400, CLEAN))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("blink", "time"),
        ("-5 blink", "time"),
        ("99999999999 blink", "time"),
        ("9000 blonk", "blonk"),
        ("9000 emotion hapy", "happy"),
        ("9000 eyes wide", "wide"),
        ("9000 face novo", "nova"),
        ("9000 face", "needs"),
        ("9000 say", "needs"),
        ("9000 say gone.wav", "gone.wav"),
        ("9000 say test.script", "test.script: "),
        ("9000 say /dev/zero", "not a file"),
        ("then blonk", "blonk"),
        ("then", "no command"),
        ("then+soon blink", "soon"),
        ("9000 queue blonk", "blonk"),
        ("9000 speak", "needs"),
        ("9000 hush now", "takes nothing"),
        ("9000 emotion " + "a" * 300, "255"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("command", [("render", "--at", 0, "-o", "old.png"), ("play",)], ids=["render", "play"])
def test_a_bad_line_stops_everything_even_if_it_is_never_reached(line, cause, command):
    Path("old.png").write_text("old")
    said = swarmface(*command, "--script", script(f"0 blink\r\n\r\n{line}\r\n"), status=1)
    assert said.startswith("swarmface: test.script:3: ") and cause in said.split(":3: ")[1]
    assert Path("old.png").read_text() == "old"


def test_files_that_are_no_script():
    said = swarmface("render", "--script", script("0 blink\n0 show café".encode("cp1252")), "-o", "a.png", status=1)
    assert "test.script:2: " in said and "UTF-8" in said
    script(CLEAN.encode("utf-16"), "wide.script")
    for name, cause in {"wide.script": "UTF-8", "/dev/zero": "1 MiB", "gone": "No such file", ".": "directory"}.items():
        said = swarmface("render", "--script", name, "-o", "a.png", status=1)
        assert said.startswith(f"swarmface: {name}: ") and cause in said


def test_events_land_alike_at_any_frame_rate():
    """The fade is caught half way, where being one slow frame late would change the light by more than is allowed."""

    def light(sleep_ms, fps):
        return frame(2800, f"0 idle off\n{sleep_ms} sleep", "--fps", fps, program=FAST).sum()

    on_time, late = light(1005, 60), light(1066, 60)
    for fps in (15, 30):
        assert abs(light(1005, fps) - on_time) < abs(late - on_time) / 2


def test_scatter_and_form():
    held = frame(0)
    assert likeness(frame(2500, "0 idle off\n0 scatter\n3000 form"), held) < 0.7
    assert likeness(frame(6100, "0 idle off\n0 scatter\n3000 form"), held) > 0.95


@pytest.mark.parametrize("example", sorted((SOURCE / "examples/scripts").glob("*.script")), ids=lambda path: path.name)
def test_example_scripts_are_valid(example):
    assert frame(0, "", "--script", example).shape == (240, 320, 3)
