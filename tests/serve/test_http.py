import contextlib
import os
import socket
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from running import FAST, SMALL, Service, likeness, wait_until


def test_each_line_gets_its_answer(service):
    answers = service.command("\ufeffEmotion happy 80\r\n\r\n# a comment\rstate thinking\nemotion hapy\npalette 'Ice'")
    assert answers.split("\n") == ["ok", "ok", 'error: unknown emotion "hapy"; did you mean "happy"?', "ok"]
    assert service.command("brightness 40\nface pip\nshow Tea #1") == "ok\nok\nok"
    service.reaches(emotion="happy", emotion_amount=80, state="thinking", palette="ice", brightness=40)
    service.reaches(face="pip", sign="text", message="Tea #1", width=160, height=120)
    assert service.command("") == ""
    assert "\ufffd" in service.ask("/command", b"emotion \xff\xfe").body.decode()


def test_a_long_batch_is_answered_in_order(service):
    answers = service.command("face pip\nface nova\nlist states\nnonsense\n" * 250).split("\n")
    assert len(answers) == 1000 and answers == answers[:4] * 250
    assert answers[2].startswith("ok idle") and answers[3].startswith("error: unknown command")


def test_text_may_be_longer_than_a_line(service):
    assert service.command("reply 😔 " + "so sad " * 200) == "ok"
    service.reaches(emotion="sad", busy=True)
    assert service.command("hush\ncaption " + "x" * 2000) == "ok\nok"
    for line in ("caption " + "x" * 2001, "speak " + "x" * 2001, "show " + "x" * 256, "emotion " + "x" * 300):
        assert "too long" in service.command(line) or "longer" in service.command(line)


def test_one_connection_serves_chunked_and_pipelined_requests(service):
    with contextlib.closing(service.connect()) as connection:
        for _ in range(2):
            connection.request("POST", "/command", iter([b"emotion ", b"sad\n"]))
            assert connection.getresponse().read() == b"ok\n"
    request = b"POST /command HTTP/1.1\r\nHost: localhost\r\nContent-Length: 3\r\n%s\r\nnod"
    with socket.create_connection((service.host, service.port)) as raw:
        raw.sendall(request % b"" + request % b"Connection: close\r\n")
        assert raw.makefile("rb").read().count(b"\r\n\r\nok\n") == 2


def test_the_frame_is_the_face(service):
    subprocess.run([FAST, "render", *map(str, SMALL), "--at", "500", "-o", "rendered.png"], check=True)
    service.command("idle off")
    wait_until(lambda: likeness(service.frame(), np.asarray(Image.open("rendered.png"))) > 0.9)
    assert service.frame().shape == (120, 160, 3)
    service.command("sleep")
    wait_until(lambda: service.frame().max() == 0)


def test_a_clear_frame_has_alpha():
    with Service(*SMALL, "--background", "clear") as service:
        alpha = service.frame()[..., 3]
        assert alpha[0, 0] == 0 and alpha.max() > 200


def test_any_sound_file_is_spoken(service, speech):
    subprocess.run("ffmpeg -v error -i speech.wav speech.mp3".split(), check=True)
    assert service.ask("/say", Path("speech.mp3").read_bytes()).body == b"ok\n"
    wait_until(lambda: service.status()["mouth_open"] > 10)
    service.reaches(busy=False, speech_ended=1)


def test_events_stream_until_the_client_leaves(service):
    with contextlib.closing(service.connect()) as connection:
        connection.request("GET", "/events")
        stream = connection.getresponse()
        assert stream.getheader("Content-Type") == "text/event-stream"
        assert service.command("events off").startswith("error: events come on the WebSocket")
        service.command("timer 1")
        assert next(line for line in stream if line.startswith(b"data")) == b"data: timer-ended\n"
        service.reaches(clients=2)
    service.reaches(clients=1)


