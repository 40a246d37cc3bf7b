"""The entities that Home Assistant shows for the face."""

from collections.abc import Sequence
from typing import Any

import esphome.codegen as cg
import esphome.config_validation as cv
from esphome.components import number, select, text
from esphome.const import CONF_NAME, ENTITY_CATEGORY_CONFIG, UNIT_PERCENT

from . import names
from .shared import Config, namespace

CommandSelect = namespace.class_("CommandSelect", select.Select)
CommandNumber = namespace.class_("CommandNumber", number.Number)
CommandText = namespace.class_("CommandText", text.Text)

_SIGN_BYTES = 255

# Each entity's name, unless the user gives another, and its schema.
_ENTITIES = {
    "face": ("Face", select.select_schema(CommandSelect, icon="mdi:robot", entity_category=ENTITY_CATEGORY_CONFIG)),
    "emotion": ("Face emotion", select.select_schema(CommandSelect, icon="mdi:emoticon")),
    "palette": (
        "Face palette",
        select.select_schema(CommandSelect, icon="mdi:palette", entity_category=ENTITY_CATEGORY_CONFIG),
    ),
    "brightness": (
        "Face brightness",
        number.number_schema(CommandNumber, icon="mdi:brightness-6", unit_of_measurement=UNIT_PERCENT),
    ),
    "message": ("Face message", text.text_schema(CommandText, icon="mdi:message-text", mode="TEXT")),
}


def schema(value: Any) -> Config:
    """True, false, or the usual options for some of the entities; false in place of those leaves one out."""
    if not isinstance(value, dict):
        if not cv.boolean(value):
            return {}
        value = {}
    given = cv.Schema({cv.Optional(key): cv.Any(dict, cv.boolean) for key in _ENTITIES})(value)
    entities = {}
    for key, (name, entity_schema) in _ENTITIES.items():
        options = given.get(key, True)
        if options is not False:
            with cv.prepend_path(key):
                entities[key] = entity_schema({CONF_NAME: name} | ({} if options is True else options))
    return entities


async def to_code(face: Any, config: Config, face_names: Sequence[str]) -> None:
    choices = {"face": face_names, "emotion": names.EMOTIONS, "palette": names.PALETTES}
    for key, options in config.items():
        if key == "brightness":
            cg.add_define("USE_SWARMFACE_NUMBER")
            entity = await number.new_number(options, min_value=0, max_value=100, step=1)
        elif key == "message":
            cg.add_define("USE_SWARMFACE_TEXT")
            entity = await text.new_text(options, max_length=_SIGN_BYTES)
        else:
            cg.add_define("USE_SWARMFACE_SELECT")
            entity = await select.new_select(options, options=list(choices[key]))
        cg.add(entity.follow(face, "show" if key == "message" else key))
