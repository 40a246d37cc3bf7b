"""An output file appears whole or not at all."""

import os
import resource
import signal
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from program import CHECKED, FAST, swarmface, wait_until

KINDS = {"png": ("--at", 100), "gif": ("--duration", 400), "mp4": ("--duration", 400)}
LONG = {"png": ("--at", 86_400_000), "gif": ("--duration", 100_000), "mp4": ("--duration", 3_600_000)}


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_disk_leaves_the_old_file(kind):
    Path(f"a.{kind}").write_text("old")

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    said = swarmface("render", *KINDS[kind], "-o", f"a.{kind}", status=1, preexec_fn=limit_files)
    assert f"swarmface: a.{kind}: " in said and ("too large" in said or "size limit" in said)
    assert folder() == {f"a.{kind}": b"old"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_full_device_is_named(kind):
    Path(f"a.{kind}").symlink_to("/dev/full")
    assert "No space left" in swarmface("render", *KINDS[kind], "-o", f"a.{kind}", status=1)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_long_work_shows_progress_and_an_interrupt_leaves_the_old_file(kind, interrupt):
    Path(f"a.{kind}").write_text("old")
    command = [CHECKED, "render", "--size", "1280x720", *map(str, LONG[kind]), "-o", f"a.{kind}"]

    def heed_interrupts():  # a shell makes its background jobs ignore them
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=heed_interrupts) as running:
        progress = running.stderr.readline()
        wait_until(lambda: len(folder()) == 2)
        running.send_signal(interrupt)
        assert running.wait() == -interrupt
    assert progress.startswith(f"a.{kind}: ") and "%" in progress
    assert folder() == {f"a.{kind}": b"old"}


def test_a_place_that_cannot_be_written_is_refused_before_the_work():
    Path("folder.png").mkdir()
    assert "it is a folder" in swarmface("render", *LONG["png"], "-o", "folder.png", status=1)
    assert "gone/a.png: cannot write: No such" in swarmface("render", *LONG["png"], "-o", "gone/a.png", status=1)


def test_links_and_permissions_survive():
    Path("real").write_text("old")
    Path("real").chmod(0o640)
    Path("a.png").symlink_to("real")
    swarmface("render", "-o", "a.png")
    assert Path("a.png").is_symlink() and Image.open("real").size == (320, 240)
    assert os.stat("real").st_mode & 0o777 == 0o640


def test_a_full_standard_output_is_an_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run([FAST, "--help"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "No space left" in done.stderr


def test_a_closed_standard_error_spoils_nothing():
    command = [CHECKED, "render", "--script", "-", "-o", "a.png"]
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(command, input=b"0 blonk", stderr=writer).returncode == 1
    os.close(writer)
    assert folder() == {}
    subprocess.run(command, input=b"0 blink", preexec_fn=lambda: os.close(2), check=True)
    assert list(folder()) == ["a.png"] and Image.open("a.png").size == (320, 240)


def test_a_reader_that_leaves_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([FAST, "--help"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (-signal.SIGPIPE, b"")
