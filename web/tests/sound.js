import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/wasm.ts';
import {
  command,
  DESKTOP,
  drop,
  openElement,
  openPlayground,
  pageTest,
  problem,
  save,
  saveVowels,
  snapshot,
} from './harness.js';

/** Steps the paused face, in about real time, until sound opens its mouth. */
const lipsMove = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 2000; frames++) {
      await window.face.step(20);
      if (window.face.snapshot.mouthOpen > 40) return true;
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
    return false;
  });

async function openStill(page) {
  await openPlayground(page);
  await page.evaluate(() => {
    const { face } = window;
    const follow = face.lipSync.bind(face);
    face.lipSync = (stream) => follow(stream && (window.stream = stream));
    face.size = '160x120';
    return face.command('idle off');
  });
}

const pressed = (page, name, state) => page.getByRole('button', { name, pressed: state }).waitFor();
const isCapturing = (page) => page.evaluate(() => window.stream.active);

/** As base64: half a second of silence, then a syllable in each half second. */
function speechPcm(seconds) {
  const output = ['-af', 'adelay=500', '-ar', '24000', '-f', 's16le', '-'];
  return execFileSync('ffmpeg', ['-v', 'error', '-i', saveVowels('pcm.wav', seconds), ...output]).toString('base64');
}

pageTest('a dropped sound file moves the lips, and its button hushes it', async (page) => {
  await openStill(page);
  await drop(page, 'ah.wav', 'audio/wav', readFileSync(saveVowels('ah.wav', 60)));
  assert.ok(await lipsMove(page));
  await page.getByRole('button', { name: 'sound file', pressed: true }).click();
  await pressed(page, 'sound file', false);
});

// The browser's own capture opens the device, which the harness has told it to read from a sound file.
pageTest(
  'the microphone moves the lips, and is open only while it is heard',
  async (page) => {
    await openStill(page);
    const listen = async () => {
      await page.getByRole('button', { name: 'microphone' }).click();
      await pressed(page, 'microphone', true);
    };
    await listen();
    assert.ok(await lipsMove(page));
    await drop(page, 'empty.mp3', 'audio/mpeg', '');
    assert.match(await problem(page), /^empty\.mp3: .*no sound/);
    await pressed(page, 'microphone', true);
    assert.deepEqual([await isCapturing(page), await page.evaluate(() => window.face.sound)], [true, 'live']);

    await page.getByRole('button', { name: 'microphone' }).click();
    await pressed(page, 'microphone', false);
    assert.equal(await isCapturing(page), false);

    await listen();
    await page.getByLabel('Command').fill('say ../web-tests/microphone.wav');
    await page.keyboard.press('Enter');
    await pressed(page, 'microphone', false);
    assert.equal(await isCapturing(page), false);
  },
  { ...DESKTOP, permissions: ['microphone'] },
);

pageTest(
  'a blocked microphone is explained in the page',
  async (page) => {
    await openPlayground(page);
    await page.getByRole('button', { name: 'microphone' }).click();
    assert.match(await problem(page), /microphone is blocked/);
  },
  { ...DESKTOP, permissions: [] },
);

pageTest('say plays a file to its end, whatever its name, and names one that it cannot play', async (page) => {
  save('Short Sound.dat', readFileSync(saveVowels('short.flac', 0.3)));
  await openElement(page, '<swarm-face size="64x48"></swarm-face>');
  await page.evaluate(() => window.face.say('Short Sound.dat'));
  assert.deepEqual(await page.evaluate(() => window.sounds.filter((sound) => sound !== 'blocked')), [
    'playing',
    'none',
  ]);
  assert.equal(await command(page, 'SAY Short Sound.dat # a comment'), 'ok');
  assert.match(await command(page, 'say missing.wav'), /^error: missing\.wav: .*404/);
  assert.match(await command(page, 'say'), /^error: /);
});

