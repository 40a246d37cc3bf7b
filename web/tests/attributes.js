/** Attributes as properties, the element's place in a layout, and how it is drawn. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { advance, assign, command, look, nativeFace, openElement, pageTest, result, snapshot } from './harness.js';

const SMALL = '<swarm-face paused size="320x240"></swarm-face>';
const withAttributes = (attributes) => SMALL.replace('paused', `paused ${attributes}`);
const particles = async (page) => Number(/particles=(\d+)/.exec(await command(page, 'status'))[1]);

pageTest('every attribute is a property, even one set before the element was defined', async (page) => {
  await openElement(page, SMALL);
  const strays = await page.evaluate(() => {
    const spare = document.createElement('swarm-face');
    return spare.constructor.observedAttributes.filter((name) => {
      const value = typeof spare[name] === 'boolean' ? true : '7';
      const isSet = Object.assign(spare, { [name]: value }).hasAttribute(name) && `${spare[name]}` === `${value}`;
      return !isSet || Object.assign(spare, { [name]: null }).hasAttribute(name);
    });
  });
  assert.deepEqual(strays, []);
  await assign(page, { emotion: 'happy 70' });
  await command(page, 'emotion sad');
  await assign(page, { emotion: 'happy 70' });
  assert.equal((await snapshot(page)).emotion, 'happy');
  await page.evaluate(() => {
    const early = document.implementation.createHTMLDocument().createElement('swarm-face');
    early.setAttribute('paused', 'false');
    early.state = 'thinking';
    return (window.face = document.body.appendChild(early)).command('');
  });
  assert.equal((await snapshot(page)).state, 'thinking');
  assert.equal(await page.evaluate(() => window.face.paused), false);
});

pageTest('in a flex row it has a natural size, which size sets', async (page) => {
  const faces = ['', 'size="240x135"', 'round'].map((attribute) => `<swarm-face paused ${attribute}></swarm-face>`);
  await openElement(page, faces.map((face) => `<div style="display: flex">${face}<p>Words</p></div>`).join(''));
  const sizes = await page.evaluate(async () => {
    const faces = [...document.querySelectorAll('swarm-face')];
    await Promise.all(faces.map((face) => face.command('')));
    return faces.map(({ clientWidth, clientHeight, canvas }) => [clientWidth, clientHeight, canvas.height].join(' '));
  });
  assert.deepEqual(sizes, ['320 240 240', '240 135 135', '320 320 320']);
});

pageTest('changes made while the first src downloads are followed', async (page) => {
  const bytes = readFileSync(nativeFace());
  const expected = async (attributes) => {
    await openElement(page, `<swarm-face paused size="200x150" ${attributes}></swarm-face>`);
    return look(page);
  };
  let asked;
  await page.route('**/slow.face', (route) => asked(route));
  for (const [change, wanted] of [
    [{}, 'src="native.face"'],
    [{ src: 'native.face' }, 'src="native.face"'],
    [{ face: 'pip' }, 'face="pip"'],
    [{ src: null }, ''],
  ]) {
    const request = new Promise((resolve) => (asked = resolve));
    await openElement(page, withAttributes('src="slow.face"'), { started: false });
    const route = await request;
    await page.evaluate((change) => void Object.assign(window.face, change, { size: '200x150' }), change);
    if (Object.keys(change).length === 0) await route.fulfill({ body: bytes }); // any other change does not wait for it
    await command(page, '');
    assert.deepEqual(await look(page), await expected(wanted));
  }
});

pageTest('a paused face is a still picture of its attributes', async (page) => {
  await openElement(page, withAttributes('face="pip" emotion="surprised" palette="ice"'));
  const still = await look(page);
  assert.ok(still.blue > still.red);
  assert.ok((await snapshot(page)).mouthOpen > 20);
  await openElement(page, SMALL);
  await assign(page, { face: 'pip', emotion: 'surprised', palette: 'ice' });
  assert.deepEqual(await look(page), still);
});

pageTest('a wrong attribute does not block the others', async (page) => {
  await openElement(page, '<swarm-face paused size="200x100" panel="big" particles="3" seed="x" emotion="sad">');
  assert.equal((await page.evaluate(() => window.problems.splice(0))).length, 3);
  assert.deepEqual([(await look(page)).width, (await snapshot(page)).emotion], [200, 'sad']);
  await assign(page, { size: '10x10', particles: 500 });
  assert.deepEqual([(await look(page)).width, await particles(page)], [200, 500]);
  assert.match((await page.evaluate(() => window.problems)).join('\n'), /^size="10x10": [^\n]*$/);
});

pageTest('a held viseme outlives a resize, and a hush ends it for good', async (page) => {
  await openElement(page, SMALL);
  await command(page, 'viseme oculus aa');
  await advance(page, 300);
  await assign(page, { size: '200x200' });
  assert.ok((await snapshot(page)).mouthOpen > 50);
  await command(page, 'hush');
  await assign(page, { size: '320x240' });
  assert.ok((await snapshot(page)).mouthOpen < 5);
});

pageTest('the background is a colour or clear, and a round face keeps to its glass', async (page) => {
  const corner = () => page.evaluate(() => [...window.face.canvas.getContext('2d').getImageData(0, 0, 1, 1).data]);
  await openElement(
    page,
    `<body style="background: teal">${withAttributes('background="clear" style="width: 640px"')}`,
  );
  assert.equal((await corner())[3], 0);
  assert.ok((await look(page)).alpha > 20);
  assert.equal(await page.evaluate(() => getComputedStyle(window.face).backgroundColor), 'rgba(0, 0, 0, 0)');
  await page.locator('swarm-face').screenshot({ path: result('clear.png') });
  await assign(page, { background: 'navy' });
  assert.deepEqual(await corner(), [0, 0, 128, 255]);

  await assign(page, { background: null, round: true, size: '200x200' });
  await command(page, 'scatter');
  await advance(page, 1500);
  const lit = await page.evaluate(() => {
    const { data } = window.face.canvas.getContext('2d').getImageData(0, 0, 200, 200);
    const radii = [...Array(200 * 200).keys()].filter((i) => data[i * 4] > 0);
    return Math.max(...radii.map((i) => Math.hypot((i % 200) - 99.5, Math.floor(i / 200) - 99.5)));
  });
  assert.ok(lit > 70 && lit <= 102, `lit out to ${lit} px`);
});

pageTest("a large canvas gets more particles, and a board's size the board's own", async (page) => {
  await openElement(page, SMALL);
  const counts = [await particles(page)];
  for (const size of ['466x466', '800x600', '1920x1080'])
    counts.push(await assign(page, { size }).then(() => particles(page)));
  assert.deepEqual(counts, [12_000, 12_000, 72_000, 120_000]);
});
