"""The program's mouth against phone timings, on speech that it was not trained on. docs/speech.md has the figures."""

import held_out
import numpy as np
import pytest
import scoring
from phones import FRAME_MS, SHAPE_OF, Speech

DROP = 0.02
SETS = {
    "Validation speakers": held_out.validation,
    "Test speakers,": held_out.real,
    "Flite's `awb`": held_out.synthetic,
}


@pytest.fixture(scope="module", params=SETS)
def named_speech(request):
    return request.param, SETS[request.param]()


def test_shapes_and_opening_follow_the_phones_as_published(program, published, named_speech):
    name, speech = named_speech
    accuracy, correlation, _, _, loud_accuracy, loud_correlation = published(name)
    print()
    ours, loudness = scoring.report(name, program, speech)
    assert ours.accuracy > accuracy - DROP
    assert ours.correlation > correlation - DROP
    assert (loudness.accuracy, loudness.correlation) == pytest.approx((loud_accuracy, loud_correlation), abs=DROP)
    assert min(ours.recalls) >= 1 / 3  # no shape is given up for the sake of the mean


def test_the_treble_helps_with_the_sounds_that_show_the_teeth(program):
    speech = held_out.real()
    narrow = []
    for one in speech:
        spectrum = np.fft.rfft(one.pcm)
        spectrum[len(spectrum) // 2 :] = 0
        narrow.append(Speech(np.fft.irfft(spectrum, len(one.pcm)).clip(-32768, 32767).astype(np.int16), one.shapes))
    print()
    with_treble, _ = scoring.report("with treble", program, speech)
    without, _ = scoring.report("nothing above 4 kHz", program, narrow)
    assert with_treble.recalls[SHAPE_OF["S"]] > without.recalls[SHAPE_OF["S"]]
    assert with_treble.accuracy == pytest.approx(without.accuracy, abs=DROP)


def test_lips_meet_on_p_b_and_m_as_published(program, published, named_speech):
    name, speech = named_speech
    met = []
    for one in speech:
        openings = [opening for _, opening in scoring.lipsync(program, one.pcm)]
        edges = np.flatnonzero(np.diff(one.shapes == SHAPE_OF["P"], prepend=False, append=False)) // FRAME_MS
        met += [min(openings[start : end + 1]) <= 5 for start, end in edges.reshape(-1, 2)]
    print(f"\n{name}: the lips meet on {sum(met)} of {len(met)} P, B and M")
    count, total = published(name)[2:4]
    assert np.mean(met) > count / total - DROP
