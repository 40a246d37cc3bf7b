from pathlib import Path

import pytest
import websocket
from running import SMALL, Service, answer, is_listening, refusal

ROUTES = {"/": None, "/status": None, "/frame.png": None, "/events": None, "/command": b"emotion sad", "/say": b"."}
TOKEN = "c2VjcmV0+/token="


def assert_all_refused(service, status, **headers):
    for path, body in ROUTES.items():
        assert (path, service.ask(path, body, **headers).status) == (path, status)


def assert_sockets_refused(service, status, **options):
    for path in ("live", "watch", "hear"):
        with pytest.raises(websocket.WebSocketBadStatusException, match=str(status)):
            service.live(path, **options)


@pytest.mark.parametrize("address", ["0", ":0", "localhost:0"])
def test_it_listens_on_this_machine_unless_told_otherwise(address):
    with Service(*SMALL, "--listen", address) as service:
        assert service.host == "127.0.0.1"
        assert "in use" in refusal("--listen", service.port, status=1)
    assert not is_listening(service.port)


def test_any_other_address_needs_a_token():
    assert "needs a token" in refusal("--listen", "127.0.0.2:0", status=2)
    assert "needs a token" in refusal("--listen", "127.0.0.2:0", status=2, SWARMFACE_TOKEN=" ")
    Path("token").write_text(f"\ufeff{TOKEN}\r\n")
    with Service(*SMALL, "--listen", "127.0.0.2:0", "--token-file", "token") as service:
        for wrong in ({}, {"Authorization": "Bearer "}, {"Authorization": f"Bearer {TOKEN[:-1]}"}):
            assert_all_refused(service, 401, **wrong)
        assert_sockets_refused(service, 401)
        assert service.ask("/status?token=").status == service.ask("/status?token").status == 401
        assert b'"neutral"' in service.ask("/status", Authorization=f"Bearer {TOKEN}").body
        assert answer(service.live(f"live?token={TOKEN}"), "nod") == "ok"
        assert service.ask(f"/status?token={TOKEN}", Host="elsewhere.example").status == 403
        assert TOKEN not in service.log()


def test_other_origins_and_hosts_are_refused(service):
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1", f"{service.url[:-1]}.elsewhere.example"):
        assert_all_refused(service, 403, Origin=origin)
        assert_sockets_refused(service, 403, origin=origin)
    for host in ("elsewhere.example", f"localhost.elsewhere.example:{service.port}", "127.0.0.9", ""):
        assert_all_refused(service, 403, Host=host, Origin=f"http://{host}")
    assert_sockets_refused(service, 403, host="elsewhere.example", origin="http://elsewhere.example")
    assert service.status()["emotion"] == "neutral"
    own = service.ask("/frame.png", Host="LocalHost:8000", Origin="http://localhost:8000")
    assert own.status == 200 and own.getheader("Cross-Origin-Resource-Policy") == "same-origin"
    assert own.getheader("Content-Security-Policy").endswith("frame-ancestors 'self'")


def test_named_origins_and_hosts_are_let_in():
    allowed = ("--allow-origin", "http://localhost:5173/, HTTPS://App.example:443", "--allow-host", "Robot.lan")
    with Service(*SMALL, *allowed, SWARMFACE_TOKEN=TOKEN) as service:
        for origin in ("http://localhost:5173", "https://app.example"):
            asked = service.ask("/command", method="OPTIONS", Origin=origin)
            assert (asked.status, asked.getheader("Access-Control-Allow-Origin")) == (200, origin)
            assert service.ask("/status", Origin=origin).status == 401
            assert service.ask(f"/status?token={TOKEN}", Origin=origin, Host="robot.lan:7927").status == 200
        assert service.ask("/command", method="OPTIONS", Origin="http://localhost:5174").status == 403


@pytest.mark.parametrize(
    "options, status, cause",
    [
        (["--listen", "127.0.0.1:99999"], 2, "HOST:PORT"),
        (["--token-file", "missing"], 1, "cannot read"),
        (["--token-file", "/dev/null"], 1, "empty"),
        (["--token-file", "short"], 1, "at least 8"),
        (["--allow-origin", "*"], 2, "such as http://"),
        (["--folder", "missing"], 1, "no such folder"),
        (["--mqtt", "mqtt://me:hunter2@127.0.0.1:1"], 2, "SWARMFACE_MQTT_PASSWORD"),
        (["--mqtt", "127.0.0.1"], 2, "mqtt://"),
        (["--name", "Robot"], 2, "goes with --mqtt"),
        (["--follow", "http://127.0.0.1:1"], 2, "ws://"),
    ],
)
def test_wrong_options_name_their_cause(options, status, cause):
    Path("short").write_text("abc")
    message = refusal(*options, status=status)
    assert cause in message and "hunter2" not in message
