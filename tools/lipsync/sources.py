"""Labelled speech from Debian's packages and speech engines. docs/speech.md credits each source."""

import functools
import gzip
import random
import re
import subprocess
import tempfile
import wave
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from align import DICTIONARY, Words
from phones import FROM_FESTVOX_RU, RATE_HZ, Pcm, Speech, Timings, from_ipa, from_zhuyin, labelled
from timing import align

SHARE = Path("/usr/share")
TO_PCM = f"-t raw -r {RATE_HZ} -e signed -b 16 -c 1 -".split()


def run(command: list[str], given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, capture_output=True, check=True).stdout


def read_sound(path: Path, raw_rate_hz: int = RATE_HZ) -> Pcm:
    if path.suffix == ".raw" and raw_rate_hz == RATE_HZ:
        return np.fromfile(path, np.int16)
    if path.suffix == ".wav":
        with wave.open(str(path)) as file:
            if file.getframerate() == RATE_HZ:
                return np.frombuffer(file.readframes(file.getnframes()), np.int16)
    layout = f"-r {raw_rate_hz} -e signed -b 16 -c 1".split() if path.suffix == ".raw" else []
    return np.frombuffer(run(["sox", "-R", *layout, str(path), *TO_PCM]), np.int16)


def from_bytes(samples: bytes, rate_hz: int) -> Pcm:
    """Unsigned 8-bit sound, as old games have it."""
    layout = f"-t raw -r {rate_hz} -e unsigned -b 8 -c 1 -".split()
    return np.frombuffer(run(["sox", "-R", *layout, *TO_PCM], samples), np.int16)


def decode_all(files: list[bytes]) -> list[Pcm]:
    """Short clips in any format. Starting ffmpeg costs more than decoding one, so each run takes many."""
    recordings = []
    with tempfile.TemporaryDirectory() as folder:
        for first in range(0, len(files), 100):
            inputs, outputs = [], []
            for index, data in enumerate(files[first : first + 100]):
                Path(folder, str(index)).write_bytes(data)
                inputs += ["-i", f"{folder}/{index}"]
                outputs += [*f"-map {index}:a -ar {RATE_HZ} -ac 1 -f s16le".split(), f"{folder}/{index}.raw"]
            run(["ffmpeg", "-y", *inputs, *outputs])
            recordings += [read_sound(Path(folder, f"{index}.raw")) for index in range(len(inputs) // 2)]
    return recordings


@functools.cache
def english() -> dict[str, list[str]]:
    return {word: phones for word, *phones in map(str.split, DICTIONARY.read_text().splitlines()) if "(" not in word}


def pronounce(text: str, language: str) -> Words:
    words = re.findall(r"[\w']+|[#*]", text.lower())
    if language == "en-us" and all(word in english() for word in words):
        return [english()[word] for word in words]
    ipa = re.sub(r"\(.*?\)", "", run(["espeak-ng", "-q", "--ipa", "-v", language], text.encode()).decode())
    return [phones for phones in map(from_ipa, ipa.split()) if phones]


def aligned(recordings: list[Pcm], texts: list[Words]) -> list[Speech]:
    return [labelled(pcm, found) for pcm, found in zip(recordings, align(recordings, texts), strict=True) if found]


def is_usable_line(words: list[str]) -> bool:
    """Not an exclamation, and with every word in the dictionary."""
    return len(words) > 2 and all(word in english() for word in words)


def aligned_english(clips: Iterable[tuple[Pcm, str]]) -> list[Speech]:
    worded = [(pcm, re.findall(r"\w+(?:'\w+)?", text.lower())) for pcm, text in clips]
    known = [(pcm, words) for pcm, words in worded if is_usable_line(words)]
    return aligned([pcm for pcm, _ in known], [[english()[word] for word in words] for _, words in known])


def sentences(count: int, seed: str) -> list[str]:
    """Scraps of real prose, for its short words, mixed with words from the dictionary, for their sounds."""
    chance = random.Random(seed)
    prose = re.findall(r"[a-z]+", (SHARE / "common-licenses/GPL-3").read_text().lower())
    rare = [word for word in english() if word.isalpha() and 3 <= len(word) <= 7]

    def scrap() -> str:
        start = chance.randrange(len(prose))
        words = prose[start : start + chance.randint(1, 3)] + chance.sample(rare, chance.randint(1, 2))
        return " ".join(words) + chance.choice(["", "", "", ","])

    return [" ".join(scrap() for _ in range(chance.randint(1, 4))).rstrip(",") + "." for _ in range(count)]


def flite_says(voice: str, text: str, path: Path, stretch: float = 1) -> Timings:
    command = ["flite", "-voice", voice, "--setf", f"duration_stretch={stretch}", "-psdur", "-t", text, "-o", str(path)]
    return [
        (phone.upper(), round(float(end) * 1000)) for phone, end in re.findall(r"(\w+):(\S+)", run(command).decode())
    ]


def flite(voice: str, count: int) -> list[Speech]:
    speech = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        for index, text in enumerate(sentences(count, voice)):
            timings = flite_says(voice, text, path, 0.8 + index % 9 * 0.05)
            speech.append(labelled(read_sound(path), timings))
    return speech


def engine(commands: list[str], count: int) -> list[Speech]:
    """Speech from an engine that gives no reliable times. Each command reads text, and writes the file named last."""
    texts = sentences(count, commands[0])
    recordings = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        for index, text in enumerate(texts):
            run([*commands[index % len(commands)].split(), str(path)], text.encode())
            recordings.append(read_sound(path))
    return aligned(recordings, [pronounce(text, "en-us") for text in texts])


def asterisk_script(code: str) -> list[tuple[str, str]]:
    """Each prompt's name and words."""
    script = gzip.decompress((SHARE / f"doc/asterisk-core-sounds-{code}/core-sounds-{code}.txt.gz").read_bytes())
    return re.findall(r"^([\w/-]+): *([^\[\]()<>\n]+)$", script.decode(errors="replace"), re.MULTILINE)


def asterisk(folder: str, language: str) -> list[Speech]:
    prompts = [(SHARE / f"asterisk/sounds/{folder}/{name}.g722", text) for name, text in asterisk_script(folder[:2])]
    coded = [(path.read_bytes(), text) for path, text in prompts if path.exists() and len(text) < 300]
    # G.722 holds two samples in every byte, so one run of the decoder serves for all.
    decoded = run("ffmpeg -f g722 -i - -f s16le -".split(), b"".join(data for data, _ in coded))
    recordings = np.split(np.frombuffer(decoded, np.int16), np.cumsum([2 * len(data) for data, _ in coded])[:-1])
    return aligned(recordings, [pronounce(text, language) for _, text in coded])


def festvox_russian() -> list[Speech]:
    voice = SHARE / "festival/voices/russian/msu_ru_nsh_clunits"
    speech = []
    for labels in sorted(voice.glob("lab/*.lab"))[::2]:
        rows = map(str.split, labels.read_text().splitlines()[1:])
        timings = [(FROM_FESTVOX_RU[phone], round(float(end) * 1000)) for end, _, phone in rows]
        speech.append(labelled(read_sound(voice / f"wav/{labels.stem}.wav"), timings))
    return speech


def mandarin() -> list[Speech]:
    """Single syllables, filed under their spelling in Zhuyin. Only speaker 5's are under a permissive licence."""
    paths = sorted((SHARE / "gcin-voice/ogg").glob("*/5.ogg"))[::2]
    recordings = decode_all([path.read_bytes() for path in paths])
    return aligned(recordings, [[from_zhuyin(path.parent.name)] for path in paths])
