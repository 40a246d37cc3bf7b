"""The real window, on a virtual X server, with real key presses and screenshots."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab
from program import CHECKED, FAST, SOURCE, coarse, likeness, opening, pixels, script, still, swarmface, wait_until

SMALL = ("--size", "320x240")


@pytest.fixture(scope="module")
def x_server():
    command = "Xvfb -displayfd 1 -screen 0 1280x960x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(autouse=True)
def display(x_server, empty_folder_and_no_devices, monkeypatch):
    monkeypatch.setenv("DISPLAY", x_server)
    # No OpenGL driver is loaded: it is slow here, and leaks.
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    xdotool("mousemove", 0, 0)


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


class Window:
    def __init__(self, *options, command=(CHECKED, "play", "--fps", 15), stdin=subprocess.PIPE):
        words = list(map(str, (*command, *options)))
        self.process = subprocess.Popen(words, stdin=stdin, stdout=subprocess.PIPE)

    def __enter__(self):
        self.id = wait_until(lambda: xdotool("search", "--onlyvisible", "--name", "Swarmface").strip())
        xdotool("windowfocus", "--sync", self.id)
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.process.kill()
        else:
            self.press("q")
        assert self.process.wait(timeout=90) == 0 or failure

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def ask(self, line):
        self.write(line.encode() + b"\n")
        return self.process.stdout.readline().decode().strip()

    def press(self, *keys):
        xdotool("key", *keys)

    def shot(self):
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", self.id).split())
        x, y, width, height = (int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        return pixels(ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"]))

    def wait_for(self, condition):
        return wait_until(lambda: condition(shot := self.shot()) and [shot])[0]

    def wait_for_status(self, word):
        wait_until(lambda: word in self.ask("status"))


def nearer(shot, wanted, other):
    return abs(coarse(shot) - coarse(wanted)).sum() < abs(coarse(shot) - coarse(other)).sum() * 0.8


def test_space_scatters_and_forms():
    held = still()
    with Window(*SMALL) as window:
        assert window.ask("idle off") == "ok"
        shot = window.wait_for(lambda shot: likeness(shot, held) > 0.97)
        assert np.array_equal(shot[::3, ::3], shot[2::3, 2::3]), "a given size is enlarged by whole pixels"
        window.press("space")
        window.wait_for(lambda shot: likeness(shot, held) < 0.6)
        window.press("space")
        window.wait_for(lambda shot: likeness(shot, held) > 0.97)


def test_commands_on_standard_input():
    with Window(*SMALL) as window:
        assert window.ask("\ufeffEmotion  HAPPY\r") == "ok"
        assert window.ask("# a comment\n\nblonk").startswith("error: ")
        assert "255" in window.ask("x" * 100_000)
        assert window.ask("blink\0 and more").startswith("error: ")
        assert "gone.wav" in window.ask("say gone.wav")
        assert "speak TEXT" in window.ask("help")
        assert "happy" in window.ask("status")
        window.process.stdin.close()
        window.wait_for(lambda shot: shot.sum() > 0)


def test_quit_and_duration_end_it():
    assert swarmface("play", *SMALL, stdin=b"blink\nquit") == "ok\nok\n"
    assert swarmface("play", *SMALL, "--duration", 200) == ""


def test_keys():
    with Window(*SMALL) as window:
        window.press("Right")
        window.wait_for_status("happy")
        window.press("Left", "Left")
        window.wait_for_status(window.ask("list emotions").split()[-1])
        window.press("2")
        window.wait_for_status("listening")
        window.press("s")
        window.wait_for(lambda shot: shot.sum() == 0)
        window.press("h")
        window.wait_for(lambda shot: (shot[:, :400].sum(axis=(1, 2)) > 0).sum() > 120)
        window.press("h")
        window.wait_for(lambda shot: shot.sum() == 0)
        window.press("s", "n")
        window.ask("idle off\nstate idle\nemotion neutral")
        pip, nova = still("", "--face", "pip"), still()
        window.wait_for(lambda shot: nearer(shot, pip, nova))


def test_the_face_follows_the_pointer():
    left, right = still("0 look -100 0\n0 turn -45 0"), still("0 look 100 0\n0 turn 45 0")
    with Window(*SMALL) as window:
        window.ask("idle off")
        for x, wanted, other in ((10, left, right), (950, right, left)):
            xdotool("mousemove", "--window", window.id, x, 360)
            window.wait_for(lambda shot, wanted=wanted, other=other: nearer(shot, wanted, other))


def test_pressing_the_button_is_a_touch():
    rest, touched = still(), still("0 touch -20 30")
    with Window(*SMALL) as window:
        window.ask("idle off")
        window.press("g")
        xdotool("mousemove", "--window", window.id, 480 - 96, 360 + 108, "mousedown", 1)
        try:
            window.wait_for(lambda shot: nearer(shot, touched, rest))
        finally:
            xdotool("mouseup", 1)
        window.wait_for(lambda shot: nearer(shot, rest, touched))
        assert "phase=holding" in window.ask("status")


def test_a_timer_runs_on_through_a_resize():
    with Window("--particles", 3000, "--script", script("0 events on\n0 timer 4")) as window:
        xdotool("windowsize", window.id, 300, 500)
        wait_until(lambda: window.process.stdout.readline() == b"event timer-ended\n")


def test_a_resized_window_gets_its_own_pixels_and_keeps_its_mood():
    wanted = still("0 palette #00ff00\n0 face pip", "--size", "300x500")
    with Window() as window:
        for line in ("idle off", "palette #00ff00", "face pip"):
            assert window.ask(line) == "ok"
        xdotool("windowsize", window.id, 300, 500)
        window.wait_for(lambda shot: shot.shape == wanted.shape and likeness(shot, wanted) > 0.97)
        window.wait_for(lambda shot: shot[..., 1].sum() > 1.5 * shot[..., 0].sum())


def test_a_script_loops_until_a_key_takes_over():
    with Window(*SMALL, "--script", script("0 emotion sad"), "--loop", 100) as window:
        assert window.ask("emotion angry") == "ok"
        window.wait_for_status("sad")
        window.press("Right")
        window.wait_for_status("happy")
        assert all("happy" in window.ask("status") for _ in range(10))
        window.press("r")
        window.wait_for_status("sad")


def test_a_key_that_cuts_the_show_short_leaves_the_face_at_rest():
    show = script("0 idle off\n0 state speaking\n0 emotion crying\n0 viseme oculus aa", "show.script")
    rest = still()
    with Window(*SMALL, "--script", show, "--loop", 60000) as window:
        window.wait_for_status("crying")
        window.press("b")
        window.wait_for_status("emotion=neutral state=idle")
        window.wait_for(lambda shot: likeness(shot, rest) > 0.97 and opening(shot) < 0.2)


def test_a_resized_window_stays_asleep():
    with Window() as window:
        window.ask("sleep")
        window.wait_for_status("asleep")
        xdotool("windowsize", window.id, 300, 500)
        assert all("asleep" in window.ask("status") for _ in range(30))


def test_the_next_face_key_comes_round_to_your_own():
    logo = SOURCE / "tests/compat/1.0/logo.face"
    own, sage = still("", "--face", logo), still("", "--face", "sage")
    with Window(*SMALL, "--face", logo) as window:
        window.ask("idle off")
        window.press(*"n" * (window.ask("list faces").split().index("sage")))
        window.wait_for(lambda shot: likeness(shot, sage) > 0.95)
        window.press(*"n" * len(window.ask("list faces").split("sage")[1].split()), "n")
        window.wait_for(lambda shot: likeness(shot, own) > 0.95)


def test_make_run_opens_the_demo():
    Path("swarmface").symlink_to(FAST)
    with Window(command=(SOURCE / "scripts/demo", ".")) as window:
        window.wait_for(lambda shot: shot.sum() > 1_000_000)


@pytest.fixture
def sound_card(speech, monkeypatch):
    """SDL's disk driver: the loudspeaker is one file, and the microphone another, of over 100 s."""
    Path("room.pcm").write_bytes(Path("speech.pcm").read_bytes() * 50)
    subprocess.run("ffmpeg -v error -f s16le -ar 16000 -i room.pcm room.wav".split(), check=True)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", "played.pcm")
    monkeypatch.setenv("SDL_DISKAUDIOFILEIN", "room.pcm")


