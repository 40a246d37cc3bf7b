"""What a display's configuration says about how to draw on it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

# These take a rectangle of pixels whole. The others are given a pixel at a time, and then updated.
_DIRECT = ("ili9xxx", "mipi_spi", "qspi_dbi", "mipi_rgb", "mipi_dsi", "rpi_dpi_rgb", "st7701s", "sdl")
_ON_A_BUS = ("ili9xxx", "mipi_spi", "qspi_dbi")
_WIRES = {"quad": 4, "octal": 8}


class Panel(NamedTuple):
    is_direct: bool
    is_big_endian: bool
    align_px: int
    bus_bits_per_second: int  # 0 if drawing only copies
    takes_whole_frames: bool  # a window is shown again in full for each rectangle


def describe(display: Mapping[str, Any]) -> Panel:
    platform = display["platform"]
    byte_order = display.get("byte_order", "little_endian" if platform == "sdl" else "big_endian")
    wires = 4 if platform == "qspi_dbi" else _WIRES.get(str(display.get("bus_mode")), 1)
    rate = int(display["data_rate"]) * wires if platform in _ON_A_BUS else 0
    return Panel(
        platform in _DIRECT, byte_order == "big_endian", display.get("draw_rounding", 1), rate, platform == "sdl"
    )


def objection(display: Mapping[str, Any]) -> str | None:
    """Why the face cannot have this display to itself, if it cannot."""
    for key in ("lambda", "pages"):
        if key in display:
            return f"The face fills its display, so remove the display's '{key}'. To share a screen, use LVGL."
    if display.get("auto_clear_enabled") is True:
        return "The display's 'auto_clear_enabled' would wipe the face, so remove it."
    if display["platform"] in _DIRECT and str(display.get("color_depth", "16")).removesuffix("bit") == "8":
        return "The face needs the display's 'color_depth' to be 16."
    if display.get("draw_rounding", 1) > 8:
        return "The face needs the display's 'draw_rounding' to be 8 or less."
    return None
