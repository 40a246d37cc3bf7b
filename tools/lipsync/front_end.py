"""The core's own resampler, spectrum and gain, compiled and called from Python."""

import ctypes
import subprocess
from pathlib import Path

import numpy as np
from phones import FRAME_MS, Pcm, Shapes

HERE = Path(__file__).resolve().parent
VOICE = HERE.parents[1] / "src/swarmface/voice"
FEATURE_ONE = 1024
LOOK_AHEAD_MS = 53  # the rest of the 60 ms goes to attack and release


class FrontEnd:
    def __init__(self, folder: Path) -> None:
        stages = [VOICE / f"voice_{stage}.c" for stage in ("resampler", "spectrum", "gain", "tones", "analyser")]
        stages.append(VOICE.parent / "base/fixed.c")
        library = folder.resolve() / "bridge.so"
        # Hiding the stages lets the linker drop the calls to the network, whose weights may not exist yet.
        flags = "-O3 -march=native -shared -fPIC -fvisibility=hidden -ffunction-sections -Wl,--gc-sections".split()
        subprocess.run(["cc", *flags, HERE / "bridge.c", *stages, "-o", library], check=True)
        self.library = ctypes.CDLL(str(library))
        self.sizes: list[int] = list((ctypes.c_int * 6).in_dll(self.library, "bridge_sizes"))

    def features(self, pcm: Pcm, rate_hz: int) -> Pcm:
        pcm = np.ascontiguousarray(pcm)
        features = np.empty((len(pcm) * 1000 // rate_hz // FRAME_MS, self.sizes[0]), np.int16)
        self.library.bridge_features(pcm.ctypes, ctypes.c_size_t(len(pcm)), rate_hz, features.ctypes)
        return features


def targets(shapes: Shapes) -> Shapes:
    """What the network should say at the end of each frame."""
    delayed = np.concatenate([np.zeros(LOOK_AHEAD_MS, np.uint8), shapes])
    return delayed[FRAME_MS::FRAME_MS][: len(shapes) // FRAME_MS]
