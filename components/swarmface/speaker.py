"""A speaker that passes its sound on to another, and moves the face's lips to what that one plays."""

from typing import Any

import esphome.codegen as cg
import esphome.config_validation as cv
import esphome.final_validate as fv
from esphome.components import speaker
from esphome.const import CONF_BUFFER_DURATION, CONF_ID, CONF_OUTPUT_SPEAKER
from esphome.core import CORE

from .shared import DOMAIN, Config, FaceComponent, config_of, namespace

DEPENDENCIES = [DOMAIN]

CONF_SWARMFACE_ID = "swarmface_id"

FaceSpeaker = namespace.class_("FaceSpeaker", cg.Component, speaker.Speaker)

_USUAL_BUFFER_MS = 500
_FORMAT_KEYS = (
    "bits_per_sample num_channels sample_rate "
    "min_bits_per_sample max_bits_per_sample min_channels max_channels min_sample_rate max_sample_rate"
).split()

CONFIG_SCHEMA = speaker.SPEAKER_SCHEMA.extend(
    {
        cv.GenerateID(): cv.declare_id(FaceSpeaker),
        cv.GenerateID(CONF_SWARMFACE_ID): cv.use_id(FaceComponent),
        cv.Required(CONF_OUTPUT_SPEAKER): cv.use_id(speaker.Speaker),
    }
).extend(cv.COMPONENT_SCHEMA)


def _take_format_of_output(config: Config) -> Config:
    """A media player reads these from its speaker, to ask Home Assistant for the right sound."""
    whole = fv.full_config.get()
    if config[CONF_OUTPUT_SPEAKER].id == config[CONF_ID].id:
        raise cv.Invalid("Name the real speaker here, not this one", [CONF_OUTPUT_SPEAKER])
    if sum(other["platform"] == DOMAIN for other in whole["speaker"]) > 1:
        raise cv.Invalid("The face has one mouth, so only one speaker can have the platform swarmface")
    output = config_of(whole, config[CONF_OUTPUT_SPEAKER])
    for key in _FORMAT_KEYS:
        if key in output:
            config_of(whole, config[CONF_ID]).setdefault(key, output[key])
    return config


FINAL_VALIDATE_SCHEMA = _take_format_of_output


def _buffer_ms(speaker_id: Any) -> int:
    """All the sound that may be waiting behind a speaker, through any resamplers and mixers."""
    path = CORE.config.get_path_for_id(speaker_id)
    own = config_of(CORE.config, speaker_id)
    onward = CORE.config.get_config_for_path(path[:2]).get(CONF_OUTPUT_SPEAKER)
    own_ms = own[CONF_BUFFER_DURATION].total_milliseconds if CONF_BUFFER_DURATION in own else _USUAL_BUFFER_MS
    return int(own_ms) + (_buffer_ms(onward) if onward else 0)


async def to_code(config: Config) -> None:
    cg.add_define("USE_SWARMFACE_SPEAKER")
    face, output = await cg.get_variable(config[CONF_SWARMFACE_ID]), await cg.get_variable(config[CONF_OUTPUT_SPEAKER])
    wrapper = cg.new_Pvariable(config[CONF_ID], face, output, _buffer_ms(config[CONF_OUTPUT_SPEAKER]))
    await cg.register_component(wrapper, config)
    await speaker.register_speaker(wrapper, config)
