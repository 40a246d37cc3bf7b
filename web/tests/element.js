import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { advance, command, look, nativeFace, openElement, pageTest, save, SITE, snapshot } from './harness.js';

const SMALL = '<swarm-face paused size="320x240"></swarm-face>';
const set = (page, name, value) =>
  page.evaluate(([name, value]) => window.face.setAttribute(name, value), [name, value]);
const problems = (page) => page.evaluate(() => window.problems.splice(0));

test('the element is one small file', () => {
  assert.ok(statSync(join(SITE, 'swarm-face.js')).size < 750 * 1024);
});

pageTest(
  'two lines in a file on disk show a face that forms by itself',
  async (page) => {
    const lines = '<script src="../web/swarm-face.js"></script>\n<swarm-face style="width: 400px"></swarm-face>';
    await page.addInitScript(() =>
      addEventListener('swarmphase', ({ detail }) => (window.phases ??= []).push(detail), true),
    );
    await page.goto(pathToFileURL(save('two-lines.html', lines)).href);
    await page.waitForFunction(() => window.phases?.at(-1) === 'holding');
    await page.evaluate(() => (window.face = document.querySelector('swarm-face')));
    const { width, height, red } = await look(page);
    assert.deepEqual([width, height], [400, 300]);
    assert.ok(red > 5);
    assert.match(await command(page, 'say hello.wav'), /^error: .*serve it over HTTP/);
  },
  { reducedMotion: 'no-preference' },
);

pageTest('two elements are independent, and need no file but the script', async (page) => {
  await openElement(page, SMALL + SMALL.replace('paused', 'paused palette="#0040ff"'));
  await advance(page, 1500);
  const first = await look(page);
  await page.evaluate(() => (window.face = document.querySelectorAll('swarm-face')[1]));
  await advance(page, 1500);
  const second = await look(page);
  assert.ok(first.red > first.blue && second.blue > second.red);
  assert.deepEqual(
    page.requested.filter((path) => path.startsWith('/web/')),
    ['/web/swarm-face.js'],
  );
});

pageTest('commands are answered as the core answers them', async (page) => {
  await openElement(page, SMALL);
  assert.equal(await command(page, '  EMOTION 😠 50\r\n'), 'ok');
  assert.match(await command(page, 'emotion hapy'), /^error: .*happy/);
  assert.match(await command(page, `emotion ${'é'.repeat(5000)}`), /^error: .*(long|255)/);
  assert.match(await command(page, 'help'), /^ok .*say/);
  assert.match(await command(page, 'face custom'), /^error: /);
  assert.equal(await command(page, '# a comment'), '');
});

pageTest('a new size keeps the mood, the face and the phase', async (page) => {
  await openElement(page, SMALL);
  for (const line of ['face pip', 'emotion sad 70', 'palette ice', 'state thinking']) await command(page, line);
  await advance(page, 3500);
  const status = await command(page, 'status');
  await set(page, 'size', '400x300');
  assert.equal((await look(page)).width, 400);
  for (const word of ['sad', 'thinking'])
    assert.ok(status.includes(word) && (await command(page, 'status')).includes(word));
  const { red, blue } = await look(page);
  assert.ok(blue > red);
  await command(page, 'scatter');
  await advance(page, 100);
  await set(page, 'size', '320x240');
  assert.equal(await page.evaluate(() => window.face.phase), 'flying');
});

pageTest(
  'the canvas follows its box in real pixels, up to its limit',
  async (page) => {
    await openElement(page, '<swarm-face paused style="width: 200px"></swarm-face>');
    assert.equal((await look(page)).width, 400);
    await set(page, 'style', 'width: 5000px; height: 100px');
    await page.waitForFunction(() => window.face.canvas.width === 1920);
  },
  { deviceScaleFactor: 2 },
);

