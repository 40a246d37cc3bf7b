"""Against a real mosquitto, with paho in Home Assistant's place."""

import contextlib
import getpass
import json
import os
import shutil
import subprocess
from pathlib import Path

import paho.mqtt.client as mqtt
from running import SMALL, Service, free_port, is_listening, started, wait_until

MOSQUITTO = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
CONFIG = "homeassistant/device/swarmface_hall_robot/config"
BASE = "swarmface/hall_robot"


@contextlib.contextmanager
def broker(port, password="pass word", settings=""):
    """Gives a client that has subscribed to everything, and keeps the last message of each topic in `seen`."""
    subprocess.run(["mosquitto_passwd", "-b", "-c", "passwords", "face", password], check=True)
    Path("broker.conf").write_text(
        f"user {getpass.getuser()}\npassword_file passwords\nlistener {port} 127.0.0.1\n{settings}"
    )
    with started(MOSQUITTO, "-c", "broker.conf"):
        wait_until(lambda: is_listening(port))
        home = mqtt.Client()
        home.seen = {}
        home.username_pw_set("face", password)
        home.on_connect = lambda *_: home.subscribe("#")
        home.on_message = lambda _, __, message: home.seen.update({message.topic: message.payload.decode()})
        home.connect("127.0.0.1", port)
        home.loop_start()
        try:
            yield home
        finally:
            home.disconnect()
            home.loop_stop()


def device(url, **environment):
    return Service(*SMALL, "--mqtt", url, "--name", "Hall robot", SWARMFACE_MQTT_PASSWORD="pass word", **environment)


def sees(home, leaf, text):
    wait_until(lambda: home.seen.get(f"{BASE}/{leaf}") == text)


def test_it_is_discovered_and_every_entity_works():
    with broker(port := free_port()) as home:
        with device(f"mqtt://face@127.0.0.1:{port}") as service:
            config = json.loads(wait_until(lambda: home.seen.get(CONFIG)))
            parts = config["cmps"]
            assert config["dev"]["name"] == "Hall robot" and config["dev"]["ids"] and config["o"]["name"]
            assert len({part["unique_id"] for part in parts.values()}) == len(parts)
            assert [parts[key]["p"] for key in ("face", "brightness", "speech")] == ["select", "number", "notify"]
            wait_until(lambda: home.seen.get(config["availability_topic"]) == "online")

            settings = {"face": "sage", "emotion": "happy", "state": "thinking", "palette": "ice", "brightness": 40}
            for key, value in (settings | {"message": "Bins out #2"}).items():
                assert value in parts[key].get("options", [value])
                home.publish(parts[key]["command_topic"], str(value))
                wait_until(lambda key=key, value=value: home.seen.get(parts[key]["state_topic"]) == str(value))
                service.reaches(**{key: value})
            home.publish(parts["brightness"]["command_topic"], "55.0")
            home.publish(parts["message"]["command_topic"], "")
            service.reaches(sign="none", brightness=55)

            home.publish(parts["speech"]["command_topic"], "Ah, father.\nemotion angry")
            sees(home, "event", "speech-started")
            assert service.status()["emotion"] != "angry"
            home.publish(parts["awake"]["command_topic"], parts["awake"]["payload_off"])
            sees(home, "awake", "sleep")
            service.command("emotion sad\npalette #123456")
            sees(home, "emotion", "sad")
            sees(home, "palette", "None")

            home.publish(parts["command"]["command_topic"], "wake\nquit")
            wait_until(lambda: "cannot end the program" in home.seen[f"{BASE}/answer"])
            home.publish(parts["speech"]["command_topic"], "x" * 4097)
            wait_until(lambda: "4096 bytes" in home.seen[f"{BASE}/answer"])

            del home.seen[CONFIG]
            home.publish("homeassistant/status", "online")
            wait_until(lambda: CONFIG in home.seen)
        sees(home, "availability", "offline")


def test_it_outlasts_its_broker_and_its_death_is_told():
    with device(f"mqtt://face@127.0.0.1:{(port := free_port())}") as service:
        wait_until(lambda: "refused; trying again" in service.log())
        with broker(port, password="another"):
            wait_until(lambda: "not authorised" in service.log())
        with broker(port) as home:
            sees(home, "availability", "online")
        service.command("emotion cool")
        with broker(port) as home:
            sees(home, "emotion", "cool")
            assert CONFIG in home.seen
            home.publish(f"{BASE}/state/set", "muted")
            service.reaches(state="muted")
            service.process.kill()
            service.process.wait()
            sees(home, "availability", "offline")
        assert "pass word" not in service.log()


def test_an_old_retained_order_is_not_carried_out():
    with broker(port := free_port()) as home:
        home.publish(f"{BASE}/emotion/set", "angry", retain=True)
        sees(home, "emotion/set", "angry")
        with device(f"mqtt://face@127.0.0.1:{port}") as service:
            sees(home, "availability", "online")
            home.publish(f"{BASE}/state/set", "muted")
            service.reaches(state="muted", emotion="neutral")


def test_tls_trusts_only_the_systems_certificates():
    subprocess.run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem "
        "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1".split(),
        check=True,
    )
    url = f"mqtts://face@127.0.0.1:{(secure := free_port())}"
    with broker(free_port(), settings=f"listener {secure} 127.0.0.1\ncertfile cert.pem\nkeyfile key.pem\n") as home:
        with device(url) as service:
            wait_until(lambda: "trying again" in service.log())
            assert CONFIG not in home.seen
        with device(url, SSL_CERT_FILE="cert.pem"):
            sees(home, "availability", "online")
