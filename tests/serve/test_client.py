"""The Python client, as pip installs it, and its example against a stand-in for an OpenAI-compatible endpoint."""

import email
import http.server
import importlib
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from running import SMALL, SOURCE, Service, free_port, started, wait_until


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pip")
    copy = shutil.copytree(SOURCE / "integrations/python", folder / "python")
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation", "--target", folder / "site"]
    subprocess.run([*pip, copy], check=True)
    return folder / "site"


@pytest.fixture
def swarmface(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    return importlib.import_module("swarmface")


def test_the_client_does_all_that_it_offers(swarmface, site, service, speech):
    assert (site / "swarmface/py.typed").exists()
    face = swarmface.Face(service.url)
    assert {key: type(value) for key, value in face.status().items()} == swarmface.Status.__annotations__
    face.emotion("happy", 70)
    face.state("speaking")
    face.show("One\nemotion angry")
    face.caption("Two")
    service.reaches(emotion="happy", emotion_amount=70, state="speaking", message="One emotion angry")
    assert "ice" in face.names("palettes") and face.frame().startswith(b"\x89PNG")
    for talk in (lambda: face.say("speech.wav"), lambda: face.feed(speech), lambda: face.speak("Ah, far father.")):
        with face.events() as events:
            talk()
            assert "speech-started" in events
        face.hush()
        face.wait()
        service.reaches(speaking=False, clients=1)


def test_wait_outlasts_the_end_of_speech(swarmface, service):
    face = swarmface.Face(service.url)
    face.speak("Hello there!")
    face.wait()
    assert (face.status()["speaking"], face.status()["speech_ended"]) == (False, 1)


def test_failures_name_their_cause(swarmface):
    with Service(*SMALL, SWARMFACE_TOKEN="the-token") as service:
        face = swarmface.Face(service.url, "the-token")
        for call, cause in [
            (lambda: face.emotion("hapy"), 'did you mean "happy"'),
            (lambda: face.say(bytes(2**25 + 1)), "larger than the limit"),
            (lambda: swarmface.Face(service.url).say(bytes(2**24)), "token"),
            (lambda: swarmface.Face(service.url).events(), "token"),
            (lambda: swarmface.Face(f"http://127.0.0.1:{free_port()}").status(), "cannot reach"),
            (lambda: swarmface.Face("robot:7927"), "should look like"),
        ]:
            with pytest.raises(swarmface.FaceError, match=cause):
                call()
        events = face.events()
    assert list(events) == []


class StandIn(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/audio/transcriptions":
            form = email.message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + body)
            parts = form.get_payload()
            asked = {
                part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True) for part in parts
            }
            answer = json.dumps({"text": "How are you?"}).encode()
        elif self.path == "/v1/chat/completions":
            asked = json.loads(body)
            answer = json.dumps({"choices": [{"message": {"content": "😍 Ah, father.\nCalm, far car."}}]}).encode()
        else:
            asked, answer = json.loads(body), Path("speech.wav").read_bytes()
        self.server.calls.append((self.path, self.headers["Authorization"], asked))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(answer)


def test_the_example_holds_a_conversation(site, service, speech):
    # Real sox, with a file for its microphone.
    Path("rec").write_text('#!/bin/sh\nexec sox "|sox speech.wav -p pad 0.5 2" "$@"\n')
    os.chmod("rec", 0o755)
    with http.server.HTTPServer(("127.0.0.1", 0), StandIn) as endpoint:
        endpoint.calls = []
        threading.Thread(target=endpoint.serve_forever, daemon=True).start()
        environment = os.environ | {
            "PATH": f"{Path.cwd()}:{os.environ['PATH']}",
            "PYTHONPATH": str(site),
            "SWARMFACE_URL": service.url,
            "OPENAI_BASE_URL": f"http://127.0.0.1:{endpoint.server_port}/v1",
            "OPENAI_API_KEY": "key",
        }
        with started(sys.executable, shutil.copy(SOURCE / "integrations/python/conversation.py", "."), env=environment):
            service.reaches(state="speaking", emotion="loving", speaking=True)
            wait_until(lambda: len(endpoint.calls) >= 5)
        endpoint.shutdown()
    paths, keys, asked = zip(*endpoint.calls, strict=True)
    assert paths[:3] == ("/v1/audio/transcriptions", "/v1/chat/completions", "/v1/audio/speech")
    assert set(keys) == {"Bearer key"}
    assert asked[0]["model"] == b"whisper-1" and asked[0]["file"][:4] == b"RIFF" and len(asked[0]["file"]) > 32000
    assert asked[2]["input"].endswith("far car.") and asked[2]["voice"]
    assert [message["role"] for message in asked[4]["messages"]] == ["system", "user", "assistant", "user"]
