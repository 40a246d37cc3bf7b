"""Against a stand-in for linux-voice-assistant, on the WebSocket library that it uses itself."""

import asyncio
import contextlib
import json
import queue
import socket
import threading

import pytest
import websockets
from running import PATIENCE, SMALL, Service, free_port, wait_until


@contextlib.contextmanager
def assistant(port, **snapshot):
    """Gives a function that sends an event, or a bare string."""
    outbox = queue.Queue()

    def send(event, **data):
        outbox.put(json.dumps({"event": event} | ({"data": data} if data else {})) if event.isidentifier() else event)

    async def serve():
        done = asyncio.Event()

        async def talk(link):
            await asyncio.wait_for(await link.ping(), PATIENCE)
            while message := await asyncio.to_thread(outbox.get):
                await link.send(message)
            done.set()

        async with websockets.serve(talk, "127.0.0.1", port):
            await asyncio.wait_for(done.wait(), 5 * PATIENCE)

    send("snapshot", **{"muted": False, "volume": 0.8, "ha_connected": True, "last_tts_text": None} | snapshot)
    thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
    thread.start()
    try:
        yield send
    finally:
        outbox.put(None)
        thread.join(PATIENCE)


@pytest.fixture
def following():
    with assistant(port := free_port()) as send, Service(*SMALL, "--follow", f"ws://127.0.0.1:{port}") as service:
        wait_until(lambda: "connected" in service.log())
        service.reaches(sign="none")
        yield service, send


def settle(service, send):
    """Returns once all that was sent has been acted on."""
    for is_muted, state in ((True, "muted"), (False, "idle")):
        send("muted", muted=is_muted)
        service.reaches(state=state)


def test_a_conversation(following):
    service, send = following
    service.command("sleep\nidle off")
    send("wake_word_detected")
    send("listening")
    service.reaches(state="listening", phase="holding")

    def caption_pixels():
        return (service.frame()[-20:].min(axis=2) > 200).sum()

    bare = caption_pixels()
    send("stt_text", text="What is the weather like?")
    send("thinking")
    service.reaches(state="thinking")
    wait_until(lambda: caption_pixels() > bare + 30)
    send("tts_text", text="😔 It will rain. " + "It goes on and on, é. " * 200)
    send("tts_speaking")
    service.reaches(state="speaking", emotion="sad", busy=True)
    send("tts_finished")
    send("idle")
    service.reaches(state="idle", busy=False)
    send("pipeline_error", reason="intent-failed")
    service.reaches(state="error")


def test_timers_and_volume(following):
    service, send = following
    send("timer_ticking", id="a", name="Tea", total_seconds=3000, seconds_left=3000)
    service.reaches(sign="timer")
    for event in "listening thinking tts_speaking tts_finished idle".split():
        send(event)
    settle(service, send)
    send("idle")
    send("volume_changed", volume=0.6)
    service.reaches(sign="level")
    service.reaches(sign="timer")
    send("timer_ticking", id="b", name=None, total_seconds=1, seconds_left=1)
    service.reaches(timer_ended=1)
    send("timer_ringing", id="b", name=None, total_seconds=1, seconds_left=0)
    send("idle")
    send("volume_changed", volume=0.5)
    service.reaches(sign="level")
    service.reaches(sign="timer")
    send("idle")  # all that a cancelled timer sends
    service.reaches(sign="none")
    send("timer_ticking", id="c", name="Eggs", total_seconds=3000, seconds_left=3000)
    service.reaches(sign="timer")
    send("timer_updated", id="c", name="Eggs", total_seconds=3000, seconds_left=0)
    service.reaches(sign="none")


def test_nonsense_is_passed_over(following):
    service, send = following
    for text in ("not json", "[1]", '{"event": 3}', '{"event": "stt_text", "data": 7}', "[" * 5000):
        send(text)
    send("timer_ticking", id=1, name=2, seconds_left=1e300)
    send("volume_changed", volume=-1e300)
    send("something_new")
    send("tts_finished")
    settle(service, send)


def test_it_shows_when_the_assistant_is_away_and_comes_back():
    with Service(*SMALL, "--follow", f"ws://127.0.0.1:{(port := free_port())}") as service:
        service.reaches(sign="icon")
        with socket.create_server(("127.0.0.1", port)) as impostor, impostor.accept()[0] as connection:
            connection.sendall(b"HTTP/1.1 404 Not Found\r\n\r\n")
            wait_until(lambda: "does not answer as a WebSocket" in service.log())
        with assistant(port, muted=True) as send:
            service.reaches(sign="none", state="muted")
            send("disconnected")
            service.reaches(sign="icon")
            send("zeroconf", status="connected")
            send("listening")
            service.reaches(sign="none", state="listening")
        service.reaches(sign="icon", state="muted")
