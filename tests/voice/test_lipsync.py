"""swarmface lipsync on sound files as people have them."""

import os
import subprocess
import wave

import numpy as np
import pytest
from held_out import RECORDINGS
from sources import flite_says, read_sound

CHECKED = os.environ["SWARMFACE_CHECKED"]


def lipsync(*arguments, **options):
    return subprocess.run([CHECKED, "lipsync", *arguments], capture_output=True, check=False, **options)


def table(path):
    done = lipsync(path)
    assert done.returncode == 0, done.stderr
    header, *rows = (line.split("\t") for line in done.stdout.decode().splitlines())
    assert header == ["ms", "shape", "open"]
    assert [int(row[0]) for row in rows] == list(range(0, 10 * len(rows), 10))
    return np.array([row[1] for row in rows]), np.array([int(row[2]) for row in rows])


def save(path, pcm, rate_hz=16000):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate_hz, 0, "NONE", ""))
        file.writeframes(np.rint(pcm).astype(np.int16).tobytes())
    return path


def convert(source, target, options="", effects=""):
    subprocess.run(["sox", "-R", "-V1", source, *options.split(), target, *effects.split()], check=True)
    return target


def assert_same_motion(one, other, shapes=0.9):
    count = min(len(one[0]), len(other[0]))
    assert abs(len(one[0]) - len(other[0])) <= 1
    assert np.mean(one[0][:count] == other[0][:count]) >= shapes
    assert np.mean(abs(one[1][:count] - other[1][:count])) <= 3
    assert one[1].max() > 80


@pytest.fixture(scope="module", params=["engine", "recording"])
def clip(request, tmp_path_factory):
    if request.param == "recording":
        return RECORDINGS / "librivox/sense_and_sensibility_01_austen_64kb-0890.wav"
    path = tmp_path_factory.mktemp("clip") / "said.wav"
    flite_says("slt", "Maybe we should buy some more blue paper for the party.", path)
    return path


@pytest.mark.parametrize("decibels", [-20, -30])
def test_a_quiet_clip_moves_the_same(clip, tmp_path, decibels):
    loud = convert(clip, tmp_path / "loud.wav", effects="gain -n")
    assert_same_motion(table(loud), table(convert(loud, tmp_path / "quiet.wav", effects=f"gain {decibels}")))


def test_a_microphone_offset_changes_nothing(clip, tmp_path):
    pcm = read_sound(clip) // 4
    assert_same_motion(table(save(tmp_path / "a.wav", pcm)), table(save(tmp_path / "b.wav", pcm - 7000)))


@pytest.mark.parametrize("colour", ["whitenoise", "pinknoise", "brownnoise", "sine 50"])
@pytest.mark.parametrize("decibels", [-6, -30, -60])
def test_hiss_alone_moves_nothing(tmp_path, colour, decibels):
    shapes, openings = table(convert("-n", tmp_path / "a.wav", "-r 16000 -b 16", f"synth 8 {colour} gain {decibels}"))
    assert set(shapes) == {"rest"}
    assert openings.max() == 0


@pytest.mark.parametrize("wave", ["sine", "square", "sawtooth"])
@pytest.mark.parametrize("hertz", [50, 60, 100, 120])
@pytest.mark.parametrize("effects", ["gain -12", "lowpass 900 gain -20 pad 1"])
def test_mains_hum_moves_nothing(tmp_path, wave, hertz, effects):
    _, openings = table(convert("-n", tmp_path / "a.wav", "-r 16000 -b 16", f"synth 5 {wave} {hertz} {effects}"))
    if "pad" in effects:  # at the moment that a buzz starts, it could be a voice
        openings[97:130] = 0
    assert np.flatnonzero(openings > 5).tolist() == []


@pytest.mark.parametrize("right", [-1, -0.8, 0])
def test_stereo_is_heard_whatever_the_second_channel_does(clip, tmp_path, right):
    stereo = convert(clip, tmp_path / "stereo.wav", effects=f"gain -1 remix 1 1v{right}")
    assert_same_motion(table(clip), table(stereo))


@pytest.mark.parametrize(
    "layout", ["-r 8000", "-r 8000 -c 2", "-r 11025", "-c 2", "-r 24000", "-r 24000 -c 2", "-r 44100", "-r 48000 -c 2"]
)
def test_every_rate_gives_the_same_timeline(clip, tmp_path, layout):
    assert_same_motion(table(clip), table(convert(clip, tmp_path / "other.wav", layout)))


@pytest.mark.parametrize("hiss", [0, 60])
def test_the_mouth_is_shut_in_a_pause(clip, tmp_path, hiss):
    pcm = read_sound(clip)[: 160 * 200]
    sound = np.concatenate([pcm, np.zeros(8000), pcm])
    _, openings = table(save(tmp_path / "a.wav", sound + np.random.default_rng(1).normal(0, hiss, len(sound))))
    assert openings[215:246].max() <= 2
    assert min(openings[:200].max(), openings[250:].max()) > 80


def test_it_looks_no_more_than_60_ms_ahead(clip, tmp_path):
    pcm = read_sound(clip)
    whole = table(clip)[1]
    for frames in (70, 113, 150):
        changed = np.concatenate([pcm[: frames * 160], pcm[::-1]])
        assert list(table(save(tmp_path / "a.wav", changed))[1][: frames - 5]) == list(whole[: frames - 5])


@pytest.mark.parametrize("options", ["-t flac", "-t aiff", "-t au", "-t wav -b 24", "-t wav -e float", "-t wav -c 6"])
def test_lossless_files_give_the_same_table_whatever_their_name(clip, tmp_path, options):
    assert lipsync(convert(clip, tmp_path / "my voice é.txt", options)).stdout == lipsync(clip).stdout != b""


@pytest.mark.parametrize("options", ["-t vorbis -C 8", "-t wav -e u-law", "-t wav -r 96000"])
def test_other_files_give_the_same_motion(clip, tmp_path, options):
    assert_same_motion(table(clip), table(convert(clip, tmp_path / "sound", options)))


def test_a_rate_under_8_khz_keeps_its_length(clip, tmp_path):
    slow = table(convert(clip, tmp_path / "slow.wav", "-r 6000"))[1]
    assert np.corrcoef(slow[:200], table(clip)[1][:200])[0, 1] > 0.85


def test_a_pipe_works(clip):
    assert lipsync("-", input=clip.read_bytes()).stdout == lipsync(clip).stdout != b""


def test_one_sample_gives_one_row(tmp_path):
    assert list(table(save(tmp_path / "a.wav", [0]))[0]) == ["rest"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.touch(), "empty"),
        (lambda path: path.mkdir(), "folder"),
        (lambda path: path.write_text("This is no sound at all."), "not recognised"),
        (lambda path: save(path, []), "no sound"),
        (lambda path: save(path, np.zeros(3601 * 10), rate_hz=10), "longer than 60 minutes"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, make, cause):
    path = tmp_path / "bad.wav"
    make(path)
    done = lipsync(path)
    assert (done.returncode, done.stdout) == (1, b"")
    assert str(path) in done.stderr.decode()
    assert cause in done.stderr.decode().replace(str(path), "")


@pytest.mark.parametrize("arguments", [[], ["a.wav", "b.wav"]])
def test_it_takes_exactly_one_file(arguments):
    assert lipsync(*arguments).returncode == 2
