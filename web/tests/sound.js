import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { command, DESKTOP, drop, openElement, openPlayground, pageTest, problem, save, saveVowels } from './harness.js';

/**
 * Runs the page's face beside a silent twin. The two are equal pixel for pixel until sound moves the lips, so
 * `window.lipsApart` is how much the lower face then differs.
 */
async function watchLips(page) {
  await page.evaluate(async () => {
    const { face } = window;
    face.removeAttribute('follow');
    face.setAttribute('size', '160x120');
    const twin = face.cloneNode();
    twin.setAttribute('size', '80x60');
    await twin.command('');
    twin.setAttribute('size', '160x120');
    const mouth = ({ canvas }) => canvas.getContext('2d').getImageData(60, 80, 40, 30).data;
    window.stepBoth = async () => {
      await Promise.all([face.step(20), twin.step(20)]);
      const [heard, silent] = [mouth(face), mouth(twin)];
      return heard.reduce((sum, value, i) => sum + Math.abs(value - silent[i]), 0) / heard.length;
    };
  });
  assert.equal(await page.evaluate(() => window.stepBoth()), 0);
}

const lipsMove = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 2000; frames++) {
      if ((await window.stepBoth()) > 10) return true;
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
    return false;
  });

async function openStill(page) {
  // Paused from its first frame, as its twin is.
  await page.route('**/web/', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('id="face" follow', 'id="face" paused') });
  });
  await openPlayground(page);
  await watchLips(page);
}

const pressed = (page, name, state) => page.getByRole('button', { name, pressed: state }).waitFor();

pageTest('a dropped sound file moves the lips, and its button hushes it', async (page) => {
  await openStill(page);
  await drop(page, 'ah.wav', 'audio/wav', readFileSync(saveVowels('ah.wav', 60)));
  assert.ok(await lipsMove(page));
  await page.getByRole('button', { name: 'sound file', pressed: true }).click();
  await pressed(page, 'sound file', false);
});

pageTest(
  'the microphone moves the lips, and is released when switched off',
  async (page) => {
    await openStill(page);
    await page.evaluate(() => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await open(wanted));
    });
    await page.getByRole('button', { name: 'microphone' }).click();
    assert.ok(await lipsMove(page));
    await page.getByRole('button', { name: 'microphone', pressed: true }).click();
    await pressed(page, 'microphone', false);
    assert.equal(await page.evaluate(() => window.stream.active), false);
  },
  { ...DESKTOP, permissions: ['microphone'] },
);

pageTest('a blocked microphone and a file that is no sound are explained in the page', async (page) => {
  await openPlayground(page);
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await page.getByRole('button', { name: 'microphone' }).click();
  assert.match(await problem(page), /microphone is blocked/);
  await drop(page, 'empty.mp3', 'audio/mpeg', '');
  assert.match(await problem(page), /^empty\.mp3: not a sound file/);
});

pageTest('say plays a file to its end, whatever its name, and names one that it cannot play', async (page) => {
  save('Short Sound.dat', readFileSync(saveVowels('short.flac', 0.3)));
  await openElement(page, '<swarm-face size="64x48"></swarm-face>');
  await page.evaluate(() => window.face.say('Short Sound.dat'));
  assert.equal(await command(page, 'SAY Short Sound.dat # a comment'), 'ok');
  assert.match(await command(page, 'say missing.wav'), /^error: missing\.wav: .*404/);
  assert.match(await command(page, 'say'), /^error: /);
});