pageTest("the manual's page runs as it stands, and its sound waits for the first click", async (page) => {
  const sample = /```html\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/web.md'), 'utf8'))[1];
  saveVowels('hello.mp3', 0.3);
  const said = [];
  page.on('console', (line) => said.push(line.text()));
  // Anything that the test runs in the page counts as a click, so the page itself tells how it is.
  const tell = `<script>addEventListener('swarmsound', ({ detail }) => console.log(detail), true)</script>`;
  save('sample.html', tell + sample.replace('swarm-face.js', '../web/swarm-face.js'));
  const hear = (text) => page.waitForEvent('console', (line) => line.text() === text);
  await Promise.all([hear('blocked'), page.goto('/web-tests/sample.html')]);
  await Promise.all([hear('none'), page.mouse.click(20, 20)]);
  assert.deepEqual(
    said.filter((text) => /^\w+$/.test(text)),
    ['playing', 'blocked', 'playing', 'none'],
  );
});

pageTest('chunks of PCM, cut anywhere and in any form, reach the speaker with no gap, until a hush', async (page) => {
  await openElement(page, '<swarm-face paused size="64x48"></swarm-face>');
  const { worst, afterHush } = await page.evaluate(async () => {
    // The speaker is one that records, and whose time moves only when it is told to.
    const speaker = new OfflineAudioContext(1, 48_000, 24_000);
    const render = speaker.resume.bind(speaker);
    Object.assign(speaker, { baseLatency: 0, resume: async () => {} });
    window.AudioContext = function () {
      return speaker;
    };
    const pcm = Int16Array.from({ length: 48_000 }, (_, i) => 12_000 + 9000 * Math.sin(i / 7));
    const bytes = new Uint8Array(pcm.buffer);
    const forms = [(part) => part, (part) => part.slice().buffer, (part) => btoa(String.fromCharCode(...part))];
    let chunks = 0;
    const give = async (from, to) => {
      for (let at = from, size; at < to; at += size) {
        size = Math.min(1 + ((++chunks * 769) % 3001), to - at);
        await window.face.feed(forms[chunks % 3](bytes.subarray(at, at + size)));
      }
    };
    await give(0, 30_001);
    speaker.suspend(0.5).then(() => give(30_001, bytes.length).then(render));
    speaker.suspend(1.6).then(() => window.face.command('hush').then(render));
    const heard = (await speaker.startRendering()).getChannelData(0);
    const [start, hushed] = [heard.findIndex(Boolean), 1.6 * 24_000];
    const errors = heard.subarray(start, hushed).map((value, i) => Math.abs(value * 32768 - pcm[i]));
    return { worst: Math.max(...errors), afterHush: heard.subarray(hushed + 128).some(Boolean) };
  });
  assert.ok(worst < 1, `a sample is out by ${worst}`);
  assert.equal(afterHush, false);
});

pageTest(
  'streamed speech is in step through a stall and a resize, with its events and queued commands',
  async (page) => {
    await openElement(page, '<swarm-face paused silent size="64x48"></swarm-face>');
    await command(page, 'idle off');
    const { opened, turnedMs } = await page.evaluate(async (speech) => {
      const { face } = window;
      const seen = { opened: [] };
      for (let ms = 0, wasOpen = false; ms < 7000; ms += 20) {
        if (ms === 0 || ms === 3500) await face.feed(speech);
        if (ms === 0) await face.command('queue emotion sad');
        if (ms === 4600) face.size = '80x60';
        await face.step(20);
        const { mouthOpen, emotion } = face.snapshot;
        if (emotion === 'sad') seen.turnedMs ??= ms;
        if (mouthOpen > 40 && !wasOpen) seen.opened.push(ms % 3500);
        wasOpen = mouthOpen > (wasOpen ? 15 : 40);
      }
      return seen;
    }, speechPcm(2));
    // The sound starts 120 ms after it is fed, and each syllable is loud from 100 ms into its half second.
    const lateMs = opened.map((ms, i) => ms - (120 + 500 + 100 + (i % 4) * 500));
    assert.ok(lateMs.length === 8 && lateMs.every((ms) => Math.abs(ms) <= 80), `late by ${lateMs}`);
    assert.ok(Math.abs(turnedMs - 2620) <= 40, `the queued command ran at ${turnedMs} ms`);
    assert.deepEqual(
      await page.evaluate(() => window.events.join(' ')),
      'speech-started speech-ended speech-started speech-ended',
    );
  },
);

pageTest('a hush drops waiting PCM and queued commands, and wrong PCM is refused', async (page) => {
  await openElement(page, '<swarm-face paused silent size="64x48"></swarm-face>');
  await page.evaluate((speech) => window.face.feed(speech), speechPcm(8));
  await command(page, 'queue emotion sad');
  assert.ok(await lipsMove(page));
  await command(page, 'hush');
  for (const ms of [300, 9000, 20]) {
    await page.evaluate((ms) => window.face.step(ms), ms);
    const { mouthOpen, speaking, emotion } = await snapshot(page);
    assert.deepEqual([mouthOpen < 10, speaking, emotion], [true, false, 'neutral']);
  }
  await assert.rejects(
    page.evaluate(() => window.face.feed('AAAA', { rate: 96_000 })),
    /8000 to 48000 Hz/,
  );
  await assert.rejects(
    page.evaluate(() => window.face.feed(new Blob())),
    /typed array/,
  );
});
