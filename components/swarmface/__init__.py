"""Swarmface for ESPHome: a living face on a display or in LVGL. docs/esphome.md is the manual."""

from pathlib import Path
from typing import Any

import esphome.codegen as cg
import esphome.config_validation as cv
import esphome.final_validate as fv
from esphome import automation
from esphome.components import display, touchscreen
from esphome.components import time as time_source
from esphome.const import CONF_DISPLAY, CONF_ID, CONF_SIZE, CONF_SPEAKER, CONF_TIME_ID, CONF_TRIGGER_ID
from esphome.core import CORE, ID, coroutine_with_priority

from . import actions, assistant, entities, face_file, lip_sync, names, panels, sources
from .shared import Config, FaceComponent, config_of, faces_in_actions, is_colour, name_among, namespace, palette

DEPENDENCIES = ["display"]
AUTO_LOAD = ["number", "select", "text"]

CONF_BACKGROUND = "background"
CONF_CAPTIONS = "captions"
CONF_CLOCK_AFTER = "clock_after"
CONF_ENTITIES = "entities"
CONF_FACE = "face"
CONF_FACES = "faces"
CONF_FONT = "font"
CONF_FRAME_RATE = "frame_rate"
CONF_LIP_SYNC = "lip_sync"
CONF_LVGL = "lvgl"
CONF_PALETTE = "palette"
CONF_PARTICLES = "particles"
CONF_ROUND = "round"
CONF_SLEEP_AFTER = "sleep_after"
CONF_TOUCHSCREEN = "touchscreen"
CONF_VOICE_ASSISTANT = "voice_assistant"

EventTrigger = namespace.class_("EventTrigger", automation.Trigger.template())
Font = cg.esphome_ns.namespace("font").class_("Font")

_CLEAR = "clear"
_NEVER = "never"
_TRIGGERS = {"on_" + event.replace("-", "_"): event for event in names.EVENTS}

actions.register_all()


def _read_face(path: str) -> bytes:
    return face_file.read(Path(CORE.relative_config_path(path)))


def _face(value: Any) -> str:
    """A built-in name, or the path of a file."""
    path = cv.string_strict(value)
    if not Path(path).suffix:
        return name_among(path, names.FACES, ", or the path of a .face file")
    cv.file_(path)
    try:
        _read_face(path)
    except ValueError as error:
        raise cv.Invalid(str(error)) from error
    return path


def _background(value: Any) -> str:
    return value if is_colour(value) else name_among(value, (_CLEAR,), ', or a colour such as "#102030"')


def _clock_after(value: Any) -> Any:
    if value == _NEVER:
        return value
    return cv.positive_time_period_milliseconds(cv.positive_not_null_time_period(value))


def _lvgl_object(value: Any) -> Any:
    from esphome.components.lvgl.types import lv_obj_t

    return cv.use_id(lv_obj_t)(value)


_COMMON_SCHEMA = cv.Schema(
    {
        cv.GenerateID(): cv.declare_id(FaceComponent),
        cv.Optional(CONF_FACE, default=names.FACES[0]): _face,
        cv.Optional(CONF_FACES): cv.ensure_list(_face),
        cv.Optional(CONF_PALETTE, default=names.PALETTES[0]): palette,
        cv.Optional(CONF_BACKGROUND, default="#000000"): _background,
        cv.Optional(CONF_ROUND, default=False): cv.boolean,
        cv.Optional(CONF_PARTICLES): cv.int_range(100, 250000),
        cv.Optional(CONF_FRAME_RATE, default=30): cv.int_range(1, 60),
        cv.Optional(CONF_SLEEP_AFTER): cv.positive_time_period_milliseconds,
        cv.Optional(CONF_VOICE_ASSISTANT): cv.use_id(assistant.VoiceAssistant),
        cv.Optional(CONF_SPEAKER): cv.use_id(lip_sync.Speaker),
        cv.Optional(CONF_LIP_SYNC, default=True): cv.boolean,
        cv.Optional(CONF_CAPTIONS, default=True): cv.boolean,
        cv.Optional(CONF_TIME_ID): cv.use_id(time_source.RealTimeClock),
        cv.Optional(CONF_CLOCK_AFTER, default="30s"): _clock_after,
        cv.Optional(CONF_FONT): cv.use_id(Font),
        cv.Optional(CONF_ENTITIES, default=True): entities.schema,
        **{
            cv.Optional(key): automation.validate_automation(
                {cv.GenerateID(CONF_TRIGGER_ID): cv.declare_id(EventTrigger)}
            )
            for key in _TRIGGERS
        },
    }
).extend(cv.COMPONENT_SCHEMA)

