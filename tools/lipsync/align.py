"""Finds the times of known phones in recordings, with PocketSphinx."""

import itertools
import subprocess
import tempfile
from pathlib import Path

from phones import FRAME_MS, SILENCE, Pcm, Timings

MODEL = Path("/usr/share/pocketsphinx/model/en-us")
DICTIONARY = MODEL / "cmudict-en-us.dict"
# A frame is named by the start of its 25.6 ms window, so a boundary between two frames lies this much later.
BOUNDARY_MS = 8
Words = list[list[str]]  # the phones of each word


def decode(recordings: list[Pcm], folder: Path, options: list[str]) -> list[Timings]:
    """The words heard in each recording, with their ends; none where the search failed."""
    for index, pcm in enumerate(recordings):
        pcm.tofile(folder / f"{index}.raw")
    (folder / "list").write_text("".join(f"{index}\n" for index in range(len(recordings))))
    fixed = "-adcin yes -cepdir . -cepext .raw -ctl list -hypseg found -remove_silence no -dither yes -seed 1"
    command = ["pocketsphinx_batch", "-hmm", str(MODEL / "en-us"), "-logfn", "log", *fixed.split(), *options]
    subprocess.run(command, cwd=folder, check=True)
    found: list[Timings] = [[] for _ in recordings]
    for line in (folder / "found").read_text().splitlines():
        # After nine fields of totals come start, two scores and name for each word, and then the last end.
        fields = line.split()
        ends = [int(frame) * FRAME_MS + BOUNDARY_MS for frame in fields[13::4]]
        found[int(fields[0])] = list(zip(fields[12::4], ends, strict=True))
    return found


def transcribe(recordings: list[Pcm]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        found = decode(recordings, Path(folder), ["-lm", str(MODEL / "en-us.lm.bin"), "-dict", str(DICTIONARY)])
    return [" ".join(word.split("(")[0] for word, _ in words if word[0].isalpha()) for words in found]


def grammar(words: list[str], may_pause: bool) -> str:
    steps = [f"TRANSITION {index} {index + 1} 1.0 {word}" for index, word in enumerate(words)]
    if may_pause:
        steps += [f"TRANSITION {index} {index} 0.05 {SILENCE}" for index in range(len(words) + 1)]
    head = ["FSG_BEGIN utterance", f"NUM_STATES {len(words) + 1}", "START_STATE 0", f"FINAL_STATE {len(words)}"]
    return "\n".join([*head, *steps, "FSG_END", ""])


def force(recordings: list[Pcm], texts: list[Words], may_pause: bool) -> list[Timings]:
    """Times each word, which comes back named by its phones joined with underscores."""
    named = [["_".join(word) for word in words] or [SILENCE] for words in texts]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        vocabulary = sorted({SILENCE, *itertools.chain(*named)})
        (folder / "words").write_text("".join(f"{word} {word.replace('_', ' ')}\n" for word in vocabulary))
        for index, words in enumerate(named):
            (folder / f"{index}.fsg").write_text(grammar(words, may_pause))
        search = "-dict words -fsgctl list -fsgdir . -fsgext .fsg -fsgusefiller no -bestpath no"
        found = decode(recordings, folder, f"{search} -beam 1e-80 -pbeam 1e-80 -wbeam 1e-60".split())
    found = [[(word, end) for word, end in timings if word != "(NULL)"] for timings in found]
    whole = [spoken([word for word, _ in a]) == spoken(b) for a, b in zip(found, named, strict=True)]
    return [timings if good else [] for timings, good in zip(found, whole, strict=True)]


def spoken(words: list[str]) -> list[str]:
    return [word for word in words if word != SILENCE]


def phrases(timings: Timings) -> Words:
    """The runs of phones between pauses, and each pause as a run of its own."""
    runs = itertools.groupby((word for word, _ in timings), lambda word: word == SILENCE)
    return [[SILENCE] if pause else "_".join(words).split("_") for pause, words in runs]


def in_pairs(runs: Words, first: int) -> Words:
    cuts = [[0, *range(first, len(run), 2), len(run)] for run in runs]
    return [run[a:b] for run, at in zip(runs, cuts, strict=True) for a, b in itertools.pairwise(at)]


def merge(runs: Words, passes: tuple[Timings, Timings]) -> Timings:
    ends: dict[int, int] = {}
    for timings in passes:
        counts = itertools.accumulate(word.count("_") + 1 for word, _ in timings)
        ends.update(zip(counts, (end for _, end in timings), strict=True))
    phones = list(itertools.chain(*runs))
    if not all(passes) or len(ends) != len(phones):
        return []
    return list(zip(phones, itertools.accumulate((ends[count] for count in sorted(ends)), max), strict=True))


def align(recordings: list[Pcm], texts: list[Words]) -> list[Timings]:
    """Times every phone; a recording that does not fit its text gets no timings.

    PocketSphinx reports only the ends of words, and models a one-phone word as if silence followed it. So a first
    pass finds the pauses, and two more take the phones in pairs, each pass finding every other boundary.
    """
    runs = [phrases(timings) for timings in force(recordings, texts, may_pause=True)]
    odd, even = (force(recordings, [in_pairs(run, first) for run in runs], may_pause=False) for first in (1, 2))
    return [merge(run, (a, b)) for run, a, b in zip(runs, odd, even, strict=True)]
