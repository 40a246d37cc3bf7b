"""What the component's modules have in common."""

import re
from typing import Any

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome.core import CORE

from . import names

DOMAIN = "swarmface"

Config = dict[str, Any]

namespace = cg.esphome_ns.namespace(DOMAIN)
FaceComponent = namespace.class_("FaceComponent", cg.Component)


def config_of(whole: Any, declared_id: Any) -> Config:
    """The part of the whole configuration that declares an ID."""
    return whole.get_config_for_path(whole.get_path_for_id(declared_id)[:-1])


def faces_in_actions() -> set[str]:
    """The names that `swarmface.face` actions give, gathered as they are checked."""
    return CORE.data.setdefault(DOMAIN, set())


def name_among(value: Any, choices: Any, also: str = "") -> str:
    if value is None:
        raise cv.Invalid('The value is missing. YAML takes # for a comment, so put a colour in quotes: "#40C0FF"')
    name = cv.string(value).strip().lower()
    if name not in choices:
        raise cv.Invalid(f"Unknown name '{value}'. The choices are {', '.join(choices)}{also}")
    return name


def is_colour(value: Any) -> bool:
    return isinstance(value, str) and re.fullmatch(r"#[0-9A-Fa-f]{6}", value) is not None


def palette(value: Any) -> str:
    return value if is_colour(value) else name_among(value, names.PALETTES, ', or a colour such as "#40C0FF"')
