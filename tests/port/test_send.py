"""swarmface send, over a pseudo-terminal with a bad cable, to the demo firmware running on the host."""

import os
import random
import select
import subprocess
import tty
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

SWARMFACE = os.environ["SWARMFACE_CHECKED"]
FIRMWARE = Path(os.environ["SWARM_BUILD_DIR"], "tests/port/port_firmware")


def unchanged(line):
    return line


class Board:
    def __init__(self, folder):
        self.kept = folder / "kept.face"
        self.process = subprocess.Popen([FIRMWARE, self.kept], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        assert b"built-in face" in self.process.stdout.readline()

    def send(self, *words, outward=unchanged, inward=unchanged):
        """Runs the program. Each line passes through one of the two functions; None pulls the cable out."""
        cable, port = os.openpty()
        tty.setraw(port)
        command = [SWARMFACE, "send", os.ttyname(port), *map(str, words)]
        sender = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, errors="replace")
        board_out = self.process.stdout.fileno()
        routes = {cable: (outward, self.process.stdin.fileno()), board_out: (inward, cable)}
        self.relay(routes, sender)
        os.close(cable)
        os.close(port)
        out, err = sender.communicate()
        return sender.returncode, out, err

    @staticmethod
    def relay(routes, *senders):
        waiting = dict.fromkeys(routes, b"")
        while any(sender.poll() is None for sender in senders):
            for source in select.select(list(routes), [], [], 0.02)[0]:
                *lines, waiting[source] = (waiting[source] + os.read(source, 4096)).split(b"\n")
                change, destination = routes[source]
                for line in lines:
                    changed = change(line + b"\n")
                    if changed is None:
                        return
                    os.write(destination, changed)

    def stored_face(self):
        self.process.communicate()
        assert self.process.returncode == 0
        return self.kept.read_bytes()


@pytest.fixture
def board(tmp_path):
    board = Board(tmp_path)
    yield board
    board.process.kill()
    board.process.wait()


@pytest.fixture(scope="module")
def faces(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faces")
    for shape in ("ellipse", "rectangle"):
        picture = Image.new("L", (320, 240))
        getattr(ImageDraw.Draw(picture), shape)((80, 40, 240, 200), fill=255)
        picture.save(folder / "shape.png")
        subprocess.run([os.environ["SWARMFACE"], "bake", "shape.png", "-o", f"{shape}.face"], cwd=folder, check=True)
    return folder / "ellipse.face", folder / "rectangle.face"


def test_a_command_is_answered(board):
    assert board.send("look", -50, 20) == (0, "ok\n", "")
    status, out, _ = board.send("status")
    assert status == 0 and "fps=" in out and "free_heap=" in out
    status, out, err = board.send("emotion", "hapy")
    assert (status, out) == (1, "") and "happy" in err


def test_a_command_runs_once_on_a_board_that_restarts_and_chatters(board):
    arrived = []

    def booting(line):
        arrived.append(line)
        return b"\xff\x00half a li" if len(arrived) <= 6 else line

    def chatter(line):
        return b"\x1b[0;32mI (312) boot: okay so far\x1b[0m\r\n" + line

    assert board.send("toggle", outward=booting, inward=chatter) == (0, "ok\n", "")
    assert arrived.count(b"toggle\n") == 1
    assert "phase=flying" in board.send("status")[1]


def test_a_reply_cannot_steer_the_terminal(board):
    def escape(line):
        return line.replace(b"hello", b"\x1b[2Jhello")

    assert board.send("echo", "hello", inward=escape)[1] == "ok [2Jhello\n"


def test_a_face_survives_noise(board, faces):
    chance = random.Random(3)
    faults = []
    to_lose = {b"ok 960\r\n", b"ok stored\r\n"}

    def noisy(line):
        if not line.startswith(b"upload") or chance.random() > 0.08:
            return line
        at = chance.randrange(len(line) - 1)
        faults.append(at)
        flipped = bytes([line[at] ^ 1 << chance.randrange(8)])
        junk = chance.choice([b"", b"\n", b"\0", flipped, line[at : at + 1] * 300, line[at:] + line[: at + 1]])
        return line[:at] + junk + line[at + 1 :]

    def lossy(line):
        if line not in to_lose:
            return line
        to_lose.remove(line)
        return b"ok 1\xfe\r\n"

    assert board.send("--face", faces[0], outward=noisy, inward=lossy)[:2] == (0, "ok stored\n")
    assert len(faults) > 10 and not to_lose
    assert board.stored_face() == faces[0].read_bytes()


@pytest.mark.parametrize("cut_at", [b"upload data 96 ", b"upload data 9600 ", b"upload end"])
def test_a_pulled_cable_leaves_the_previous_face(board, faces, cut_at):
    assert board.send("--face", faces[0])[0] == 0
    status, _, err = board.send("--face", faces[1], outward=lambda line: None if line.startswith(cut_at) else line)
    assert status == 1 and "the port failed" in err
    assert board.send("face", "uploaded")[0] == 0
    assert board.stored_face() == faces[0].read_bytes()


def test_a_hopeless_line_gives_up_with_the_cause(board, faces):
    status, _, err = board.send("--face", faces[0], outward=lambda line: line.replace(b"data 192 ", b"data 193 "))
    assert status == 1 and "damaged" in err
    assert board.stored_face() == b""


def test_silence_is_explained(board):
    status, _, err = board.send("blink", outward=lambda line: b"")
    assert status == 1 and "no answer" in err


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["missing", "blink"], 1, "missing: cannot open"),
        (["plain", "blink"], 1, "plain: not a serial port"),
        (["plain", "--face", "plain"], 1, "swarmface bake"),
        (["plain", "blink\nupload erase"], 1, "one line"),
        (["plain", "echo", "x" * 300], 1, "255"),
        (["plain", " "], 2, "empty"),
        (["plain"], 2, "usage"),
        (["plain", "blink", "--face", "nova"], 2, "usage"),
    ],
)
def test_bad_input_is_refused_before_anything_is_sent(tmp_path, words, status, cause):
    (tmp_path / "plain").write_text("this is neither a port nor a face")
    result = subprocess.run([SWARMFACE, "send", *words], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == status and cause in result.stderr
    assert (tmp_path / "plain").read_text() == "this is neither a port nor a face"


def test_several_at_once_each_get_their_own_reply(board):
    cable, port = os.openpty()
    tty.setraw(port)
    commands = [[SWARMFACE, "send", os.ttyname(port), "echo", f"number{n}"] for n in range(6)]
    senders = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
    routes = {cable: (unchanged, board.process.stdin.fileno()), board.process.stdout.fileno(): (unchanged, cable)}
    board.relay(routes, *senders)
    assert [sender.communicate()[0] for sender in senders] == [f"ok number{n}\n" for n in range(6)]
