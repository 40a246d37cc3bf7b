"""The parts of the ESPHome component that need no ESPHome, and its tables against the core's own."""

import importlib
import os
import re
import subprocess
import sys
import types
from pathlib import Path

import pytest

ROOT = Path(os.environ["SWARM_SOURCE_DIR"])

# The package's own __init__.py imports ESPHome, so its other modules are reached through an empty one.
sys.modules["component"] = types.ModuleType("component")
sys.modules["component"].__path__ = [str(ROOT / "components" / "swarmface")]
commands, face_file, names, panels, sources = (
    importlib.import_module(f"component.{name}") for name in ("commands", "face_file", "names", "panels", "sources")
)


def ask(*lines):
    program = Path(os.environ["SWARM_BUILD_DIR"], "tests", "hosts", "hosts_ask")
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run([program], input=text, capture_output=True, text=True, check=True).stdout.splitlines()


@pytest.mark.parametrize("kind", ["faces", "emotions", "states", "palettes", "icons"])
def test_the_names_are_the_cores(kind):
    assert list(getattr(names, kind.upper())) == ask(f"list {kind}")[0].split()[1:], "update names.py"


def test_every_built_in_face_and_event_is_named():
    header = (ROOT / "src" / "swarmface.h").read_text()
    assert list(names.FACES) == re.findall(r"extern const swarm_face swarm_face_(\w+);", header)
    core = "".join(path.read_text() for path in (ROOT / "src" / "swarmface").rglob("*.c"))
    # Faces are never freed in ESPHome, so nobody waits for that.
    assert set(names.EVENTS) == set(re.findall(r'"event ([a-z-]+)"', core)) - {"face-released"}


def test_every_command_has_an_action():
    verbs = {usage.split()[0] for usage in ask("help")[0].removeprefix("ok ").split(", ")}
    assert {verb.split()[0] for verb in commands.COMMANDS} == verbs


def test_the_core_takes_the_line_of_every_action_with_every_choice():
    samples = {"amount": "100", "direction": "-100", "switch": "on", "seconds": "359999", "time": "7:30", "face": "pip"}
    visemes = {"oculus": "aa", "rhubarb": "A", "azure": "1", "polly": "a"}
    lines = []
    for verb, arguments in commands.COMMANDS.items():
        usual = [a.choices[0] if a.choices else samples.get(a.kind, "blink") for a in arguments]
        if verb == "viseme":
            lines += [f"viseme {choice} {visemes[choice]}" for choice in arguments[0].choices]
            continue
        lines.append(" ".join([verb, *usual]))
        lines.append(" ".join([verb, *usual[: sum(a.is_required for a in arguments)]]))
        for i, argument in enumerate(arguments):
            lines += [" ".join([verb, *usual[:i], choice, *usual[i + 1 :]]) for choice in argument.choices]
    assert [(line, reply) for line, reply in zip(lines, ask(*lines), strict=True) if not reply.startswith("ok")] == []


@pytest.mark.parametrize(
    "display, wanted",
    [
        ({"platform": "ili9xxx", "data_rate": 40e6}, (True, True, 1, 40_000_000)),
        ({"platform": "sdl"}, (True, False, 1, 0)),
        ({"platform": "qspi_dbi", "data_rate": 10e6, "draw_rounding": 8}, (True, True, 8, 40_000_000)),
        (
            {"platform": "mipi_spi", "data_rate": 20e6, "bus_mode": "octal", "byte_order": "little_endian"},
            (True, False, 1, 160_000_000),
        ),
        ({"platform": "mipi_dsi", "byte_order": "little_endian", "draw_rounding": 2}, (True, False, 2, 0)),
        ({"platform": "ssd1306_spi", "data_rate": 8e6}, (False, True, 1, 0)),
    ],
)
def test_a_display_is_drawn_as_its_driver_wants(display, wanted):
    assert panels.objection(display) is None
    assert panels.describe(display) == (*wanted, display["platform"] == "sdl")


@pytest.mark.parametrize(
    "key, value",
    [("lambda", ""), ("pages", []), ("auto_clear_enabled", True), ("color_depth", "8bit"), ("draw_rounding", 16)],
)
def test_a_display_that_would_spoil_the_face_is_refused_by_name(key, value):
    assert key in panels.objection({"platform": "mipi_spi", key: value})


def test_a_face_file_is_checked(tmp_path):
    good = next((ROOT / "tests" / "compat").rglob("*.face")).read_bytes()
    path = tmp_path / "My Cat #2.FACE"
    assert face_file.name_of(str(path)) == "my-cat-2"
    path.write_bytes(good + b"\xff" * 9)
    assert face_file.read(path) == good
    flipped = good[:99] + bytes([good[99] ^ 1]) + good[100:]
    for data, cause in [
        (b"", "not a .face"),
        (b"\x89PNG" * 9, "not a .face"),
        (good[:-1], "cut"),
        (flipped, "damaged"),
    ]:
        path.write_bytes(data)
        with pytest.raises(ValueError, match=cause):
            face_file.read(path)


def test_the_copied_core_builds_with_only_src_on_the_include_path(tmp_path):
    (tmp_path / "swarmface").mkdir()
    (tmp_path / "swarmface" / "from_an_older_release.c").write_text("#error")
    (tmp_path / "main.cpp").write_text("the user's")
    sources.copy_into(tmp_path)
    files = list(tmp_path.rglob("*.c"))
    subprocess.run(
        ["cc", "-E", "-o", os.devnull, "-xc", "-"],
        cwd=tmp_path,
        check=True,
        text=True,
        input="".join(f'#include "{path}"\n' for path in files),
    )
    component = "".join(path.read_text() for path in (ROOT / "components" / "swarmface").glob("*.[hc]*"))
    for header in re.findall(r'#include "(swarm[\w/]+\.h)"', component):
        assert (tmp_path / header).is_file()

    for path in files:
        os.utime(path, (1, 1))
    sources.copy_into(tmp_path)
    assert {path.stat().st_mtime for path in files} == {1}
    assert (tmp_path / "main.cpp").exists()
