/** The page and the element in Firefox. It is given no driver: firefox-page.js works the page, and posts what it saw. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { WEB } from '../tools/element.ts';
import { advance, command, findProgram, look, openElement, pageTest, result, save, saveVowels } from './harness.js';

const STILL = '<swarm-face paused size="320x240" emotion="happy" palette="ice"></swarm-face>';
const PATIENCE_MS = 600_000;

/** With no name look-ups, Firefox reaches nothing but this test's server. */
const PREFERENCES = { 'network.dns.disabled': true, 'network.proxy.type': 0, 'webgl.disabled': true };

/** Serves what `origin` does, and resolves with what the page posts. */
async function runFirefox(origin, path) {
  const profile = result('firefox');
  mkdirSync(profile);
  const preferences = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), preferences.join(''));
  const server = createServer(async (asked, answer) => {
    if (asked.method === 'POST') server.emit('report', JSON.parse(await text(asked)), answer.end());
    else request(origin + asked.url, (file) => file.pipe(answer.writeHead(file.statusCode, file.headers))).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const words = ['--headless', '--no-remote', '--profile', profile, `http://127.0.0.1:${server.address().port}${path}`];
  const firefox = spawn(findProgram('FIREFOX', 'firefox-esr', 'firefox'), words, {
    stdio: 'ignore',
    env: { ...process.env, HOME: profile },
  });
  const ended = once(firefox, 'exit');
  try {
    const reported = once(server, 'report', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return (await Promise.race([reported, ended.then(() => [{ faults: ['Firefox ended'] }])]))[0];
  } finally {
    firefox.kill();
    await ended;
    server.close().closeAllConnections();
  }
}

pageTest('Firefox draws the same pixels, moves the lips, and runs the playground', async (page) => {
  await openElement(page, STILL);
  await command(page, 'look 50 0');
  await advance(page, 500);
  const { hash } = await look(page);
  saveVowels('firefox.wav', 1);
  save('firefox-page.js', readFileSync(join(WEB, 'tests/firefox-page.js')));
  const scripts = '<script src="../web/swarm-face.js"></script><script type="module" src="firefox-page.js"></script>';
  save('firefox.html', `<!doctype html><meta charset="utf-8">${STILL}${scripts}`);
  const seen = await runFirefox(new URL(page.url()).origin, '/web-tests/firefox.html');
  assert.deepEqual(seen, {
    faults: [],
    hash,
    lipsMove: true,
    captionShows: true,
    chosen: 'sad',
    isBaked: true,
    isKept: true,
  });
});