def wait_for_mouth(window, is_open):
    window.wait_for(lambda shot: shot.any() and (opening(shot) > 0.4 if is_open else opening(shot) < 0.2))


def wait_until_played():
    start = Path("speech.pcm").read_bytes()[:32000]
    wait_until(lambda: Path("played.pcm").exists() and start in Path("played.pcm").read_bytes())


def test_say_is_heard_and_seen_until_hush(sound_card):
    with Window(*SMALL, "--script", script("0 idle off")) as window:
        assert window.ask("say room.wav") == "ok"
        wait_for_mouth(window, is_open=True)
        wait_until_played()
        assert window.ask("hush") == "ok"
        heard = Path("played.pcm").stat().st_size + 16000
        wait_until(lambda: Path("played.pcm").stat().st_size > heard + 32000)
        assert not any(Path("played.pcm").read_bytes()[heard:])
        wait_for_mouth(window, is_open=False)


def test_sound_from_a_named_pipe_in_odd_chunks(sound_card):
    os.mkfifo("pipe")
    with Window(*SMALL, "--script", script("0 idle off"), "--pcm", "pipe") as window:
        assert window.ask("blink") == "ok", "the window runs before there is a writer"
        with subprocess.Popen("dd if=room.pcm of=pipe bs=33333 status=none".split()) as writer:
            try:
                wait_for_mouth(window, is_open=True)
                wait_until_played()
            finally:
                writer.kill()