pageTest('a wrong attribute is reported and changes nothing', async (page) => {
  await openElement(page, SMALL);
  await advance(page, 50);
  const before = await look(page);
  const wrong = [
    ['particles', 'many', /whole number/],
    ['particles', '999999', /particle/],
    ['size', '10x10', /size|32/],
    ['size', 'big', /320x240/],
    ['panel', 'constructor', /rgb565/],
    ['emotion', 'cloud_off', /cloud_off/],
    ['face', 'nobody', /nobody/],
    ['src', 'missing.face', /missing\.face: .*404/],
  ];
  for (const [name, value, cause] of wrong) {
    await set(page, name, value);
    await page.waitForFunction(() => window.problems.length > 0);
    assert.match((await problems(page))[0], cause);
    assert.deepEqual(await look(page), before);
    await page.evaluate(
      (name) => (name === 'size' ? window.face.setAttribute(name, '320x240') : window.face.removeAttribute(name)),
      name,
    );
  }
});

pageTest('with wrong attributes from the start, there is still a face', async (page) => {
  await openElement(page, '<swarm-face paused particles="3" src="missing.face" state="lost"></swarm-face>');
  assert.equal((await problems(page)).length, 3);
  assert.ok((await look(page)).red > 5);
  await page.evaluate(() => (window.face.style.width = '200px'));
  await page.waitForTimeout(600);
  assert.deepEqual(await problems(page), [], 'a resize does not repeat them');
});

pageTest('a damaged face is refused, and the one before it carries on', async (page) => {
  const good = readFileSync(nativeFace());
  save('cut.face', good.subarray(0, 5000));
  save(
    'flipped.face',
    good.map((byte, i) => (i === 9000 ? byte ^ 1 : byte)),
  );
  save('huge.face', Buffer.alloc(300_000));
  const frames = [];
  for (const damaged of [{}, { 'cut.face': /cut/, 'flipped.face': /checksum/, 'huge.face': /limit of 256 KiB/ }]) {
    await openElement(page, SMALL);
    await page.evaluate(() => window.face.load('native.face'));
    for (const [name, cause] of Object.entries(damaged)) {
      await assert.rejects(
        page.evaluate((name) => window.face.load(name), name),
        cause,
      );
    }
    await advance(page, 500);
    frames.push(await look(page));
  }
  assert.deepEqual(frames[1], frames[0]);
});

pageTest('a loaded face can be named, and outlives later loads and restarts', async (page) => {
  nativeFace();
  await openElement(page, SMALL);
  await page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await window.face.load('native.face');
  });
  for (const line of ['face sage', 'face custom', 'idle off']) assert.equal(await command(page, line), 'ok');
  await advance(page, 3000);
  const morphed = await look(page);
  await set(page, 'seed', '2');
  const restarted = await look(page);
  await openElement(page, SMALL.replace('paused', 'paused src="native.face"'));
  const direct = await look(page);
  for (const seen of [morphed, restarted]) {
    for (const channel of ['red', 'green', 'blue']) assert.ok(Math.abs(seen[channel] / direct[channel] - 1) < 0.1);
  }
});

pageTest('a sleeping face stays dark at a new size', async (page) => {
  await openElement(page, SMALL);
  await command(page, 'sleep');
  await advance(page, 3000);
  await set(page, 'size', '200x200');
  const { width, red } = await look(page);
  assert.deepEqual([width, red, await page.evaluate(() => window.face.phase)], [200, 0, 'asleep']);
});

pageTest('a panel shows the same picture in its own colours, through its spans alone', async (page) => {
  await openElement(
    page,
    ['none', 'rgb565', 'mono'].map((panel) => SMALL.replace('paused', `paused panel="${panel}"`)).join(''),
  );
  const { worst, greys, lit } = await page.evaluate(async () => {
    const [full, panel, mono] = await Promise.all(
      [...document.querySelectorAll('swarm-face')].map(async (face) => {
        for (let i = 0; i < 30; i++) await face.step(50).then(() => i === 10 && face.command('scatter'));
        return face.canvas.getContext('2d').getImageData(0, 0, 320, 240).data;
      }),
    );
    return {
      worst: full.reduce((most, value, i) => Math.max(most, Math.abs(value - panel[i])), 0),
      greys: mono.filter((value) => value % 255).length,
      lit: mono.filter((value, i) => i % 4 === 0 && value).length,
    };
  });
  assert.ok(worst > 0 && worst <= 8, `RGB565 differs by ${worst}`);
  assert.equal(greys, 0);
  assert.ok(lit > 100);
});

