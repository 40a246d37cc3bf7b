"""Measures `swarmface serve` on 127.0.0.1, and prints the tables of docs/serve.md.

    /usr/bin/python3 tests/serve/benchmark.py [--program build/swarmface] [load] [asleep] [speech]

The face is drawn on a file that stands in for a 16-bit framebuffer, and its sound goes to SDL's dummy device.
"""

import argparse
import asyncio
import contextlib
import glob
import itertools
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import websockets

COMMANDS = ["look 30 -20", "emotion happy", "status", "caption Hello there", "look -30 10", "emotion sad 60", "blink"]
HOUR_S = 3600
DIRECT = build_opener(ProxyHandler({}))


class Service:
    def __init__(self, process, url):
        self.pid, self.url = process.pid, url

    def ask(self, path, body=None):
        return DIRECT.open(self.url + path, body, timeout=60).read()

    def status(self):
        return json.loads(self.ask("status"))

    def live(self):
        return websockets.connect(self.url.replace("http", "ws") + "live", ping_interval=None)

    def processor_s(self):
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_kib(self):
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") // 1024


@contextlib.contextmanager
def serving(program, *options, **environment):
    with tempfile.NamedTemporaryFile() as panel:
        command = [program, "serve", "--listen", "127.0.0.1:0", "--screen", panel.name, "--screen-bits", "16", *options]
        environment = os.environ | {"SDL_AUDIODRIVER": "dummy", "SWARMFACE_TOKEN": ""} | environment
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
            try:
                yield Service(process, process.stdout.readline().split()[-1])
            finally:
                process.terminate()
                assert process.wait() == 0, f"the service ended with {process.returncode}"


async def answer_times(service, clients, rate, seconds):
    """Commands leave on a fixed timetable, whether or not earlier ones have been answered."""
    links = [await service.live() for _ in range(clients)]
    total, start, times = rate * seconds, time.monotonic(), []
    sent = [asyncio.Queue() for _ in links]

    async def send():
        for number in range(total):
            await asyncio.sleep(start + number / rate - time.monotonic())
            sent[number % clients].put_nowait(time.monotonic())
            await links[number % clients].send(COMMANDS[number % len(COMMANDS)])

    async def receive(link, moments):
        for _ in range(total // clients):
            answer = await link.recv()
            times.append((time.monotonic() - await moments.get()) * 1000)
            assert answer.startswith("ok"), answer
        await link.close()

    await asyncio.wait_for(asyncio.gather(send(), *map(receive, links, sent)), 2 * seconds + 30)
    return sorted(times)


def load(options):
    print("| Run | Commands a second | Frames a second | Median answer | 99th percentile | Of a core | Load average |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name, clients, rate in (("Idle: one client", 1, 11), ("50 clients", 50, 1000)):
        with serving(options.program, "--fps", "60") as service:
            frames, used_s, start = service.status()["frames"], service.processor_s(), time.monotonic()
            times = asyncio.run(answer_times(service, clients, rate, options.seconds))
            frames, spent_s = service.status()["frames"] - frames, time.monotonic() - start
            print(
                f"| {name} | {len(times) / spent_s:,.0f} | {frames / spent_s:.1f} | {times[len(times) // 2]:.1f} ms "
                f"| {times[len(times) * 99 // 100]:.1f} ms | {(service.processor_s() - used_s) / spent_s:.0%} "
                f"| {os.getloadavg()[0]:.1f} |"
            )


def asleep(options):
    with serving(options.program) as service:
        service.ask("command", b"speak Good night.\nqueue sleep")
        time.sleep(10)
        assert service.status()["phase"] == "asleep"
        used_s = service.processor_s()
        time.sleep(options.seconds)
        share = (service.processor_s() - used_s) / options.seconds
        print(f"Asleep: {share:.2%} of a core (load average {os.getloadavg()[0]:.1f})")


async def talk_for_an_hour(service, wav, text, longest_s):
    """Takes turns at a file and streamed PCM, each played to its end. A speech engine would miss a hurried clock."""
    pcm, spoken_s, reports, deadline = wav[44:], 0, 0, time.monotonic() + longest_s
    async with service.live() as link:
        for turn in itertools.count():
            if turn % 2 == 0:
                service.ask("say", wav)
            else:
                for start in range(0, len(pcm), 32000):
                    await link.send(pcm[start : start + 32000])
                await link.send(f"reply {text}")
                await link.recv()
            while service.status()["busy"]:
                assert time.monotonic() < deadline, "it took too long"
                await asyncio.sleep(0.02)
            spoken_s += len(pcm) / 32000
            if spoken_s >= (reports + 1) * HOUR_S / 6:
                print(f"{spoken_s / 60:.0f} minutes of speech: {service.resident_kib():,} KiB resident", flush=True)
                reports += 1
            if spoken_s >= HOUR_S:
                return


def speech(options):
    text = "The kettle is on, and the rain should stop by noon. Shall I read you the news, or play some music? " * 16
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run(["flite", "-voice", "kal16", "-t", text, "-o", file.name], check=True)
        wav = Path(file.name).read_bytes()
    hurry = {}
    if options.speed > 1:
        (library,) = glob.glob("/usr/lib/*/faketime/libfaketimeMT.so.1")
        hurry = {"LD_PRELOAD": library, "FAKETIME": f"+0 x{options.speed}", "DONT_FAKE_MONOTONIC": "0"}
        hurry["SDL_AUDIODRIVER"] = "none"  # a device that cannot keep that pace would hoard the sound
    with serving(options.program, **hurry) as service:
        asyncio.run(talk_for_an_hour(service, wav, text, HOUR_S / options.speed + 600))
        print(f"With its clock at {options.speed}x, it started speaking {service.status()['speech_started']} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["load", "asleep", "speech"])
    parser.add_argument("--program", default="build/swarmface")
    parser.add_argument("--seconds", type=int, default=60, help="of each run of load and asleep")
    parser.add_argument("--speed", type=int, default=40, help="of the service's clock for speech, by libfaketime")
    chosen = parser.parse_args()
    for part in chosen.parts:
        {"load": load, "asleep": asleep, "speech": speech}[part](chosen)
