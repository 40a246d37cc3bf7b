"""Who is trained on and who is tuned on. The test speakers, in held_out.py, are neither."""

import pickle
from collections.abc import Callable
from pathlib import Path

import sources
from phones import Speech

ESPEAK_VARIANTS = "m1 m2 m3 m4 m7 f1 f2 f3 f4 f5 klatt klatt2 Annie Andy linda max"
ESPEAK = [f"espeak-ng -v en-us+{name} -s {140 + 3 * i} --stdin -w" for i, name in enumerate(ESPEAK_VARIANTS.split())]

# Each speaker's share of the training, and how to get their speech.
TRAINING: dict[str, tuple[float, Callable[[], list[Speech]]]] = {
    "allison-en": (4, lambda: sources.asterisk("en_US_f_Allison", "en-us")),
    "rms": (4, lambda: sources.flite("rms", 400)),
    "slt": (3, lambda: sources.flite("slt", 400)),
    "kal": (2.5, lambda: sources.engine(["flite -voice kal16 -f /dev/stdin -o"], 250)),
    "carlo-it": (2, lambda: sources.asterisk("it_IT_m_Carlo", "it")),
    "nsh-ru": (3, sources.festvox_russian),
    "june-fr": (1, lambda: sources.asterisk("fr_CA_f_June", "fr")),
    "ivr-ru": (1, lambda: sources.asterisk("ru_RU_f_IvrvoiceRU", "ru")),
    "espeak": (1.5, lambda: sources.engine(ESPEAK, 250)),
    "ked": (2, lambda: sources.engine(["text2wave -eval (voice_ked_diphone) -o"], 150)),
}
VALIDATION = {"codec2": sources.codec2}


def cached(folder: Path, name: str, make: Callable[[], list[Speech]]) -> list[Speech]:
    path = folder / f"{name}.pickle"
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    speech: list[Speech] = pickle.loads(path.read_bytes())
    print(f"{name}: {len(speech)} recordings, {sum(len(s.shapes) for s in speech) / 60000:.1f} min", flush=True)
    return speech
