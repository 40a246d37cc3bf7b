/** The packed element, installed in a new project: on a server, and in React and Vue as Vite builds them. */
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { WEB } from '../tools/element.ts';
import { ROOT } from '../tools/wasm.ts';
import { command, look, pageTest, result, snapshot } from './harness.js';

const APP = result('app');
const tool = (name) => join(WEB, 'node_modules/.bin', name);
const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Everything but the package itself is linked from web/node_modules, so the test needs no network. */
function makeProject() {
  cpSync(join(WEB, 'tests/app'), APP, { recursive: true });
  writeFileSync(join(APP, 'package.json'), '{ "private": true, "type": "module" }');
  const packed = run(WEB, 'npm', 'pack', '--silent', '--pack-destination', APP).trim();
  run(APP, 'npm', 'install', '--offline', '--no-audit', '--no-fund', `./${packed}`);
  mkdirSync(join(APP, 'node_modules/@types'));
  for (const name of ['react', 'react-dom', 'vue', '@types/react', '@types/react-dom'])
    symlinkSync(join(WEB, 'node_modules', name), join(APP, 'node_modules', name));
}

pageTest('the package imports with no DOM, has types, and works in React and Vue under Vite', async (page) => {
  makeProject();
  assert.equal(
    run(APP, 'node', '--input-type=module', '-e', 'await import("swarmface"); console.log("imported")'),
    'imported\n',
  );
  run(APP, tool('tsc'));
  run(APP, tool('vite'), 'build', '--base=./', '--minify=false');
  await page.goto('/web-tests/app/dist/');
  for (const framework of ['react', 'vue']) {
    const root = page.locator(`#${framework}`);
    await root.locator('swarm-face').evaluate((face) => (window.face = face).command(''));
    assert.match(await command(page, 'status'), /emotion=happy .*particles=3000/);
    assert.ok((await look(page)).red > 5);
    assert.equal((await root.locator('swarm-face').boundingBox()).width, 160);
    await root.getByText('Ring').click();
    await root.getByText('timer-ended').waitFor(); // which only a face that is not paused can reach
    await root.getByText('Stop').click();
    await page.waitForFunction(() => window.face.hasAttribute('paused'));
    assert.doesNotMatch(await command(page, 'status'), /particles=3000/);
    assert.equal((await snapshot(page)).emotion, 'neutral');
  }
});

test("the package's version is the core's", () => {
  const { version } = JSON.parse(readFileSync(join(WEB, 'package.json'), 'utf8'));
  assert.ok(readFileSync(join(ROOT, 'src/swarmface.h'), 'utf8').includes(`SWARM_VERSION "${version}"`));
});

test('serving on a port that is in use, or is no port, ends with one plain line', async () => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  const serve = (PORT) =>
    spawnSync(tool('tsx'), ['tools/build.ts', '--serve'], {
      cwd: WEB,
      env: { ...process.env, PORT },
      encoding: 'utf8',
    });
  const [taken, wrong] = [serve(`${port}`), serve('eighty')];
  holder.close();
  assert.deepEqual([taken.status, wrong.status], [1, 1]);
  assert.match(taken.stderr, new RegExp(`^Cannot serve on port ${port}: address already in use[^\\n]*\\n$`));
  assert.match(wrong.stderr, /^PORT must be a number[^\n]*\n$/);
});
