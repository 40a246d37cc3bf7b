/** One Chromium and one server for every test. Each page must stay on localhost and raise no error. */
import { context } from 'esbuild';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';
import { BUILD } from '../tools/wasm.ts';

export const SITE = join(BUILD, 'web');
/** Screenshots and other results stay here, to be looked at. */
export const RESULTS = join(BUILD, 'web-tests');
/** Eileen Collins, by NASA, in the public domain; from Debian's python3-skimage. */
export const PORTRAIT = process.env.PORTRAIT ?? '/usr/lib/python3/dist-packages/skimage/data/astronaut.png';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export const result = (name) => join(RESULTS, name);

export function save(name, contents) {
  writeFileSync(result(name), contents);
  return result(name);
}

const runIn = (env, words) =>
  execFileSync(process.env.SWARMFACE ?? join(BUILD, 'swarmface'), words, { encoding: 'utf8', stdio: 'pipe', env });

export const swarmface = (...words) => runIn(process.env, words);

/** The finder needs node, which this hides. */
export const swarmfaceWithoutFinder = (...words) => runIn({ ...process.env, PATH: BUILD }, words);

/** A WAV file of a loud "ah": harmonics of 120 Hz under two formants, broken into syllables. */
export function saveVowels(name, seconds) {
  const gain = (hz) => 1 / (1 + ((hz - 750) / 130) ** 2) + 0.6 / (1 + ((hz - 1200) / 150) ** 2) + 0.02;
  const pcm = Int16Array.from({ length: seconds * 16000 }, (_, i) => {
    let sum = 0;
    for (let hz = 120; hz < 4000; hz += 120) sum += gain(hz) * Math.sin((2 * Math.PI * hz * i) / 16000 + hz * hz);
    return 4000 * sum * Math.max(0, Math.min(1, 1.5 - 2.5 * Math.cos((2 * Math.PI * i) / 8000) - 0.5));
  });
  const input = ['-f', 's16le', '-ar', '16000', '-i', '-'];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...input, result(name)], { input: Buffer.from(pcm.buffer) });
  return result(name);
}

export function findProgram(setting, ...names) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] ?? candidates.find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH; install it, or set ${setting}`);
  return found;
}

let browser, server, origin;

before(async () => {
  rmSync(RESULTS, { recursive: true, force: true });
  mkdirSync(RESULTS, { recursive: true });
  server = await context({ logLevel: 'silent' });
  origin = `http://127.0.0.1:${(await server.serve({ host: '127.0.0.1', port: 0, servedir: BUILD })).port}`;
  browser = await chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium'),
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      '--disable-quic',
      '--disable-gpu-compositing',
      '--disable-accelerated-2d-canvas',
      '--enable-unsafe-swiftshader',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${saveVowels('microphone.wav', 2)}`,
    ],
  });
});

after(async () => {
  await browser?.close();
  await server?.dispose();
});

/** Runs `body` with a fresh page, whose `requested` lists the paths that it has asked for. */
export function pageTest(name, body, options = DESKTOP) {
  test(name, async () => {
    const session = await browser.newContext({ baseURL: origin, reducedMotion: 'reduce', ...options });
    session.setDefaultTimeout(120_000);
    const page = Object.assign(await session.newPage(), { requested: [] });
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    session.on('request', (request) => {
      const url = new URL(request.url());
      if (url.origin === origin) page.requested.push(url.pathname);
      else if (!['data:', 'blob:', 'file:'].includes(url.protocol)) faults.push(`asked for ${url}`);
    });
    try {
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await session.close();
    }
  });
}

/** Opens a page that holds only the element's script and `markup`. `face` is then its first <swarm-face>. */
export async function openElement(page, markup, { started = true } = {}) {
  const listen = Object.entries({ problems: 'swarmerror', events: 'swarmevent', sounds: 'swarmsound' })
    .map(
      ([list, type]) => `window.${list} = []; addEventListener('${type}', ({ detail }) => ${list}.push(detail), true);`,
    )
    .join('');
  save(
    'page.html',
    `<!doctype html><meta charset="utf-8"><script>${listen}</script><script src="../web/swarm-face.js"></script>${markup}`,
  );
  await page.goto('/web-tests/page.html');
  await page.evaluate(() => void (window.face = document.querySelector('swarm-face')));
  if (started) await page.evaluate(() => window.face?.command(''));
}

/** The face is paused, so that tests do not depend on the machine's speed. */
export async function openPlayground(page) {
  if (page.url().includes('/web/')) await page.reload();
  else await page.goto('/web/');
  await page.getByRole('radio', { name: 'neutral', includeHidden: true }).waitFor({ state: 'attached' });
  await page.evaluate(() =>
    Object.assign((window.face = document.getElementById('face')), { paused: true }).command(''),
  );
}

export const command = (page, line) => page.evaluate((line) => window.face.command(line), line);

export const snapshot = (page) => page.evaluate(() => window.face.snapshot);

/** Sets the face's properties, and waits until it has followed them. */
export const assign = (page, properties) =>
  page.evaluate((properties) => Object.assign(window.face, properties).command(''), properties);

export const advance = (page, ms) =>
  page.evaluate(async (ms) => {
    for (let done = 0; done < ms; done += 50) await window.face.step(50);
  }, ms);

/** The face's canvas, or a picture file, as a hash of its pixels and the mean of each channel. */
export const look = (page, path) =>
  page.evaluate(
    async (base64) => {
      const file = base64 && new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
      const source = file ? await createImageBitmap(file, { colorSpaceConversion: 'none' }) : window.face.canvas;
      const { width, height } = source;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(source, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const sums = [0, 0, 0, 0];
      data.forEach((value, i) => (sums[i % 4] += value / (width * height)));
      const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', data)).join();
      return { width, height, hash, red: sums[0], green: sums[1], blue: sums[2], alpha: sums[3] };
    },
    path && readFileSync(path, 'base64'),
  );

export async function problem(page) {
  await page.getByRole('alert').waitFor();
  return page.getByRole('alert').textContent();
}

/** Drops files on the page, as from a file manager. Each is a name, a type and its bytes. */
export async function dropAll(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, type, base64] of files)
        transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }));
      return transfer;
    },
    files.map(([name, type, bytes]) => [name, type, Buffer.from(bytes).toString('base64')]),
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

export const drop = (page, ...file) => dropAll(page, file);

/** A .face baked by the command line. */
export function nativeFace() {
  const path = result('native.face');
  if (!existsSync(path)) swarmface('bake', PORTRAIT, '--eyes', '204,101,246,103', '--mouth', '224,150', '-o', path);
  return path;
}
