#!/usr/bin/python3
"""Retrains lip-sync, writes its weights into the core, rebuilds, and scores the validation speakers."""

import argparse
import subprocess
from pathlib import Path

import corpus
import held_out
import music
import network
import numpy as np
import scoring
import singing
from fitting import fit, make_scenes
from front_end import VOICE, FrontEnd
from phones import Floats
from rooms import Rooms

ROOT = VOICE.parents[2]
HEADER = """/* Written by tools/lipsync/train.py. docs/speech.md credits the speech and music that it learnt from. */
#include "voice_network.h"

const int8_t swarm_voice_weights[SWARM_WEIGHTS] = {
"""


def stored_weights(layers: list[Floats], group: int) -> list[int]:
    values: list[int] = []
    for layer in layers:
        padded = np.pad(network.as_bytes(layer), ((0, 0), (0, -layer.shape[1] % group)))
        values += map(int, padded.reshape(len(layer), -1, group).swapaxes(0, 1).flat)
    return values


def write_weights(values: list[int]) -> None:
    source = HEADER + ", ".join(map(str, values)) + "};\n"
    tidy = subprocess.run(["clang-format"], input=source, cwd=VOICE, capture_output=True, text=True, check=True)
    (VOICE / "voice_weights.c").write_text(tidy.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=ROOT / "build/lipsync", help="keeps the aligned speech")
    parser.add_argument("--scenes", type=int, default=20000, help="of five seconds each, to learn from")
    parser.add_argument("--steps", type=int, default=60000)
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)

    front_end = FrontEnd(options.cache)
    speakers = [corpus.cached(options.cache, name, make) for name, (_, make) in corpus.TRAINING.items()]
    tunes = music.training()
    rooms = Rooms(seed=1, tunes=tunes)
    scenes = make_scenes(rooms, speakers, [share for share, _ in corpus.TRAINING.values()], options.scenes, front_end)
    first_steps = options.steps * 2 // 3
    layers = fit(scenes, front_end.sizes, options.steps, range(first_steps))
    # Once it knows speech and hum, it learns the sung notes that are most like hum.
    rooms = Rooms(seed=2, tunes=tunes, variety=100)
    scenes += make_scenes(rooms, [singing.drones()], [1], options.scenes // 20, front_end)
    layers = fit(scenes, front_end.sizes, options.steps, range(first_steps, options.steps), layers)
    write_weights(stored_weights(layers, front_end.sizes[-1]))

    subprocess.run(["make", "-C", ROOT], check=True)
    scoring.report("validation speakers", ROOT / "build/swarmface", held_out.validation())


if __name__ == "__main__":
    main()
