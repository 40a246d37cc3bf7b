"""Starts the service as a user does, on a free port of 127.0.0.1, and talks to it with other people's clients."""

import atexit
import contextlib
import http.client
import io
import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import websocket
from PIL import Image

CHECKED = os.environ["SWARMFACE_CHECKED"]
FAST = os.environ["SWARMFACE"]
SOURCE = Path(os.environ["SWARM_SOURCE_DIR"])
PATIENCE = 120  # seconds; it only ends a failing test
SMALL = ("--size", "160x120", "--particles", 2000)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def free_port():
    """Nothing listens there. It stays bound, so that only a server that asks for it by number can get it."""
    holder = socket.socket()
    atexit.register(holder.close)
    holder.bind(("127.0.0.1", 0))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return holder.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def refusal(*options, status, **environment):
    """What the service says when it will not start."""
    done = subprocess.run(
        [CHECKED, "serve", "--listen", "127.0.0.1:0", *map(str, options)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        env=os.environ | environment,
    )
    assert done.returncode == status, done.stderr
    return done.stderr


@contextlib.contextmanager
def started(*command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Service:
    """Leaving its `with` stops it, and checks that it ended cleanly: so the sanitisers found nothing."""

    def __init__(self, *options, program=CHECKED, **environment):
        self.errors = tempfile.NamedTemporaryFile()
        command = [program, "serve", "--listen", "127.0.0.1:0", *map(str, options)]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self.errors, text=True, env=os.environ | environment
        )
        greeting = self.process.stdout.readline()
        assert greeting.startswith("listening on "), self.log()
        self.url = greeting.split()[-1]
        self.host, self.port = urlsplit(self.url).hostname, urlsplit(self.url).port

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process.returncode is None:
            self.process.terminate()
            assert self.process.wait(PATIENCE) == 0, self.log()

    def log(self):
        return Path(self.errors.name).read_text(errors="replace")

    def connect(self):
        return http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)

    def ask(self, path, body=None, method=None, **headers):
        """Returns the response, with its bytes as `body`."""
        with contextlib.closing(self.connect()) as connection:
            with contextlib.suppress(BrokenPipeError, ConnectionResetError):
                named = {name.replace("_", "-"): value for name, value in headers.items()}
                connection.request(method or ("GET" if body is None else "POST"), path, body, named)
            response = connection.getresponse()
            response.body = response.read()
            return response

    def command(self, lines):
        response = self.ask("/command", lines.encode())
        assert response.status == 200, response.body
        return response.body.decode().removesuffix("\n")

    def status(self):
        return json.loads(self.ask("/status").body)

    def reaches(self, **wanted):
        wait_until(lambda: wanted.items() <= self.status().items())

    def passes_frames(self, count):
        last = self.status()["frames"] + count
        wait_until(lambda: self.status()["frames"] >= last)

    def frame(self):
        return np.asarray(Image.open(io.BytesIO(self.ask("/frame.png").body))).astype(int)

    def live(self, path="live", **options):
        return websocket.create_connection(
            self.url.replace("http", "ws") + path, timeout=PATIENCE, http_no_proxy=["*"], **options
        )


def answer(link, line):
    link.send(line)
    return link.recv()


def likeness(first, second):
    """Of two pictures' shapes, without the single particles: 1 is the same."""
    cells = [
        np.asarray(Image.fromarray(each[..., :3].astype(np.uint8)).convert("F").resize((20, 15), Image.BOX)).ravel()
        for each in (first, second)
    ]
    return np.corrcoef(*cells)[0, 1] if min(each.std() for each in cells) > 0 else 0
