"""The sound examples must not start on pins that a board uses for its panel, power chip or speaker."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(os.environ["SWARM_SOURCE_DIR"])

# What each board brings out and leaves spare, from its maker's pin lists.
CYD = ("ESP32", {22, 27, 35, 4})
SPARE = {
    "M5_CORE_BASIC": ("ESP32", {2, 5, 16, 17, 26, 35, 36}),
    "M5_CORE2": ("ESP32", {13, 14, 19, 26, 27, 32, 33, 35, 36}),
    "CYD": CYD,
    "CYD_TWO_USB": CYD,
    "T_DISPLAY": ("ESP32", {13, 17, 21, 22, 25, 26, 27, 32, 33, 36, 37, 38, 39}),
    "M5_CORES3": ("ESP32S3", {1, 2, 8, 9, 17, 18}),
    "BOX3": ("ESP32S3", {9, 10, 11, 12, 13, 14, 21, 38, 39, 40, 41, 42}),
    "M5_DIAL": ("ESP32S3", {1, 2, 13, 15}),
}


def default_pins(kconfig, chosen):
    """The first default of each number whose condition, a list of alternatives, names something chosen."""
    pins = {}
    for name, body in re.findall(r'config (\w+)\n +int ".*"\n((?: +\S.*\n)+)', kconfig.read_text()):
        defaults = re.findall(r"default (\d+)(?: if (.*))?", body)
        pins[name] = next(int(pin) for pin, when in defaults if not when or chosen & set(when.split(" || ")))
    return pins


def sound_pins(example, chosen):
    pins = default_pins(ROOT / "examples/esp-idf" / example / "main/Kconfig.projbuild", chosen)
    assert len(set(pins.values())) == 3
    return set(pins.values())


@pytest.mark.parametrize("example", ["speak", "microphone"])
@pytest.mark.parametrize("board", SPARE)
def test_a_board_gets_its_spare_pins(example, board):
    chip, spare = SPARE[board]
    own_microphone = {0, 34} if (example, board) == ("microphone", "M5_CORE2") else set()
    assert sound_pins(example, {f"IDF_TARGET_{chip}", f"SWARMFACE_BOARD_{board}"}) - spare == own_microphone


@pytest.mark.parametrize("example", ["speak", "microphone"])
@pytest.mark.parametrize("chip", ["ESP32", "ESP32S2", "ESP32S3", "ESP32C3"])
def test_a_bare_module_keeps_its_wires(example, chip):
    chosen = {f"IDF_TARGET_{chip}"}
    numbers = default_pins(ROOT / "Kconfig", chosen)
    wires = {numbers[f"SWARMFACE_{name}"] for name in ("SCLK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT", "BUTTON")}
    assert not sound_pins(example, chosen) & wires
