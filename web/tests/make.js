import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/wasm.ts';
import {
  advance,
  drop,
  look,
  nativeFace,
  openPlayground,
  pageTest,
  PHONE,
  PORTRAIT,
  problem,
  result,
  save,
  swarmface,
} from './harness.js';

const EYES_AND_MOUTH = { 'pupil-left': [204, 101], 'pupil-right': [246, 103], 'mouth-centre': [224, 150] };
const LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><path d="M100 20 180 170H20Z"/></svg>';

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function markPoints(page, points, pictureSide, how) {
  const editor = page.locator('#editor');
  const scale = (await editor.boundingBox()).width / pictureSide;
  for (const [x, y] of points) await editor[how]({ position: { x: x * scale, y: y * scale } });
}

function assertRigged(rig, scale, tolerance) {
  for (const [name, wanted] of Object.entries(EYES_AND_MOUTH)) {
    const found = new RegExp(`^${name}\\s+([\\d.]+)[\\s,]+([\\d.]+)`, 'm').exec(rig).slice(1);
    found.forEach((value, axis) =>
      assert.ok(Math.abs(value / scale - wanted[axis]) < tolerance, `${name} at ${found}`),
    );
  }
}

/** How alike two faces are, as the correlation of their frames at 40x30. */
function likeness(...faces) {
  const [a, b] = faces.map((face) => {
    swarmface('render', '--face', face, '--at', '0', '-o', `${face}.png`);
    const shrink = ['-vf', 'scale=40:30:flags=area', '-pix_fmt', 'gray', '-f', 'rawvideo', '-'];
    const greys = [...execFileSync('ffmpeg', ['-v', 'error', '-i', `${face}.png`, ...shrink])];
    const mean = greys.reduce((sum, grey) => sum + grey) / greys.length;
    return greys.map((grey) => grey - mean);
  });
  return a.reduce((sum, value, i) => sum + value * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
}

/** The portrait as a phone saves it: four times as large, on its side, with an EXIF note to turn it. */
function savePhonePhoto() {
  const program = `import sys; from PIL import Image
exif = Image.Exif(); exif[0x112] = 6
Image.open(sys.argv[1]).convert('RGB').resize((2048, 2048)).crop((0, 0, 1800, 2048)).rotate(90, expand=True).save(sys.argv[2], exif=exif, quality=92)`;
  execFileSync('/usr/bin/python3', ['-c', program, PORTRAIT, result('phone.jpg')]);
  return result('phone.jpg');
}

pageTest('a photo becomes a .face, a header and a rig, which the command line takes', async (page) => {
  await openPlayground(page);
  const photo = savePhonePhoto();
  const name = '2 <img src=x onerror=alert(1)> "me".JPG';
  const before = await look(page);
  await drop(page, name, 'image/jpeg', readFileSync(photo));
  const face = save('page.face', (await download(page, 'Download .face')).bytes);
  assert.equal(await page.getByRole('heading', { level: 2 }).textContent(), name);
  assert.equal(await page.locator('img').count(), 0);
  assert.equal(await page.locator('.point').count(), 21);
  await advance(page, 3000);
  assert.notEqual((await look(page)).hash, before.hash);
  await page.screenshot({ path: result('make.png') });

  const rig = (await download(page, 'Download rig')).bytes;
  assertRigged(rig.toString(), 4, 4);
  swarmface('bake', photo, '--rig', save('page.rig', rig), '-o', result('rigged.face'));
  assert.ok(likeness(face, result('rigged.face')) > 0.97);

  const header = await download(page, 'Download C header');
  assert.match(header.name, /\.h$/);
  for (const language of ['c', 'c++']) {
    execFileSync('clang', [
      '-x',
      language,
      '-fsyntax-only',
      '-Werror',
      `-I${join(ROOT, 'src')}`,
      save('page.h', header.bytes),
    ]);
  }

  const box = await page.getByRole('button', { name: 'mouth corner left' }).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x, box.y + box.height / 2, { steps: 3 });
  await page.mouse.up();
  const changed = (await download(page, 'Download rig')).bytes
    .toString()
    .split('\n')
    .filter((line) => !rig.includes(line));
  assert.match(changed.join('\n'), /^mouth-corner-left[^\n]*$/);
  assert.notDeepEqual((await download(page, 'Download .face')).bytes, readFileSync(face));

  // A face too small to be found unaided gets the whole mesh once its eyes are marked.
  execFileSync('ffmpeg', ['-v', 'error', '-i', PORTRAIT, '-vf', 'pad=1600:1600', result('far.png')]);
  await drop(page, 'far.png', 'image/png', readFileSync(result('far.png')));
  await page.getByText('No face was found').waitFor();
  await markPoints(page, Object.values(EYES_AND_MOUTH), 1600, 'click');
  const farRig = (await download(page, 'Download rig')).bytes.toString();
  assertRigged(farRig, 1, 4);
  assert.equal(farRig.split('\n').length, rig.toString().split('\n').length);

  await drop(page, 'logo.svg', 'image/svg+xml', LOGO);
  await page.getByText('No face was found. Click one eye').waitFor();
  await page.getByRole('button', { name: 'plain shape' }).click();
  assert.ok(likeness(face, save('logo.face', (await download(page, 'Download .face')).bytes)) < 0.8);
  assert.ok(await page.getByRole('button', { name: 'Download rig' }).isDisabled());
});

