"""The training tool still fits the core, without the half hour of a real run."""

import re

import fitting
import network
import numpy as np
import pytest
import scoring
import sources
import train
from front_end import FEATURE_ONE, LOOK_AHEAD_FRAMES, VOICE, FrontEnd, targets
from phones import OPENINGS, RATE_HZ
from rooms import FRAMES


@pytest.fixture(scope="module")
def front_end(tmp_path_factory):
    return FrontEnd(tmp_path_factory.mktemp("bridge"))


@pytest.fixture(scope="module")
def speech():
    return sources.flite("rms", 4)


def chances(layers, features):
    memory = np.zeros((1, layers[1].shape[1]), np.float32)
    return network.forward(layers, features[:, None].astype(np.float32) / FEATURE_ONE, memory).chances[:, 0]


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

    expected = (chances(layers, front_end.features(speech[0].pcm, RATE_HZ)) @ OPENINGS)[LOOK_AHEAD_FRAMES:]
    shown = [opening for _, opening in scoring.lipsync(program, speech[0].pcm)]
    assert np.corrcoef(expected, shown[: len(expected)])[0, 1] > 0.95


def test_a_short_fit_learns(front_end, speech):
    features = front_end.features(np.concatenate([one.pcm for one in speech]), RATE_HZ)[:FRAMES]
    shapes = targets(np.concatenate([one.shapes for one in speech]))[:FRAMES]
    layers = fitting.fit(fitting.Scenes(features[None], shapes[None]), front_end.sizes, 120)
    assert np.mean(chances(layers, features).argmax(1) == shapes) > 0.7
