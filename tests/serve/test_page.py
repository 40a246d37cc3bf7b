"""GET /, in Chromium."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from running import FAST, SMALL, SOURCE, Service, likeness, wait_until


@pytest.fixture(scope="module")
def page():
    subprocess.run([SOURCE / "scripts/web-modules"], check=True)
    command = ["node", SOURCE / "tests/serve/browser.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as browser:

        def run(code):
            print(code, file=browser.stdin, flush=True)
            return json.loads(browser.stdout.readline())

        yield run


def screenshot(page):
    page(f"await page.screenshot({{path: '{Path('page.png').resolve()}', omitBackground: true}})")
    return np.asarray(Image.open("page.png").convert("RGBA"))


def test_the_page_shows_the_same_face_and_outlasts_a_restart(page):
    with Service(*SMALL, program=FAST) as service:
        service.command("idle off\nface lumi")
        page(f"await page.goto('{service.url}')")
        service.reaches(phase="holding", face_released=1)
        wait_until(lambda: likeness(screenshot(page), service.frame()) > 0.95)
        page("await page.mouse.move(300, 120); await page.mouse.down()")
        wait_until(lambda: service.status()["gaze_x"] > 30)
        page("await page.mouse.up()")
    page("await page.waitForSelector('canvas.lost')")
    with Service(*SMALL, "--listen", service.port, "--rotate", 90, program=FAST) as service:
        service.command("idle off\nlayout alone\nshow L")
        wait_until(lambda: likeness(screenshot(page)[:, 70:250], np.rot90(service.frame())) > 0.95)


def test_a_clear_page_with_a_token_and_sound(page, speech):
    with Service(*SMALL, "--background", "clear", program=FAST, SWARMFACE_TOKEN="a+secret") as service:
        page(f"await page.goto('{service.url}?token=a+secret&sound'); await page.mouse.click(5, 5)")
        wait_until(lambda: 200 < screenshot(page)[100:140, 140:180, 3].max() and screenshot(page)[-1, -1, 3] == 0)
        page(
            "await page.evaluate(() => { window.played = 0; const { start } = AudioBufferSourceNode.prototype;"
            "AudioBufferSourceNode.prototype.start = function (at) {"
            "window.played += this.buffer.duration; start.call(this, at); }; })"
        )
        wait_until(lambda: json.loads(service.ask("/status?token=a+secret").body)["clients"] == 3)
        page("await page.waitForFunction(() => !document.querySelector('p').textContent)")
        service.ask("/say?token=a+secret", Path("speech.wav").read_bytes())
        wait_until(lambda: page("return page.evaluate(() => window.played)") >= len(speech) / 32000 - 0.01)


def test_the_script_has_the_types_that_it_declares(page):
    flags = "--allowJs --checkJs --strict --noEmit --skipLibCheck --target es2022 --moduleDetection force".split()
    subprocess.run([SOURCE / "web/node_modules/.bin/tsc", *flags, SOURCE / "cli/serve/page.js"], check=True)