def test_it_stops_cleanly_with_clients_connected():
    with Service(*SMALL) as service:
        link, watcher, connection = service.live(), service.live("watch"), service.connect()
        watcher.send_binary(b"1")
        connection.request("GET", "/events")
        stream = connection.getresponse()
        assert stream.status == 200 and link.connected


def test_bad_requests_are_told_why(service):
    for path, body, headers, status, cause in [
        ("/nowhere", None, {}, 404, "no such address"),
        ("/../../etc/passwd", None, {}, 404, "no such address"),
        ("/command", None, {}, 405, "takes POST"),
        ("/live", None, {}, 400, "is a WebSocket"),
        ("/command", "nod".encode("utf-16"), {}, 400, "zero bytes"),
        ("/command", b"nod\n" * 1001, {}, 413, "limit of 1000"),
        ("/command", b"#" * 65537, {}, 413, "limit of 64 KiB"),
        ("/command", iter([b"#" * 40000] * 2), {}, 413, "limit of 64 KiB"),
        ("/say", b"", {"Content_Length": str(2**25 + 1)}, 413, "limit of 32768 KiB"),
        ("/say", b"", {}, 400, "error: "),
        ("/say", b"not a sound at all", {}, 400, "error: "),
        ("/say", b"--x", {"Content_Type": "multipart/form-data; boundary=x"}, 415, "--data-binary"),
        ("/pcm?rate=5", b"..", {}, 400, "8000 to 48000"),
        ("/pcm?channels=2", b"..", {}, 400, "whole 16-bit samples"),
        ("/pcm?rate=8000", bytes(16000 * 121), {}, 429, "120 seconds"),
    ]:
        response = service.ask(path, body, **headers)
        assert (path, response.status) == (path, status) and cause in response.body.decode()
    service.reaches(busy=False, clients=1)


def test_uploads_share_a_limit(service):
    stalled = [service.connect() for _ in range(2)]
    for connection in stalled:
        connection.request("POST", "/say", bytes(2**25 - 60000), {"Content-Length": str(2**25)})
    wait_until(lambda: service.ask("/pcm", bytes(120001)).status == 503)
    assert service.command("nod") == "ok"


@pytest.mark.parametrize("has_folder", [False, True])
def test_clients_name_files_only_in_the_folder(speech, has_folder):
    os.mkdir("shared")
    Path("shared/inside.wav").write_bytes(Path("speech.wav").read_bytes())
    os.symlink("../speech.wav", "shared/link.wav")
    with Service(*SMALL, *(["--folder", "shared"] if has_folder else [])) as service:
        assert (service.command("say inside.wav") == "ok") == has_folder
        for name in ("speech.wav", "../speech.wav", "link.wav", Path("speech.wav").resolve(), "~/speech.wav"):
            for line in (f"say {name}", f"face {name}", f"say inside.wav {name}"):
                assert "folder" in service.command(line)
        assert service.command("hush\nquit") == "ok\nerror: a client cannot end the program"
        service.command("queue quit\nqueue say ../speech.wav")
        wait_until(lambda: "cannot end the program" in service.log() and "folder" in service.log())
        playlist = f"ffconcat version 1.0\nfile {Path('speech.wav').resolve()}\n"
        assert service.ask("/say", playlist.encode()).status == 400


def test_the_speech_command_gets_words_as_text_and_no_secret(speech):
    Path("engine").write_text("#!/bin/sh\nenv >environment; cat >words; cat speech.wav\n")
    os.chmod("engine", 0o755)
    secrets = {"SWARMFACE_TOKEN": "secret-token", "SWARMFACE_MQTT_PASSWORD": "secret-password"}
    with Service(*SMALL, "--speech-command", "./engine", **secrets) as service:
        words = "$(touch made); touch made " + "and so on " * 40
        assert service.ask("/command?token=secret-token", f"speak {words}".encode()).body == b"ok\n"
        wait_until(lambda: Path("words").exists() and Path("words").read_text().strip() == words.strip())
    assert "secret-" not in Path("environment").read_text() and not Path("made").exists()
