"""A reply's emotions land near their words in real synthesised speech, however that is fed."""

import subprocess
import wave

import pytest
from filming import film

PHRASES = [
    ("sad", "I am sorry, the garden centre closed an hour ago."),
    ("surprised", "Wait a moment, there is another one on Station Road!"),
    ("happy", "It stays open until nine,"),
    ("angry", "although the parking there is truly dreadful."),
    ("loving", "They have the tomato seedlings that you wanted last week."),
    ("confused", "Shall I add them to your list?"),
]
REPLY = [f"reply [{emotion}] {words}" for emotion, words in PHRASES]


def speak(folder, voice, stretch):
    """The sound, and the ms at which each phrase starts."""
    sound, starts = b"", []
    for _, words in PHRASES:
        path = folder / "phrase.wav"
        command = ["flite", "-voice", voice, "--setf", f"duration_stretch={stretch}", "-psdur", "-t", words, "-o", path]
        first_pause = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[0]
        starts.append(len(sound) // 32 + 1000 * float(first_pause.split(":")[1]))
        with wave.open(str(path)) as file:
            assert file.getframerate() == 16000
            sound += file.readframes(file.getnframes())
    return sound, starts


@pytest.mark.parametrize(("voice", "stretch"), [("slt", 0.85), ("rms", 1.0), ("awb", 1.25)])
def test_emotions_land_near_their_words(tmp_path, voice, stretch):
    sound, starts = speak(tmp_path, voice, stretch)
    length_ms = len(sound) // 32
    for wait_ms, ahead_ms in [(0, 4000), (0, 100), (1500, 500)]:
        steps = [*REPLY, f"+{wait_ms}", f"<{ahead_ms}", f"+{length_ms + 6000}"]
        _, changes = film(("nova", 32, 32, "plain"), steps, sound)
        assert [name for _, name in changes] == [emotion for emotion, _ in PHRASES] + ["neutral"]
        late_ms = [round(ms - wait_ms - start) for (ms, _), start in zip(changes[1:-1], starts[1:], strict=True)]
        assert all(-900 <= ms <= 300 for ms in late_ms)
        assert 1500 <= changes[-1][0] - wait_ms - length_ms <= 3500