def test_the_microphone_moves_the_mouth(sound_card):
    with Window(*SMALL, "--script", script("0 idle off"), "--microphone") as window:
        wait_for_mouth(window, is_open=True)


def test_no_sound_device_leaves_the_lips_moving(sound_card, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert "cannot open the microphone" in swarmface("play", "--microphone", status=1)
    with Window(*SMALL, "--script", script("0 idle off\n0 say room.wav")) as window:
        wait_for_mouth(window, is_open=True)


def test_each_writer_of_a_named_pipe_is_heard_with_its_own_header(sound_card):
    os.mkfifo("pipe")
    with Window(*SMALL, "--pcm", "pipe", "--rate", 8000):
        for _ in range(2):
            Path("pipe").write_bytes(Path("speech.wav").read_bytes())
        start = Path("speech.pcm").read_bytes()[8000:12000]
        wait_until(lambda: Path("played.pcm").exists() and Path("played.pcm").read_bytes().count(start) == 2)


def test_speak_plays_a_sound_that_is_still_coming(sound_card):
    """The engine gives its first second, and then waits until hush ends it."""
    engine = "sh -c 'echo $$ > engine.pid; head -c 33000 speech.wav; exec sleep 600'"
    with Window(*SMALL, "--speech-command", engine) as window:
        assert window.ask("speak Hello") == "ok"
        wait_until_played()
        assert window.ask("hush") == "ok"
        assert not Path("/proc", Path("engine.pid").read_text().strip()).exists()


def test_events_follow_what_is_heard(sound_card):
    with Window(*SMALL) as window:
        assert (window.ask("events on"), window.ask("say speech.wav")) == ("ok", "ok")
        assert window.process.stdout.readline() == b"event speech-started\n"
        assert window.process.stdout.readline() == b"event speech-ended\n"


def test_commands_from_one_writer_after_another_with_nobody_reading_the_answers():
    os.mkfifo("pipe")
    with Window(*SMALL, stdin=os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as window:
        window.process.stdout.close()
        for line, is_lit in (("sleep", False), ("wake\n", True), ("sleep", False)):
            Path("pipe").write_text(line)
            window.wait_for(lambda shot, is_lit=is_lit: shot.any() == is_lit)


def particles(window):
    return int(window.ask("status").split("particles=")[1].split()[0])


def test_a_large_window_gets_more_particles_unless_told():
    slow = (FAST, "play", "--fps", 2)  # so that any computer has time for them
    for options, count in (((), 108_000), (("--particles", 5000), 5000), (SMALL, 12_000)):
        with Window(*options, command=slow) as window:
            assert particles(window) == count
