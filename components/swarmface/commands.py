"""The core's commands, as `swarmface.NAME` actions take them. tests/hosts checks this table against the core."""

from collections.abc import Sequence
from typing import NamedTuple

from . import names


class Argument(NamedTuple):
    key: str
    kind: str  # amount, direction, switch, seconds, time, text, choice, emotion, palette or face
    choices: Sequence[str] = ()
    is_required: bool = True


def _choice(key: str, choices: Sequence[str], is_required: bool = True) -> Argument:
    return Argument(key, "choice", choices, is_required)


_AMOUNT = Argument("amount", "amount")
_PLACE = (Argument("x", "direction"), Argument("y", "direction"))
_SWITCH = Argument("enabled", "switch")
_TEXT = Argument("text", "text")
_OPTIONAL_TEXT = _TEXT._replace(is_required=False)

COMMANDS: dict[str, Sequence[Argument]] = {
    **dict.fromkeys("scatter form toggle blink nod shake sleep wake hush hide status help".split(), ()),
    **dict.fromkeys("eyes mouth tint brightness".split(), (_AMOUNT,)),
    **dict.fromkeys("look turn touch".split(), _PLACE),
    **dict.fromkeys("idle dance events".split(), (_SWITCH,)),
    "touch off": (),
    "wink": (_choice("side", ("left", "right")),),
    "emotion": (Argument("name", "emotion", names.EMOTIONS), _AMOUNT._replace(is_required=False)),
    "state": (_choice("name", names.STATES),),
    "palette": (Argument("name", "palette", names.PALETTES),),
    "face": (Argument("name", "face"),),
    "viseme": (_choice("set", ("oculus", "rhubarb", "azure", "polly")), Argument("name", "text")),
    "list": (_choice("kind", ("emotions", "states", "palettes", "faces", "icons")),),
    "queue": (Argument("command", "text"),),
    "show": (_TEXT,),
    "clock": (Argument("time", "time", is_required=False),),
    "timer": (Argument("duration", "seconds"), _OPTIONAL_TEXT),
    "level": (_AMOUNT, _choice("icon", names.ICONS, is_required=False)),
    "icon": (_choice("name", names.ICONS), _OPTIONAL_TEXT),
    "layout": (_choice("name", ("both", "alone")),),
    "caption": (_OPTIONAL_TEXT,),
    "reply": (_TEXT,),
}
