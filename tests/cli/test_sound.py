import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from hearing import STILL, mouth, offset_ms, said, soundtrack, widest_ms
from program import FAST, frame, script, swarmface

pytestmark = pytest.mark.usefixtures("speech")


def test_say_moves_the_mouth_while_the_sound_lasts():
    assert mouth(500, "505 say speech.wav") == "shut"
    assert mouth(505 + widest_ms(), "505 say speech.wav") == "open"
    assert mouth(505 + len(said()) // 16 + 1000, "505 say speech.wav") == "shut"


def test_speech_longer_than_the_voice_can_queue():
    np.concatenate([np.zeros(16000 * 12), said()]).astype(np.int16).tofile("late.pcm")
    assert mouth(11900, "", "--pcm", "late.pcm") == "shut"
    assert mouth(12000 + widest_ms(), "", "--pcm", "late.pcm") == "open"


def test_hush_shuts_the_mouth_and_say_speaks_again():
    assert mouth(2000 + widest_ms(), "1500 say speech.wav\n1600 hush") == "shut"
    assert mouth(2000 + widest_ms(), "1500 say speech.wav\n2000 hush\n2000 say speech.wav") == "open"


def test_piped_sound_is_spoken_as_the_file_is():
    piped = frame(700, STILL, "--pcm", "-", stdin=Path("speech.pcm").read_bytes())
    assert np.array_equal(piped, frame(700, STILL + "0 say speech.wav"))
    assert "no sound" in swarmface("render", "--pcm", "-", "-o", "a.png", status=1)


def test_an_mp4_has_the_sound_in_step():
    track = soundtrack("505 say speech.wav")
    assert abs(len(track) / 16 - 3000) < 50
    assert abs(offset_ms(track, said()) - 505) < 3


def test_an_mp4_that_starts_within_a_sound():
    assert abs(offset_ms(soundtrack("0 say speech.wav", "--at", 300), said()[16 * 500 :]) - 200) < 3


def test_hush_and_a_new_say_cut_the_soundtrack():
    track = soundtrack("0 say speech.wav\n600 hush\n1000 say speech.wav\n1500 say speech.wav\n9000 say speech.wav")
    assert abs(track[: 16 * 600]).max() > 3000
    assert abs(track[16 * 650 : 16 * 950]).max() < 100
    assert np.corrcoef(track[16 * 1500 : 16 * 2500], said()[: 16 * 1000])[0, 1] > 0.95


def encoded(options):
    """As a pipe gets it, with no going back to fill in lengths."""
    return subprocess.check_output(f"ffmpeg -v error -i speech.wav {options} -".split())


def streamed_wav():
    whole = Path("speech.wav").read_bytes()
    return whole[:4] + bytes(4) + whole[8:40] + bytes(4) + whole[44:]


def phone_memo():
    subprocess.run("ffmpeg -v error -i speech.wav memo.m4a".split(), check=True)
    return Path("memo.m4a").read_bytes()


def openings(*arguments, **how):
    return np.array([int(row.split()[2]) for row in swarmface("lipsync", *arguments, **how).splitlines()[1:]])


@pytest.mark.parametrize(
    ("make", "clips"),
    [
        (lambda: encoded("-q:a 2 -f mp3"), 1),
        (lambda: encoded("-f mp3") + encoded("-ar 44100 -ac 2 -f mp3"), 2),
        (lambda: encoded("-c:a libvorbis -f ogg") + encoded("-c:a libvorbis -f ogg"), 2),
        (streamed_wav, 1),
        (phone_memo, 1),
        (lambda: encoded("-f webm"), 1),
    ],
    ids=["piped-mp3", "joined-mp3", "joined-ogg", "wav-of-no-length", "m4a", "webm"],
)
def test_what_ffmpeg_plays_whole_is_heard_whole(make, clips):
    Path("sound").write_bytes(make())
    clean = openings("speech.wav", program=FAST)
    for heard in (openings("sound"), openings("-", stdin=Path("sound").read_bytes())):
        assert 0 <= len(heard) / clips - len(clean) + 1 < 15
        assert (heard > 40).sum() / clips == pytest.approx((clean > 40).sum(), rel=0.25)


def test_pcm_heeds_a_header():
    Path("fast.wav").write_bytes(encoded("-ar 22050 -f wav"))
    piped = frame(700, STILL, "--pcm", "-", "--rate", 8000, stdin=Path("fast.wav").read_bytes())
    assert np.array_equal(piped, frame(700, STILL + "0 say fast.wav"))


def test_pcm_plays_one_wav_after_another_whatever_their_rates():
    Path("both").write_bytes(Path("speech.wav").read_bytes() + encoded("-ar 48000 -ac 2 -f wav"))
    track = soundtrack("", "--pcm", "both", duration=())
    assert abs(len(track) - 2 * len(said()) - 16000) < 16 * 150
    assert offset_ms(track[len(said()) - 1600 :], said()) == pytest.approx(100, abs=3)


def test_a_playlist_opens_no_other_file():
    Path("list").write_text("ffconcat version 1.0\nfile speech.wav\n")
    assert "not recognised" in swarmface("lipsync", "list", status=1)


def test_memory_does_not_grow_with_length():
    def peak_kib(seconds):
        subprocess.run(f"ffmpeg -v error -y -f lavfi -i anullsrc=r=48000 -t {seconds} a.flac".split(), check=True)
        words = ["render", "--script", script("0 say a.flac"), "--size", "32x32", "--fps", "1", "-o", "a.png"]
        child = os.posix_spawn(FAST, [FAST, *words, "--at", str(seconds * 1000)], os.environ)
        _, status, usage = os.wait4(child, 0)
        assert status == 0
        return usage.ru_maxrss

    assert peak_kib(130) - peak_kib(10) < 6000  # the two minutes are 22,500 KiB of samples


def test_queue_waits_for_all_of_a_long_sound():
    np.zeros(16000 * 9, np.int16).tofile("long.pcm")
    assert mouth(8900, "0 queue mouth 80", "--pcm", "long.pcm") == "shut"
    assert mouth(9500, "0 queue mouth 80", "--pcm", "long.pcm") == "open"
    assert mouth(9500, "0 queue mouth 80\n100 hush", "--pcm", "long.pcm") == "shut"
