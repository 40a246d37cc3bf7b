"""A client for `swarmface serve`. It needs only the standard library.

>>> face = Face()
>>> face.emotion("happy")
>>> face.speak("Hello there!")
>>> face.wait()
"""

import contextlib
import http.client
import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict
from urllib.parse import urlsplit

__all__ = ["Events", "Face", "FaceError", "Status"]

DEFAULT_URL = "http://127.0.0.1:7927"
POLL_SECONDS = 0.05


class FaceError(Exception):
    """The service refused something, or could not be reached. The message says why."""


class Status(TypedDict):
    phase: str
    emotion: str
    emotion_amount: int
    state: str
    sign: str
    message: str
    face: str
    palette: str
    brightness: int
    speaking: bool
    busy: bool
    gaze_x: int
    gaze_y: int
    turn: int
    nod: int
    tilt: int
    mouth_open: int
    formed: int
    speech_started: int
    speech_ended: int
    timer_ended: int
    face_released: int
    width: int
    height: int
    frames: int
    clients: int
    sound_waiting_ms: int


class Events:
    """The names of events, such as "speech-ended", from when it was made until it is closed or the service stops."""

    def __init__(self, connection: http.client.HTTPConnection, response: http.client.HTTPResponse) -> None:
        self._connection, self._response = connection, response

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        with contextlib.suppress(http.client.IncompleteRead, ConnectionError):
            for line in self._response:
                if line.startswith(b"data: "):
                    return line.removeprefix(b"data: ").strip().decode()
        raise StopIteration

    def __enter__(self) -> "Events":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._response.close()
        self._connection.close()


class Face:
    """One service. Each call makes its own connection, so several threads may share a Face.

    The address and the token default to $SWARMFACE_URL and $SWARMFACE_TOKEN. `timeout` is in seconds.
    """

    def __init__(self, url: str | None = None, token: str | None = None, timeout: float = 30) -> None:
        self.url = url or os.environ.get("SWARMFACE_URL") or DEFAULT_URL
        self.timeout = timeout
        self._address = urlsplit(self.url)
        if self._address.scheme not in ("http", "https") or not self._address.hostname:
            raise FaceError(f"the address should look like {DEFAULT_URL}, not {self.url!r}")
        token = (token or os.environ.get("SWARMFACE_TOKEN") or "").strip()
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    def command(self, line: str) -> str:
        """Runs one command, and returns what follows its "ok". Line breaks become spaces, so text stays text."""
        answer = self._request("/command", " ".join(line.splitlines()).encode()).decode().strip()
        if answer.startswith("error: "):
            raise FaceError(answer.removeprefix("error: "))
        return answer.removeprefix("ok").strip()

    def emotion(self, name: str, amount: int = 100) -> None:
        self.command(f"emotion {name} {amount}")

    def state(self, name: str) -> None:
        """idle, listening, thinking, speaking, error or muted."""
        self.command(f"state {name}")

    def show(self, text: str) -> None:
        """The particles write it. Empty text hides the sign."""
        self.command(f"show {text}" if text.strip() else "hide")

    def caption(self, text: str = "") -> None:
        self.command(f"caption {text}")

    def reply(self, text: str) -> None:
        """Acts a language model's reply: emoji and [tags] set emotions, and the rest is the caption."""
        self.command(f"reply {text}")

    def speak(self, text: str) -> None:
        """Acts a reply and says it in the service's own voice, after what is being said."""
        self.command(f"speak {text}")

    def say(self, sound: bytes | str | os.PathLike[str]) -> None:
        """Cuts off what is being said, and plays a sound file, given as its bytes or its path on this computer."""
        self._request("/say", sound if isinstance(sound, bytes) else Path(sound).read_bytes())

    def feed(self, pcm: bytes, rate: int = 16000, channels: int = 1) -> None:
        """Plays whole 16-bit little-endian samples, after those that were fed before."""
        self._request(f"/pcm?rate={rate:d}&channels={channels:d}", pcm)

    def hush(self) -> None:
        self.command("hush")

    def wait(self) -> None:
        """Returns once all sound has been played, and any reply has been acted."""
        while self.status()["busy"]:
            time.sleep(POLL_SECONDS)

    def names(self, kind: str) -> list[str]:
        """Of the emotions, states, palettes, faces or icons."""
        return self.command(f"list {kind}").split()

    def status(self) -> Status:
        status: Status = json.loads(self._request("/status"))
        return status

    def frame(self) -> bytes:
        """The present frame, as a PNG file."""
        return self._request("/frame.png")

    def events(self) -> Events:
        connection = self._connect()
        with self._reaching():
            response = self._ask(connection, "/events", None)
        if connection.sock:
            connection.sock.settimeout(None)
        return Events(connection, response)

    def _connect(self) -> http.client.HTTPConnection:
        kind = http.client.HTTPSConnection if self._address.scheme == "https" else http.client.HTTPConnection
        return kind(self._address.netloc, timeout=self.timeout)

    @contextlib.contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (OSError, http.client.HTTPException) as error:
            raise FaceError(f"cannot reach swarmface serve at {self.url}: {error}") from error

    def _ask(self, connection: http.client.HTTPConnection, path: str, body: bytes | None) -> http.client.HTTPResponse:
        # A refusal may come, and the connection close, before a large body has all been sent.
        with contextlib.suppress(BrokenPipeError, ConnectionResetError):
            method = "GET" if body is None else "POST"
            connection.request(method, self._address.path.rstrip("/") + path, body, self._headers)
        response = connection.getresponse()
        if response.status != http.HTTPStatus.OK:
            with contextlib.closing(connection):
                raise FaceError(response.read().decode(errors="replace").removeprefix("error: ").strip())
        return response

    def _request(self, path: str, body: bytes | None = None) -> bytes:
        with self._reaching(), contextlib.closing(self._connect()) as connection:
            return self._ask(connection, path, body).read()
