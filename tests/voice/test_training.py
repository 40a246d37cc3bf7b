"""The training tool still fits the core, without the wait of a real run."""

import re

import fitting
import music
import network
import numpy as np
import pytest
import scoring
import singing
import sources
import train
from front_end import FEATURE_ONE, LOOK_AHEAD_MS, VOICE, FrontEnd, targets
from phones import FRAME_MS, MUSIC, OPENINGS, RATE_HZ
from rooms import FRAMES, Rooms


@pytest.fixture(scope="module")
def front_end(tmp_path_factory):
    return FrontEnd(tmp_path_factory.mktemp("bridge"))


@pytest.fixture(scope="module")
def speech():
    return sources.flite("rms", 4)


def run(layers, features, truths):
    memory = np.zeros((len(features), layers[1].shape[1] + layers[3].shape[1]), np.float32)
    return network.run(layers, features, memory, truths, fitting.OPENING_WEIGHT)


def chances(layers, features):
    scenes = np.stack([features[:FRAMES] / FEATURE_ONE] * network.SCENES)
    return run(layers, scenes, np.zeros((*scenes.shape[:2], MUSIC + 1), np.float32))[0][0]


def test_the_network_in_python_is_the_one_in_the_core(program, front_end, speech):
    stored = re.findall(r"-?\d+", (VOICE / "voice_weights.c").read_text().split("{")[1])
    group = front_end.sizes[-1]
    values = np.array(stored, np.float32)
    layers = []
    for rows, columns in (layer.shape for layer in network.random_layers(front_end.sizes, np.random.default_rng(0))):
        part, values = np.split(values, [rows * (columns + -columns % group)])
        layer = part.reshape(-1, rows, group).swapaxes(0, 1).reshape(rows, -1)[:, :columns]
        layers.append(layer / network.steps(layer))
    assert train.stored_weights(layers, group) == list(map(int, stored))

    heard = chances(layers, front_end.features(speech[0].pcm, RATE_HZ))
    expected = heard[LOOK_AHEAD_MS // FRAME_MS :, :MUSIC] @ OPENINGS
    shown = [opening for _, opening in scoring.lipsync(program, speech[0].pcm)]
    assert np.corrcoef(expected, shown[: len(expected)])[0, 1] > 0.95


def test_the_gradients_are_those_of_the_loss(front_end):
    random = np.random.default_rng(0)
    layers = network.random_layers(front_end.sizes, random)
    size = 2 * network.SCENES, 6
    features = random.normal(size=(*size, front_end.sizes[0]))
    truth = np.diag(np.linspace(0.5, 2, MUSIC + 1, dtype=np.float32))[random.integers(MUSIC + 1, size=size)]
    for index, gradient in enumerate(run(layers, features, truth)[1]):
        losses = []
        for step in (0.002, -0.002):
            moved = [*layers]
            moved[index] = layers[index] + step * gradient / np.linalg.norm(gradient)
            found = run(moved, features, truth)[0].astype(float)
            misses = (found - (truth > 0)) @ network.CLASS_OPENINGS
            losses.append(fitting.OPENING_WEIGHT * (misses**2).sum() - (truth * np.log2(found)).sum())
        assert (losses[0] - losses[1]) / 0.004 == pytest.approx(np.linalg.norm(gradient), rel=0.03)


def test_scenes_hold_every_label(front_end, speech):
    random = np.random.default_rng(0)
    rooms = Rooms(seed=1, tunes=[music.synthesised(random)], variety=3)
    scenes = fitting.make_scenes(rooms, [speech, [singing.note(random)]], [1, 1], 20, front_end)
    assert set(scenes.shapes.flat) == set(range(MUSIC + 1))


def test_a_short_fit_learns(front_end, speech, monkeypatch):
    monkeypatch.setattr(fitting, "BATCH_SCENES", network.SCENES)
    features = front_end.features(np.concatenate([one.pcm for one in speech]), RATE_HZ)[:FRAMES]
    shapes = targets(np.concatenate([one.shapes for one in speech]))[:FRAMES]
    layers = fitting.fit(fitting.Scenes(features[None], shapes[None]), front_end.sizes, 200)
    assert np.mean(chances(layers, features).argmax(1) == shapes) > 0.7
