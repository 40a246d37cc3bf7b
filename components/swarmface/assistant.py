"""Joins the face to a voice_assistant."""

from typing import Any

import esphome.codegen as cg
from esphome import automation
from esphome.const import CONF_ID, CONF_MEDIA_PLAYER, CONF_MICROPHONE, CONF_SPEAKER, CONF_THEN
from esphome.core import CORE, ID, Lambda

from .shared import config_of, namespace

VoiceAssistant = cg.esphome_ns.namespace("voice_assistant").class_("VoiceAssistant")
AssistantLink = namespace.class_("AssistantLink")

# The assistant's trigger, the face's event, and its text.
_EVENTS = (
    ("on_listening", "LISTENING", "nullptr"),
    ("on_stt_vad_end", "THINKING", "nullptr"),
    ("on_stt_end", "HEARD", "x.c_str()"),
    ("on_tts_start", "REPLYING", "x.c_str()"),
    ("on_end", "ENDED", "nullptr"),
    ("on_error", "FAILED", "code.c_str()"),
    ("on_timer_finished", "RINGING", "timer.name.c_str()"),
)


def add_automations(assistant_id: Any, face_id: Any) -> None:
    """A trigger runs only one automation, so ours goes at the start of the user's. Call before the assistant's code."""
    assistant = config_of(CORE.config, assistant_id)
    for trigger, event, text in _EVENTS:
        line = f"id({face_id}).tell(SWARM_ASSISTANT_{event}, {text});"
        ours = automation.validate_automation(single=True)([{"lambda": Lambda(line)}])
        for key, value in [*ours.items(), *ours[CONF_THEN][0].items()]:
            if isinstance(value, ID):
                value.id = f"swarmface_{trigger}_{key}"
        if trigger in assistant:
            assistant[trigger][CONF_THEN].insert(0, ours[CONF_THEN][0])
        else:
            assistant[trigger] = ours


async def to_code(face: Any, assistant_id: Any) -> None:
    from esphome.components import microphone

    cg.add_define("USE_SWARMFACE_ASSISTANT")
    assistant = config_of(CORE.config, assistant_id)
    # Later releases take a list of sources, of which the first is the one for speech.
    sources = assistant[CONF_MICROPHONE]
    source = sources[0] if isinstance(sources, list) else sources
    listener_id = ID("swarmface_microphone", is_declaration=True, type=microphone.MicrophoneSource)
    link = cg.new_Pvariable(
        ID("swarmface_assistant", is_declaration=True, type=AssistantLink),
        await cg.get_variable(assistant_id),
        await cg.get_variable(source[CONF_MICROPHONE]),
        await microphone.microphone_source_to_code({**source, CONF_ID: listener_id}, passive=True),
    )
    if CONF_SPEAKER in assistant:
        cg.add(link.set_speaker(await cg.get_variable(assistant[CONF_SPEAKER])))
    if CONF_MEDIA_PLAYER in assistant:
        cg.add(link.set_media_player(await cg.get_variable(assistant[CONF_MEDIA_PLAYER])))
    cg.add(face.set_assistant(link))
