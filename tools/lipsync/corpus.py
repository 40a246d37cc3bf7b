"""Who is trained on. The validation and test speakers are in held_out.py."""

import pickle
from collections.abc import Callable
from pathlib import Path

import amazon_queen
import drascula
import singing
import sources
import steel_sky
from phones import Speech

ESPEAK_VARIANTS = "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt klatt2 Annie Andy linda max"
ESPEAK = [f"espeak-ng -v en-us+{name} -s {140 + 3 * i} --stdin -w" for i, name in enumerate(ESPEAK_VARIANTS.split())]

# Each speaker's share of the training, and how to get their speech.
TRAINING: dict[str, tuple[float, Callable[[], list[Speech]]]] = {
    "allison-en": (4, lambda: sources.asterisk("en_US_f_Allison", "en-us")),
    "queen": (14, amazon_queen.cast),
    "sky": (14, steel_sky.cast),
    "drascula": (4, drascula.cast),
    "mandarin": (0.5, sources.mandarin),
    "sung": (2.8, singing.vowels),
    "rms": (3, lambda: sources.flite("rms", 400)),
    "slt": (2, lambda: sources.flite("slt", 400)),
    "kal": (2, lambda: sources.engine(["flite -voice kal16 -f /dev/stdin -o"], 250)),
    "carlo-it": (2, lambda: sources.asterisk("it_IT_m_Carlo", "it")),
    "nsh-ru": (3, sources.festvox_russian),
    "june-fr": (1, lambda: sources.asterisk("fr_CA_f_June", "fr")),
    "ivr-ru": (1, lambda: sources.asterisk("ru_RU_f_IvrvoiceRU", "ru")),
    "espeak": (1.5, lambda: sources.engine(ESPEAK, 250)),
}


def cached(folder: Path, name: str, make: Callable[[], list[Speech]]) -> list[Speech]:
    path = folder / f"{name}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    speech: list[Speech] = pickle.loads(path.read_bytes())
    print(f"{name}: {len(speech)} recordings, {sum(len(s.shapes) for s in speech) / 60000:.1f} min", flush=True)
    return speech