_DISPLAY_SCHEMA = _COMMON_SCHEMA.extend(
    {
        cv.GenerateID(CONF_DISPLAY): cv.use_id(display.Display),
        cv.Optional(CONF_TOUCHSCREEN): cv.use_id(touchscreen.Touchscreen),
    }
)
_LVGL_SCHEMA = _COMMON_SCHEMA.extend({cv.Required(CONF_LVGL): _lvgl_object})


def _schema(value: Any) -> Config:
    if not sources.is_whole_checkout():
        raise cv.Invalid("This component needs the whole Swarmface repository around it, not only its own folder")
    if not isinstance(value, dict) or CONF_LVGL not in value:
        return _DISPLAY_SCHEMA(value or {})
    for key in (CONF_DISPLAY, CONF_TOUCHSCREEN):
        if key in value:
            raise cv.Invalid(f"With 'lvgl', the face uses LVGL's own {key}, so remove this", [key])
    return _LVGL_SCHEMA(value)


CONFIG_SCHEMA = _schema


def _all_faces(config: Config, whole: Any) -> dict[str, str]:
    """Each face's name and its source, the first face first. RAM is kept for the largest, so few without PSRAM."""
    has_room = "psram" in whole or CORE.is_host
    others = config.get(CONF_FACES, names.FACES if has_room else ())
    faces: dict[str, str] = {}
    for source in (config[CONF_FACE], *others, *sorted(faces_in_actions().intersection(names.FACES))):
        faces.setdefault(face_file.name_of(source), source)
    return faces


def _check_display(config: Config, whole: Any) -> None:
    if config[CONF_BACKGROUND] == _CLEAR:
        raise cv.Invalid("Only in LVGL is there anything behind the face to show", [CONF_BACKGROUND])
    if any(used.id == config[CONF_DISPLAY].id for lvgl in whole.get(CONF_LVGL, ()) for used in lvgl["displays"]):
        raise cv.Invalid("LVGL draws on this display. Give the face an 'obj' widget to fill, with 'lvgl: ITS_ID'")
    if objection := panels.objection(config_of(whole, config[CONF_DISPLAY])):
        raise cv.Invalid(objection, [CONF_DISPLAY])


def _check_whole(config: Config) -> Config:
    whole = fv.full_config.get()
    if CONF_DISPLAY in config:
        _check_display(config, whole)
    choices = dict.fromkeys([*_all_faces(config, whole), *names.FACES])
    for name in sorted(faces_in_actions()):
        name_among(name, choices, " (in a swarmface.face action)")
    return config


FINAL_VALIDATE_SCHEMA = _check_whole


def _new(name: str, *arguments: Any) -> Any:
    return cg.new_Pvariable(ID(f"swarmface_{name.lower()}", True, namespace.class_(name)), *arguments)


async def _display_surface(config: Config) -> Any:
    panel = panels.describe(config_of(CORE.config, config[CONF_DISPLAY]))
    surface = _new("DisplaySurface", await cg.get_variable(config[CONF_DISPLAY]), *panel)
    if CONF_TOUCHSCREEN in config:
        cg.add_define("USE_SWARMFACE_TOUCH")
        cg.add(surface.set_touchscreen(await cg.get_variable(config[CONF_TOUCHSCREEN])))
    return surface