pageTest('a small icon bakes as sharply as on the command line', async (page) => {
  const icon =
    '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle cx="12" cy="12" r="9" fill="none" stroke="#000" stroke-width="0.5"/></svg>';
  await openWithoutFinder(page);
  await drop(page, 'icon.svg', 'image/svg+xml', icon);
  await page.getByRole('heading', { name: 'icon.svg' }).waitFor();
  await page.getByRole('button', { name: 'plain shape' }).click();
  const made = save('icon.face', (await download(page, 'Download .face')).bytes);
  swarmface('bake', save('icon.svg', icon), '-o', result('native-icon.face'));
  assert.ok(likeness(made, result('native-icon.face')) > 0.97);
});

async function openWithoutFinder(page) {
  await page.route('**/mediapipe/*', (route) => route.abort());
  await openPlayground(page);
  await page.getByRole('tab', { name: 'Your face' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Drop a portrait, or').click(),
  ]);
  await chooser.setFiles(PORTRAIT);
  await page.getByText('Click one eye').waitFor();
}

pageTest(
  'three taps rig a face, and three that make no face are asked for again',
  async (page) => {
    await openWithoutFinder(page);
    const tap = (points) => markPoints(page, points, 512, 'tap');
    await tap([
      [100, 100],
      [200, 100],
      [300, 100],
    ]);
    assert.match(await problem(page), /mouth/);
    await tap(Object.values(EYES_AND_MOUTH));
    assertRigged((await download(page, 'Download rig')).bytes.toString(), 1, 3);
    assert.ok(likeness(save('taps.face', (await download(page, 'Download .face')).bytes), nativeFace()) > 0.9);
    await advance(page, 3000);
    await page.locator('#editor').scrollIntoViewIfNeeded();
    await page.screenshot({ path: result('make-phone.png') });
  },
  PHONE,
);

pageTest('points are marked and moved by keyboard', async (page) => {
  await openWithoutFinder(page);
  // Each press is a sixtieth of the picture, from its centre.
  const moves = [['Left', 6], ['Up', 18], 'Enter', ['Right', 5], 'Enter', ['Left', 3], ['Down', 6], 'Enter'];
  for (const move of moves) {
    if (move === 'Enter') await page.keyboard.press(move);
    else for (let i = 0; i < move[1]; i++) await page.keyboard.press(`Shift+Arrow${move[0]}`);
  }
  await page.locator('[aria-label="pupil left"]:focus').waitFor();
  const rig = (await download(page, 'Download rig')).bytes.toString();
  assertRigged(rig, 1, 5);
  await page.getByRole('button', { name: 'chin' }).press('ArrowDown');
  assert.notEqual((await download(page, 'Download rig')).bytes.toString(), rig);
});

pageTest('a bad file is named with its cause, and loses nothing', async (page) => {
  await openPlayground(page);
  const face = readFileSync(nativeFace());
  await drop(page, 'mine.FACE', '', face);
  await page.getByRole('heading', { name: 'mine.FACE' }).waitFor();
  const bad = [
    ['<i>notes</i>.png', 'just words', /^<i>notes<\/i>\.png: not a picture/],
    ['empty.jpg', '', /^empty\.jpg: not a picture/],
    ['cut.face', face.subarray(0, 999), /^cut\.face: .*cut/],
    ['vast.svg', LOGO.replaceAll('"200"', '"20000"'), /^vast\.svg: larger than the limit of \d+ megapixels/],
  ];
  for (const [name, bytes, cause] of bad) {
    await drop(page, name, name.endsWith('svg') ? 'image/svg+xml' : '', bytes);
    assert.match(await problem(page), cause);
  }
  assert.deepEqual(await download(page, 'Download .face'), { name: 'mine.face', bytes: face });
});
