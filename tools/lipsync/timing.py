"""Times the phones of training speech. It uses PocketSphinx's acoustic model as align.py does, but is far quicker."""

import functools
import itertools
import math
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from align import BOUNDARY_MS, MODEL, Words
from phones import FRAME_MS, SILENCE, Floats, Pcm, Timings

ACOUSTICS = MODEL / "en-us"
STATES = 3  # of a phone
STREAMS, CEPSTRA, GAUSSIANS = 3, 13, 128  # each phone has these Gaussians for each stream, and its states mix them
PAUSE_COST = 20  # all scores are natural logarithms
WORST_MISS = 12  # under the best phone, in one stream of one frame
MISFITS = 0.08  # of the recordings


def numbers(name: str, *shape: int) -> Floats:
    """They end the file, but for a checksum."""
    return np.frombuffer((ACOUSTICS / name).read_bytes()[-4 - 4 * math.prod(shape) : -4], "<f4").reshape(shape)


class Model:
    def __init__(self) -> None:
        with tempfile.NamedTemporaryFile("r") as text:
            command = ["pocketsphinx_mdef_convert", "-text", str(ACOUSTICS / "mdef"), text.name]
            subprocess.run(command, capture_output=True, check=True)
            rows = [line.split() for line in text if line.endswith(" N\n")]
        # By a phone, those before and after it, and its place in the word. The phone alone has dashes for the rest.
        self.states = {tuple(row[:4]): [int(state) for state in row[6:-1]] for row in rows}
        self.phones = [row[0] for row in rows if row[1] == "-"]
        shape = len(self.phones), STREAMS, GAUSSIANS, CEPSTRA
        means, variances = numbers("means", *shape), np.maximum(numbers("variances", *shape), 1e-4)
        constants = (means**2 / variances + np.log(variances)).sum(-1, keepdims=True)
        self.gaussians = np.concatenate([1 / variances, -2 * means / variances, constants], -1) / -2
        count = 1 + max(itertools.chain(*self.states.values()))
        costs = np.fromfile(ACOUSTICS / "sendump", np.uint8)[-STREAMS * GAUSSIANS * count :]
        self.mixtures = np.float32(1.0001**-1024) ** costs.reshape(STREAMS, GAUSSIANS, count).swapaxes(1, 2).copy()
        moves = numbers("transition_matrices", len(self.phones), STATES, STATES + 1)
        self.stays = moves.diagonal(0, 1, 2) / moves.sum(2)

    def states_of(self, words: Words, across_pauses: bool) -> list[int]:
        places = "".join("s" if len(word) == 1 else f"b{'i' * (len(word) - 2)}e" for word in words)
        phones = list(itertools.chain(*words))
        states = []
        for at, (phone, place) in enumerate(zip(phones, places, strict=True)):
            before, after = (
                next((other for other in side if other != SILENCE or not across_pauses), SILENCE)
                for side in (reversed(phones[:at]), phones[at + 1 :])
            )
            keys = [*((phone, before, after, near) for near in place + "ibes"), (phone, "-", "-", "-")]
            states += next(self.states[key] for key in keys if key in self.states)
        return states


@functools.cache
def model() -> Model:
    return Model()


def cepstra(recordings: list[Pcm]) -> Iterator[Floats]:
    with tempfile.TemporaryDirectory() as folder:
        for index, pcm in enumerate(recordings):
            pcm.tofile(f"{folder}/{index}.raw")
        Path(folder, "list").write_text("".join(f"{index}\n" for index in range(len(recordings))))
        bands = "-lowerf 130 -upperf 6800 -nfilt 25 -transform dct -lifter 22"  # as in the model's feat.params
        files = "-c list -di . -do . -ei raw -eo mfc -raw yes -remove_silence no -dither yes -seed 1"
        subprocess.run(["sphinx_fe", *f"{bands} {files}".split()], cwd=folder, capture_output=True, check=True)
        for index in range(len(recordings)):
            yield np.fromfile(f"{folder}/{index}.mfc", np.float32)[1:].reshape(-1, CEPSTRA)


class Recording:
    def __init__(self, frames: Floats, phones: set[str]) -> None:
        padded = np.pad(frames - frames.mean(0), ((3, 3), (0, 0)), "edge").T
        changes = padded[:, 4:] - padded[:, :-4]
        streams = np.stack([padded[:, 3:-3], changes[:, 1:-1], changes[:, 2:] - changes[:, :-2]])
        terms = np.concatenate([streams**2, streams, np.ones_like(streams[:, :1])], 1)
        logs = {phone: model().gaussians[model().phones.index(phone)] @ terms for phone in phones}
        best = np.max([part.max(1, keepdims=True) for part in logs.values()], 0)
        self.likelihoods = {phone: np.exp(np.maximum(part - best, -WORST_MISS)) for phone, part in logs.items()}

    def search(self, words: Words, pauses_optional: bool) -> tuple[list[int], float]:
        """The frame at which each phone ends on the best path, and that path's mean score."""
        phones = list(itertools.chain(*words))
        states = np.reshape(model().states_of(words, pauses_optional), (-1, STATES))
        frames = self.likelihoods[SILENCE].shape[-1]
        reached = np.append(0, np.full(frames, -np.inf))  # the best score with each count of frames used up
        entries, skips = [], []
        for phone, own in zip(phones, states, strict=True):
            scores = np.log(model().mixtures.take(own, 1) @ self.likelihoods[phone]).sum(0)
            stays = model().stays[model().phones.index(phone)]
            totals = np.zeros((STATES, frames + 1))
            np.cumsum(scores + np.log(stays)[:, None], 1, out=totals[:, 1:])
            before = reached
            for total in totals:
                entries.append(reached - total)
                reached = np.append(-np.inf, np.maximum.accumulate(entries[-1])[:-1] + total[1:])
            if pauses_optional and phone == SILENCE:
                reached += np.log((1 - stays) / stays).sum() - PAUSE_COST
                skips.append(before > reached)
                reached = np.maximum(before, reached)
            else:
                skips.append(np.zeros(frames + 1, bool))
        ends = [frames]
        for index in reversed(range(len(phones))):
            at = ends[-1]
            if not skips[index][at]:
                for entry in reversed(entries[index * STATES : (index + 1) * STATES]):
                    at = int(entry[: max(at, 1)].argmax())
            ends.append(at)
        return ends[-2::-1], float(reached[-1]) / frames


def time_phones(frames: Floats, words: Words) -> tuple[Timings, float]:
    """The first search finds the pauses, which change how the phones beside them sound."""
    recording = Recording(frames, {SILENCE, *itertools.chain(*words)})
    words = [[SILENCE], *itertools.chain(*([word, [SILENCE]] for word in words))]
    ends, _ = recording.search(words, pauses_optional=True)
    word_ends = [ends[count - 1] for count in itertools.accumulate(map(len, words))]
    words = [word for word, length in zip(words, np.diff(word_ends, prepend=0), strict=True) if length]
    ends, fit = recording.search(words, pauses_optional=False)
    return [
        (phone, end * FRAME_MS + BOUNDARY_MS) for phone, end in zip(itertools.chain(*words), ends, strict=True)
    ], fit


def align(recordings: list[Pcm], texts: list[Words]) -> list[Timings]:
    """The recordings that fit their words the worst get no timings."""
    found = [
        time_phones(frames, words) if 0 < STATES * sum(map(len, words)) < len(frames) else ([], -np.inf)
        for frames, words in zip(cepstra(recordings), texts, strict=True)
    ]
    least = sorted(fit for _, fit in found)[int(MISFITS * len(found))]
    return [timings if fit >= least else [] for timings, fit in found]