async def _lvgl_surface(config: Config) -> Any:
    from esphome.components.lvgl.widgets import wait_for_widgets

    cg.add_define("USE_SWARMFACE_LVGL")
    lvgl = CORE.config.get_config_for_path(CORE.config.get_path_for_id(config[CONF_LVGL])[:2])
    panel = panels.describe(config_of(CORE.config, lvgl["displays"][0]))
    await wait_for_widgets()
    return _new(
        "LvglSurface",
        await cg.get_variable(lvgl[CONF_ID]),
        await cg.get_variable(config[CONF_LVGL]),
        lvgl["full_refresh"] or panel.takes_whole_frames,
        panel.bus_bits_per_second,
    )


def _add_faces(face: Any, faces: dict[str, str]) -> None:
    for index, (name, source) in enumerate(faces.items()):
        if source in names.FACES:
            cg.add(face.add_face(cg.RawExpression(f"swarm_face_{name}")))
        else:
            data = _read_face(source)
            array = cg.static_const_array(ID(f"swarmface_file_{index}", True, cg.uint8), list(data))
            cg.add(face.add_face(name, array, len(data)))


def _add_settings(face: Any, config: Config) -> None:
    background = config[CONF_BACKGROUND]
    cg.add(face.set_background(cg.RawExpression("SWARM_CLEAR") if background == _CLEAR else int(background[1:], 16)))
    cg.add(face.set_palette(config[CONF_PALETTE]))
    cg.add(face.set_round(config[CONF_ROUND]))
    cg.add(face.set_particles(config.get(CONF_PARTICLES, 0)))
    cg.add(face.set_frame_rate(config[CONF_FRAME_RATE]))
    cg.add(face.set_captions(config[CONF_CAPTIONS]))
    if CONF_SLEEP_AFTER in config:
        cg.add(face.set_sleep_after(config[CONF_SLEEP_AFTER]))


async def _add_sound(face: Any, config: Config) -> None:
    assistant_id = config.get(CONF_VOICE_ASSISTANT)
    speaker_id = config.get(CONF_SPEAKER) or (assistant_id and lip_sync.speaker_of(assistant_id))
    if assistant_id:
        assistant.add_automations(assistant_id, config[CONF_ID])
    if speaker_id and config[CONF_LIP_SYNC]:
        await lip_sync.to_code(face, speaker_id)
    if assistant_id:
        await assistant.to_code(face, assistant_id)


# Other components' configurations are changed here, so this starts before them, and does that before it first waits.
@coroutine_with_priority(10.0)
async def to_code(config: Config) -> None:
    if CONF_DISPLAY in config:
        # A display with nothing of its own to draw is given a test card, and a frame buffer for it.
        config_of(CORE.config, config[CONF_DISPLAY]).pop("show_test_card", None)
    sources.copy_into(Path(CORE.relative_src_path()))

    face = cg.new_Pvariable(config[CONF_ID])
    await cg.register_component(face, config)
    faces = _all_faces(config, CORE.config)
    _add_faces(face, faces)
    _add_settings(face, config)
    await _add_sound(face, config)
    if CONF_TIME_ID in config:
        cg.add_define("USE_SWARMFACE_TIME")
        after = config[CONF_CLOCK_AFTER]
        cg.add(face.set_time(await cg.get_variable(config[CONF_TIME_ID]), 0 if isinstance(after, str) else after))
    if CONF_FONT in config:
        cg.add_define("USE_SWARMFACE_FONT")
        size_px = config_of(CORE.config, config[CONF_FONT]).get(CONF_SIZE, 0)
        cg.add(face.set_font(await cg.get_variable(config[CONF_FONT]), size_px))
    await entities.to_code(face, config[CONF_ENTITIES], list(faces))
    for key, event in _TRIGGERS.items():
        for entry in config.get(key, ()):
            await automation.build_automation(cg.new_Pvariable(entry[CONF_TRIGGER_ID], face, event), [], entry)
    # Last, because LVGL's widgets may be waiting for the entities.
    cg.add(face.set_surface(await (_lvgl_surface if CONF_LVGL in config else _display_surface)(config)))
