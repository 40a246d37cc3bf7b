"""The program's mouth against phone timings, on speech that it was neither trained nor tuned on."""

import held_out
import numpy as np
import pytest
import scoring
from phones import FRAME_MS, SHAPE_OF


@pytest.fixture(scope="module")
def speech():
    return {"flite awb": held_out.synthetic(), "real speakers": held_out.real()}


@pytest.mark.parametrize(
    ("name", "accuracy", "correlation"), [("flite awb", 0.65, 0.75), ("real speakers", 0.50, 0.60)]
)
def test_shapes_and_opening_follow_the_phones(program, speech, name, accuracy, correlation):
    print()
    ours, loudness = scoring.report(name, program, speech[name])
    assert ours.accuracy >= accuracy
    assert ours.correlation >= correlation
    assert ours.accuracy > loudness.accuracy + 0.15
    assert min(ours.recalls) >= 1 / 3  # no shape is given up for the sake of the mean


@pytest.mark.parametrize(("name", "share"), [("flite awb", 0.8), ("real speakers", 0.7)])
def test_lips_meet_on_p_b_and_m(program, speech, name, share):
    met = []
    for one in speech[name]:
        openings = [opening for _, opening in scoring.lipsync(program, one.pcm)]
        edges = np.flatnonzero(np.diff(one.shapes == SHAPE_OF["P"], prepend=False, append=False)) // FRAME_MS
        met += [min(openings[start : end + 1]) <= 5 for start, end in edges.reshape(-1, 2)]
    print(f"\n{name}: the lips meet on {sum(met)} of {len(met)} P, B and M")
    assert np.mean(met) >= share
