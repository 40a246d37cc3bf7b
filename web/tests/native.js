/** The browser's frames are the native build's. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BUILD, compile } from '../tools/wasm.ts';
import { look, nativeFace, openElement, pageTest, result, save, swarmface } from './harness.js';

pageTest('the scripted replay gives the native hashes, lip-sync included', async (page) => {
  await compile(result('replay.wasm'), [
    'web/tests/replay_host.c',
    'bench/replay.c',
    'bench/cast.c',
    'bench/machine/print.c',
  ]);
  await openElement(page, '');
  const printed = await page.evaluate(async () => {
    let text = '';
    const write = (at, bytes) =>
      (text += new TextDecoder().decode(new Uint8Array(instance.exports.memory.buffer, at, bytes)));
    const { instance } = await WebAssembly.instantiateStreaming(fetch('replay.wasm'), { host: { write } });
    instance.exports.run();
    return text;
  });
  assert.ok(printed.split('\n').length > 5);
  assert.equal(printed, execFileSync(join(BUILD, 'tests/bench/bench_replay'), { encoding: 'utf8' }));
});

const SCRIPT = {
  100: 'emotion happy 80',
  200: 'look -60 20',
  300: 'mouth 70',
  400: 'palette ice',
  600: 'scatter',
  1000: 'form',
};

const SCENES = [
  { size: '320x240', face: 'nova' },
  { size: '240x135', face: 'pip', style: 'classic', seed: '7' },
  { size: '641x479', face: 'sage', particles: '100000' },
  { size: '240x240', face: 'miso', background: '#203040' },
  { size: '320x240', face: 'native.face' },
];

for (const scene of SCENES) {
  pageTest(`the element draws what swarmface render does: ${Object.values(scene).join(' ')}`, async (page) => {
    const isFile = scene.face.endsWith('.face');
    const options = Object.entries({ ...scene, face: isFile ? nativeFace() : scene.face });
    const script = save(
      'script.txt',
      Object.entries(SCRIPT)
        .map(([ms, line]) => `${ms} ${line}\n`)
        .join(''),
    );
    const names = { style: 'drawing', face: isFile ? 'src' : 'face' };
    const attributes = Object.entries(scene).map(([name, value]) => `${names[name] ?? name}="${value}"`);
    await openElement(page, `<swarm-face paused ${attributes.join(' ')}></swarm-face>`);
    let nowMs = 0;
    for (const atMs of [550, 1500]) {
      const words = options.flatMap(([name, value]) => [`--${name}`, value]);
      swarmface('render', ...words, '--script', script, '--fps', '20', '--at', `${atMs}`, '-o', result('native.png'));
      nowMs = await page.evaluate(
        async ([script, nowMs, atMs]) => {
          while (nowMs < atMs) {
            await window.face.step(50);
            await window.face.command(script[(nowMs += 50)] ?? '');
          }
          return nowMs;
        },
        [SCRIPT, nowMs, atMs],
      );
      const drawn = await look(page);
      assert.ok(drawn.green > 1);
      assert.deepEqual(drawn, await look(page, result('native.png')));
    }
  });
}
