import contextlib
import io
import json
import select
import socket
import struct
import threading

import numpy as np
import pytest
import websocket
from PIL import Image
from running import PATIENCE, SMALL, Service, answer, likeness, wait_until
from websocket import ABNF


def test_each_client_has_its_own_answers_and_events(service):
    eager, quiet = service.live(), service.live()
    assert answer(eager, "Events ON # please") == "ok"
    assert answer(quiet, "events off") == "ok"
    assert answer(quiet, "queue events off") == "error: events cannot be queued"
    assert answer(quiet, "events maybe").startswith("error: usage")
    quiet.send("timer 1\n\nlist states")
    assert [quiet.recv(), quiet.recv()[:7]] == ["ok", "ok idle"]
    assert eager.recv() == "event timer-ended"
    assert answer(quiet, "nod") == "ok"
    assert "zero byte" in answer(quiet, "nod\0nod")


def test_pcm_cut_anywhere_is_played_whole_with_commands_in_their_place(service, speech):
    speaker, listener = service.live("live?rate=16000&channels=1"), service.live("hear")
    assert answer(listener, "events off") == answer(speaker, "events on") == "ok"
    speaker.send_binary(speech[:40001])
    for start in range(40001, len(speech), 3333):
        speaker.send_binary(speech[start : start + 3333])
    speaker.send("queue emotion happy")
    heard = b""
    while not heard.endswith(speech[-4000:]):
        assert json.loads(listener.recv()).items() >= {"rate": 16000, "channels": 1}.items()
        heard += listener.recv()
    assert heard.replace(b"\0", b"") == speech.replace(b"\0", b"")
    assert {speaker.recv(), speaker.recv()} == {"ok", "event speech-started"}
    service.reaches(emotion="happy", busy=False)


def test_sound_past_the_limit_is_refused_until_there_is_room(service):
    link = service.live("live?rate=8000")
    for _ in range(3):
        link.send_binary(bytes(16000 * 60))
    assert link.recv() == "event sound-refused"
    assert service.status()["sound_waiting_ms"] <= 120_000
    assert answer(link, "hush") == "ok"
    link.send_binary(bytes(16000 * 60))
    assert answer(link, "nod") == "ok"


def test_a_huge_message_closes_only_its_own_socket(service):
    link, other = service.live(), service.live()
    link.send_binary(bytes(2**20 + 1))
    opcode, reason = link.recv_data()
    assert (opcode, reason[:2]) == (ABNF.OPCODE_CLOSE, struct.pack("!H", 1009))
    assert answer(other, "nod") == "ok"


def test_what_a_client_sent_just_before_it_left_is_done(service):
    link = service.live()
    link.sock.sendall(b"".join(ABNF.create_frame(line, ABNF.OPCODE_TEXT).format() for line in ("nod", "emotion sad")))
    link.sock.close()
    service.reaches(emotion="sad", clients=1)


def test_clients_that_never_read_or_vanish_stall_nobody(service):
    deaf, vanishing, healthy = service.live(), service.live("watch"), service.live()
    flood = ABNF.create_frame("help\n" * 1000, ABNF.OPCODE_TEXT).format() * 20

    def send_for_ever():
        with contextlib.suppress(OSError):
            while True:
                deaf.sock.sendall(flood)

    sender = threading.Thread(target=send_for_ever)
    sender.start()
    with socket.create_connection((service.host, service.port)) as unfinished:
        unfinished.sendall(b"POST /command HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nnod")
        vanishing.send_binary(b"1")
        vanishing.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        vanishing.sock.close()
        for _ in range(10):
            assert answer(healthy, "blink") == "ok"
            service.passes_frames(3)
    deaf.sock.shutdown(socket.SHUT_RDWR)
    sender.join()
    deaf.sock.close()
    service.reaches(clients=2)


def test_the_client_past_the_limit_is_refused_until_one_leaves(service):
    links = [service.live() for _ in range(64)]
    assert [answer(link, "blink") for link in links] == ["ok"] * 64
    with pytest.raises(websocket.WebSocketBadStatusException, match="503"):
        service.live()
    assert b"64 clients" in service.ask("/status").body
    links.pop().close()
    wait_until(lambda: service.ask("/status").status == 200)


def test_idle_connections_are_limited_and_closed_in_the_end(service):
    with contextlib.ExitStack() as stack:
        address = (service.host, service.port)
        *idle, extra = (stack.enter_context(socket.create_connection(address, PATIENCE)) for _ in range(129))
        assert extra.recv(1) == b""
        assert select.select(idle, [], [], 0)[0] == []
        assert [connection.recv(1) for connection in idle] == [b""] * 128

        def is_served():
            """A client may see its connection closed a moment before the service stops counting it."""
            with contextlib.suppress(ConnectionError):
                return service.command("nod") == "ok"

        assert wait_until(is_served)


@pytest.mark.parametrize("background, kind", [("#102030", "JPEG"), ("clear", "PNG")])
def test_a_watcher_gets_one_picture_for_each_that_it_asks_for(background, kind):
    with Service(*SMALL, "--background", background) as service:
        link = service.live("watch")
        assert json.loads(link.recv())["background"] == background.replace("clear", "transparent")
        service.command("idle off")
        link.send_binary(b"1")
        picture = Image.open(io.BytesIO(link.recv()))
        assert picture.format == kind and likeness(np.asarray(picture), service.frame()) > 0.7
        service.passes_frames(5)
        assert answer(link, "touch 0 0") == "ok"
