"""Cue files, as Rhubarb, Polly and Azure write them."""

import functools
import json
import wave
from pathlib import Path

import numpy as np
import pytest
from hearing import STILL, mouth
from program import FAST, frame, script, swarmface

# Milliseconds, and the same shape in each tool's own words: rest, lips together, wide open, rest.
CUES = [(0, "X", "sil", 0), (120, "A", "p", 21), (400, "D", "a", 2), (900, "X", "sil", 0)]
TSV = "".join(f"{ms / 1000:.2f}\t{name}\n" for ms, name, _, _ in CUES)
RHUBARB = [{"start": ms / 1000, "end": 2, "value": name} for ms, name, _, _ in CUES]
POLLY = [{"time": 0, "type": "word", "start": 0, "end": 2, "value": "pa"}]
POLLY += [{"time": ms, "type": "viseme", "value": name} for ms, _, name, _ in CUES]


def azure(form):
    return [form.format(ms=ms, ticks=ms * 10_000, id=id) for ms, _, _, id in CUES]


FILES = {
    "rhubarb-from-a-spreadsheet": "\ufeffTime;Shape\r\n"
    + TSV.replace("\t", ";").replace(".", ",").replace("\n", "\r\n"),
    "rhubarb-json": json.dumps({"metadata": {"duration": 2}, "mouthCues": RHUBARB}, indent=2),
    "rhubarb-xml": '<?xml version="1.0" encoding="utf-8"?>\n<rhubarbResult><mouthCues>\n'
    + "".join('<mouthCue start="{start}" end="{end}">{value}</mouthCue>\n'.format(**cue) for cue in RHUBARB)
    + "</mouthCues></rhubarbResult>",
    "polly": "".join(json.dumps(mark) + "\n" for mark in POLLY),
    "azure-json": "[" + ",".join(azure('{{"privAudioOffset": {ticks}, "privVisemeId": {id}}}')) + "]",
    "azure-python": "\n".join(azure("SpeechSynthesisVisemeEventArgs(audio_offset={ticks}, viseme_id={id})")),
    "azure-printed": "\n".join(azure("(Viseme), Viseme ID: {id}, Audio offset: {ms}ms.")),
    "azure-columns": "\n".join(azure("{ticks}\t{id}")),
}


def silence(seconds):
    with wave.open("my sound.wav", "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16000 * seconds))


@pytest.fixture(autouse=True)
def two_seconds():
    silence(2)


def say(cues):
    Path("my cues").write_bytes(cues.encode())
    return "100 say my sound.wav my cues\n"


def test_the_cues_move_the_mouth_in_time():
    assert [mouth(ms, say(TSV)) for ms in (480, 700, 1300)] == ["shut", "open", "shut"]


@functools.cache
def plain_frame():
    return frame(520, STILL + say(TSV), program=FAST)


@pytest.mark.parametrize("name", FILES)
def test_every_form_gives_the_same_mouth(name):
    """Caught as it opens, where a few ms would show."""
    assert np.array_equal(frame(520, STILL + say(FILES[name])), plain_frame())


def test_more_cues_than_the_face_can_queue():
    silence(6)
    cues = "".join(f"{tick / 100}\t{'AX'[tick % 2]}\n" for tick in range(500)) + "5\tD\n"
    assert [mouth(ms, say(cues)) for ms in (5090, 5400, 6600)] == ["shut", "open", "shut"]


@pytest.mark.parametrize(
    ("cues", "cause"),
    [
        ('{"time": 4000000, "type": "viseme", "value": "a"}', "line 1: the cue at 4000 s is far past the end"),
        ("0\tX\n120\tA\n", "line 2: the cue at 120 s is far past the end of the sound, which lasts 2.0 s"),
        ("\n".join(azure("{ms}\t{id}")), "ticks"),
        ("0.0\tX\n0.1\tQ\n", 'line 2: "Q" is not a mouth shape'),
        ("0.0\tX\n0.1\n", "line 2: a cue is"),
        (json.dumps(POLLY[0]), "no mouth cues"),
        (json.dumps(POLLY[1]) + '\n{"time": 1', "line 2: this is not valid JSON"),
        (json.dumps({**POLLY[1], "type": "Viseme "}), 'not "Viseme "'),
        ("```json\n" + json.dumps(POLLY[1]), "line 2: JSON or XML must start the file"),
        ("MohoSwitch1\n1 X\n", "export tsv"),
        ("", "no mouth cues"),
    ],
    ids=lambda value: value[:16],
)
def test_bad_cues_are_refused_with_their_cause(cues, cause):
    said = swarmface("render", "--script", script(say(cues)), "-o", "a.png", status=1)
    assert said.startswith("swarmface: test.script:1: my cues: ") and cause in said