pageTest('the gaze follows the pointer only when asked to', async (page) => {
  const glance = async (attribute, lines) => {
    await openElement(page, `<swarm-face paused size="320x240" ${attribute}></swarm-face>`);
    await page.evaluate(async (lines) => {
      dispatchEvent(new PointerEvent('pointermove', { clientX: -9999, clientY: 9999 }));
      for (const line of lines) await window.face.command(line);
      for (let i = 0; i < 10; i++) await window.face.step(50);
    }, lines);
    return look(page);
  };
  const following = await glance('follow', []);
  assert.deepEqual(following, await glance('', ['look -100 100', 'turn -35 35']));
  assert.notDeepEqual(following, await glance('', []));
});

pageTest('a look or a turn that is commanded holds against the pointer', async (page) => {
  await openElement(page, SMALL.replace('paused', 'paused follow'));
  for (const line of ['idle off', 'turn -100 0', 'look -100 0']) await command(page, line);
  await page.mouse.move(1270, 10);
  await advance(page, 1000);
  const held = await snapshot(page);
  assert.ok(held.turn < -80 && held.gazeX < -50, JSON.stringify(held));
  for (const line of ['turn 0 0', 'look 0 0']) await command(page, line);
  await page.mouse.move(1275, 10);
  await advance(page, 1000);
  assert.ok((await snapshot(page)).turn > 10);
});

pageTest('a pressed pointer is a touch at that place, only when asked for', async (page) => {
  const pressed = async (attribute, line) => {
    await openElement(page, `<swarm-face paused size="200x200" style="width: 400px; height: 200px" ${attribute}>`);
    await page.mouse.move(8 + 250, 8 + 150);
    await page.mouse.down();
    await command(page, line);
    await advance(page, 400);
    const during = await look(page);
    await page.mouse.up();
    await command(page, line && 'touch off');
    await advance(page, 400);
    return [during, await look(page)];
  };
  const touched = await pressed('touch', '');
  assert.deepEqual(touched, await pressed('', 'touch 50 50'));
  assert.notDeepEqual(touched, await pressed('', ''));
});

pageTest('the snapshot, the names and the events are those of the core', async (page) => {
  await openElement(page, SMALL);
  for (const kind of ['emotions', 'states', 'palettes', 'faces', 'icons']) {
    const names = await page.evaluate((kind) => window.face.names(kind), kind);
    assert.equal(`ok ${names.join(' ')}`, await command(page, `list ${kind}`));
  }
  for (const line of ['emotion 😠 40', 'state replying', 'mouth 90', 'scatter']) await command(page, line);
  await advance(page, 200);
  await command(page, 'form');
  await advance(page, 3200);
  const { phase, emotion, emotionAmount, state, mouthOpen, counts } = await snapshot(page);
  assert.deepEqual([phase, emotion, emotionAmount, state, counts], ['holding', 'angry', 40, 'speaking', { formed: 1 }]);
  assert.ok(mouthOpen > 60);
  await set(page, 'size', '200x200');
  await advance(page, 100);
  assert.deepEqual(await page.evaluate(() => window.events), ['formed']);
});

pageTest('a face that is out of sight or removed draws nothing', async (page) => {
  await openElement(page, '<swarm-face size="64x48" style="width: 64px"></swarm-face>');
  const counts = await page.evaluate(async () => {
    const { face } = window;
    const frames = async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    };
    const counts = [];
    let drawn = 0;
    face.addEventListener('swarmframe', () => drawn++);
    for (const change of [
      () => (face.hidden = true),
      () => (face.hidden = false),
      () => face.remove(),
      () => document.body.append(face),
    ]) {
      change();
      await frames(8);
      drawn = 0;
      await frames(6);
      counts.push(drawn > 0);
    }
    return counts;
  });
  assert.deepEqual(counts, [false, true, false, true]);
});
