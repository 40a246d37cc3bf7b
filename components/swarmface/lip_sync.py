"""Puts a wrapping speaker in front of the real one, since ESPHome's speakers do not share their sound.

The wrapper is not declared in the YAML. A second speaker there would make every `speaker.` action that has no ID
ambiguous, as in the official assistants' files.
"""

from typing import Any

import esphome.codegen as cg
from esphome.const import CONF_BUFFER_DURATION, CONF_MEDIA_PLAYER, CONF_OUTPUT_SPEAKER, CONF_SPEAKER
from esphome.core import CORE, ID

from .shared import config_of, namespace

Speaker = cg.esphome_ns.namespace("speaker").class_("Speaker")
FaceSpeaker = namespace.class_("FaceSpeaker", Speaker)

_USUAL_BUFFER_MS = 500


def _wrapper_id(is_declaration: bool) -> Any:
    return ID("swarmface_speaker", is_declaration, FaceSpeaker)


def speaker_of(assistant_id: Any) -> Any:
    """The one that an assistant's replies go to, or None."""
    assistant = config_of(CORE.config, assistant_id)
    if CONF_MEDIA_PLAYER not in assistant:
        return assistant.get(CONF_SPEAKER)
    player = config_of(CORE.config, assistant[CONF_MEDIA_PLAYER])
    return (player.get("announcement_pipeline") or player.get("media_pipeline") or {}).get(CONF_SPEAKER)


def _redirect(part: Any, speaker_id: Any) -> None:
    for key, value in list(part.items() if isinstance(part, dict) else enumerate(part)):
        if isinstance(value, dict | list):
            _redirect(value, speaker_id)
        # What asks for a particular kind of speaker, as a mixer's ducking does, keeps the real one.
        elif isinstance(value, ID) and value.id == speaker_id.id and str(value.type) == str(Speaker):
            part[key] = _wrapper_id(is_declaration=False)


def _buffer_ms(speaker_id: Any) -> int:
    """All the sound that may be waiting behind a speaker, through any resamplers and mixers."""
    own = config_of(CORE.config, speaker_id)
    platform = CORE.config.get_config_for_path(CORE.config.get_path_for_id(speaker_id)[:2])
    onward = platform.get(CONF_OUTPUT_SPEAKER)
    own_ms = own[CONF_BUFFER_DURATION].total_milliseconds if CONF_BUFFER_DURATION in own else _USUAL_BUFFER_MS
    return int(own_ms) + (_buffer_ms(onward) if onward else 0)


async def to_code(face: Any, speaker_id: Any) -> None:
    """Call before any other component's code is made."""
    cg.add_define("USE_SWARMFACE_SPEAKER")
    buffer_ms = _buffer_ms(speaker_id)
    _redirect(list(CORE.config.values()), speaker_id)
    wrapper = cg.new_Pvariable(_wrapper_id(is_declaration=True), await cg.get_variable(speaker_id), buffer_ms)
    cg.add(face.set_speaker(wrapper))
