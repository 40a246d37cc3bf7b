"""An action for each of the core's commands, and `swarmface.command` for a line as it is typed."""

import inspect
import re
from collections.abc import Callable, Sequence
from typing import Any

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome import automation
from esphome.const import CONF_ID

from .commands import COMMANDS, Argument
from .shared import DOMAIN, Config, FaceComponent, faces_in_actions, name_among, namespace, palette

CommandAction = namespace.class_("CommandAction", automation.Action)

_LONGEST_TIMER_SECONDS = 359999


def _time(value: Any) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"([01]?\d|2[0-3])(:[0-5]\d){1,2}", value):
        raise cv.Invalid('Give the time in quotes, such as "07:30"')
    return value


def _seconds(value: Any) -> int:
    seconds = int(cv.positive_time_period_seconds(value).total_seconds)
    if seconds > _LONGEST_TIMER_SECONDS:
        raise cv.Invalid("A timer must be shorter than 100 hours")
    return seconds


def _face(value: Any) -> str:
    name = cv.string_strict(value).strip().lower()
    faces_in_actions().add(name)
    return name


def _validator(argument: Argument) -> Callable[[Any], Any]:
    def choice(value: Any) -> str:
        return name_among(value, argument.choices)

    def emotion(value: Any) -> str:
        is_emoji = isinstance(value, str) and value != "" and min(value) >= "\u2000"
        return value if is_emoji else name_among(value, argument.choices, ", or an emoji")

    validators: dict[str, Callable[[Any], Any]] = {
        "amount": cv.int_range(0, 100),
        "direction": cv.int_range(-100, 100),
        "switch": cv.boolean,
        "seconds": _seconds,
        "time": _time,
        "text": cv.string,
        "choice": choice,
        "emotion": emotion,
        "palette": palette,
        "face": _face,
    }
    return validators[argument.kind]


def _schema(arguments: Sequence[Argument]) -> Callable[[Any], Config]:
    schema = cv.Schema(
        {cv.GenerateID(): cv.use_id(FaceComponent)}
        | {(cv.Required if a.is_required else cv.Optional)(a.key): cv.templatable(_validator(a)) for a in arguments}
    )

    def validate(value: Any) -> Config:
        """A value by itself is the first argument."""
        if value is None or isinstance(value, dict):
            return schema(value or {})
        return schema({arguments[0].key if arguments else CONF_ID: value})

    return validate


async def _add_argument(action: Any, kind: str, value: Any, parameters: Any) -> None:
    if not cg.is_template(value):
        cg.add(action.add_constant(("on" if value else "off") if kind == "switch" else str(value)))
    elif kind == "switch":
        cg.add(action.add_switch(await cg.process_lambda(value, parameters, return_type=cg.bool_)))
    elif kind in ("amount", "direction", "seconds"):
        cg.add(action.add_number(await cg.process_lambda(value, parameters, return_type=cg.int_)))
    else:
        cg.add(action.add_text(await cg.process_lambda(value, parameters, return_type=cg.std_string)))


def _register(name: str, verb: str, arguments: Sequence[Argument]) -> None:
    async def to_code(config: Config, action_id: Any, template_arguments: Any, parameters: Any) -> Any:
        action = cg.new_Pvariable(action_id, template_arguments, await cg.get_variable(config[CONF_ID]), verb)
        for argument in arguments:
            if argument.key in config:
                await _add_argument(action, argument.kind, config[argument.key], parameters)
        return action

    # ESPHome asks for this from 2026.3, and refuses it before.
    options = {"synchronous": True} if "synchronous" in inspect.signature(automation.register_action).parameters else {}
    automation.register_action(f"{DOMAIN}.{name}", CommandAction, _schema(arguments), **options)(to_code)


def register_all() -> None:
    for verb, arguments in COMMANDS.items():
        _register(verb.replace(" ", "_"), verb, arguments)
    _register("command", "", (Argument("line", "text"),))
