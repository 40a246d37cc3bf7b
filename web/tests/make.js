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
  swarmfaceWithoutFinder,
} from './harness.js';
import {
  download,
  dragPoint,
  EYES_AND_MOUTH,
  likeness,
  LOGO,
  markPoints,
  openWithoutFinder,
  pointIn,
  press,
  rigText,
} from './making.js';

const ROBOT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M3 6h8V2h2v4h8v15H3z" fill="#4ac"/>
<path d="M6 9h4v4H6zM14 9h4v4h-4zM8 16h8v2H8z" fill="#123"/></svg>`;
/** One pixel, on a screen of 12,000 by 12,000. */
const VAST_GIF = Buffer.from('474946383961e02ee02e800000000000ffffff2c00000000010001000002024401003b', 'hex');
const ROBOT_POINTS = [
  [8, 11],
  [16, 11],
  [12, 17],
];

function assertRigged(rig, scale, tolerance) {
  for (const [name, wanted] of Object.entries(EYES_AND_MOUTH)) {
    const found = pointIn(rig, name);
    found.forEach((value, axis) =>
      assert.ok(Math.abs(value / scale - wanted[axis]) < tolerance, `${name} at ${found}`),
    );
  }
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
  // Whichever of the finder's files fails to arrive, the next try loads it afresh.
  for (const file of ['face_mesh.js', 'face_mesh_solution_packed_assets.data']) {
    await page.route(`**/mediapipe/${file}`, (route) => route.abort(), { times: 1 });
    await drop(page, `${file}.png`, 'image/png', readFileSync(PORTRAIT));
    await page.getByRole('heading', { name: file }).waitFor();
    await page.getByText('its files could not be loaded').waitFor();
  }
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
  assert.match(rig.toString(), /^style +natural$.*^outline /ms);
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

  await dragPoint(page, 'mouth corner left', -15, 0);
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
  const farRig = await rigText(page);
  assertRigged(farRig, 1, 4);
  assert.equal(farRig.match(/^surface /gm).length, rig.toString().match(/^surface /gm).length);

  await drop(page, 'logo.svg', 'image/svg+xml', LOGO);
  await page.getByText('No face was found, so it will be used as a drawing. Click one eye').waitFor();
  await page.getByRole('button', { name: 'plain shape' }).click();
  assert.ok(likeness(face, save('logo.face', (await download(page, 'Download .face')).bytes)) < 0.8);
  assert.ok(await page.getByRole('button', { name: 'Download rig' }).isDisabled());

  await drop(page, 'robot.svg', 'image/svg+xml', ROBOT);
  await page.getByRole('heading', { name: 'robot.svg' }).waitFor();
  await markPoints(page, ROBOT_POINTS, 24);
  assert.match(await rigText(page), /^style +drawing$/m);
  assert.equal(await page.locator('.point').count(), 3);
  const own = await download(page, 'Download .face');
  await advance(page, 3000);
  await page.screenshot({ path: result('drawing.png') });
  for (const name of ['Eyes', 'Mouth']) {
    const style = page.getByRole('group', { name, exact: true }).getByRole('radio').nth(1);
    await style.check();
    assert.match(await rigText(page), new RegExp(`^${name.slice(0, 3)}\\S* +${await style.inputValue()}$`, 'mi'));
  }
  assert.notDeepEqual(await download(page, 'Download .face'), own);
});

pageTest("a rig saved from an SVG bakes the same face on the command line, whatever the SVG's units", async (page) => {
  await openWithoutFinder(page);
  for (const [i, size] of ['width="210mm" height="210mm"', 'width="24" height="24"', ''].entries()) {
    const svg = ROBOT.replace('viewBox', `${size} viewBox`);
    await drop(page, `${i}.svg`, 'image/svg+xml', svg);
    await page.getByRole('heading', { name: `${i}.svg` }).waitFor();
    await press(page, 'Use as a drawing');
    await markPoints(page, ROBOT_POINTS, 24);
    swarmface(
      'bake',
      save('units.svg', svg),
      '--rig',
      save('units.rig', await rigText(page)),
      '-o',
      result(`${i}.face`),
    );
    assert.ok(likeness(save('units.face', (await download(page, 'Download .face')).bytes), result(`${i}.face`)) > 0.97);
  }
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

async function choosePortrait(page) {
  await openWithoutFinder(page);
  await page.getByRole('tab', { name: 'Your face' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('or choose one').click()]);
  await chooser.setFiles(PORTRAIT);
  await page.getByText('Click one eye').waitFor();
}

pageTest(
  'three taps rig a face, and three that make no face are asked for again',
  async (page) => {
    await choosePortrait(page);
    const tap = (points) => markPoints(page, points, 512, 'tap');
    await tap([
      [100, 100],
      [200, 100],
      [300, 100],
    ]);
    await page.locator('#fault').getByText(/mouth/).waitFor();
    await tap(Object.values(EYES_AND_MOUTH));
    assertRigged(await rigText(page), 1, 3);
    const rig = save('taps.rig', await rigText(page));
    swarmfaceWithoutFinder('bake', PORTRAIT, '--rig', rig, '-o', result('native-taps.face'));
    assert.ok(
      likeness(save('taps.face', (await download(page, 'Download .face')).bytes), result('native-taps.face')) > 0.97,
    );
    await advance(page, 3000);
    await page.locator('#editor').scrollIntoViewIfNeeded();
    await page.screenshot({ path: result('make-phone.png') });
  },
  PHONE,
);

pageTest('points are marked and moved by keyboard', async (page) => {
  await choosePortrait(page);
  // Each press is a sixtieth of the picture, from its centre.
  const moves = [['Left', 6], ['Up', 18], 'Enter', ['Right', 5], 'Enter', ['Left', 3], ['Down', 6], 'Enter'];
  for (const move of moves) {
    if (move === 'Enter') await page.keyboard.press(move);
    else for (let i = 0; i < move[1]; i++) await page.keyboard.press(`Shift+Arrow${move[0]}`);
  }
  await page.locator('[aria-label="pupil left"]:focus').waitFor();
  const rig = await rigText(page);
  assertRigged(rig, 1, 5);
  await page.getByRole('button', { name: 'chin' }).press('ArrowDown');
  assert.notEqual(await rigText(page), rig);
});

pageTest('a bad file is named with its cause, and loses nothing', async (page) => {
  await openWithoutFinder(page);
  const face = readFileSync(nativeFace());
  await drop(page, 'mine.FACE', '', face);
  await page.getByRole('heading', { name: 'mine.FACE' }).waitFor();
  const bad = [
    ['<i>notes</i>.png', 'just words', /^<i>notes<\/i>\.png: not a picture/],
    ['empty.jpg', '', /^empty\.jpg: not a picture/],
    ['cut.face', face.subarray(0, 999), /^cut\.face: .*cut/],
    ['vast.gif', VAST_GIF, /^vast\.gif: larger than the limit of \d+ megapixels/],
  ];
  for (const [name, bytes, cause] of bad) {
    await drop(page, name, '', bytes);
    assert.match(await problem(page), cause);
  }
  assert.deepEqual(await download(page, 'Download .face'), { name: 'mine.face', bytes: face });
  await drop(page, 'vast.svg', 'image/svg+xml', LOGO.replaceAll('"200"', '"20000"'));
  await page.getByRole('heading', { name: 'vast.svg' }).waitFor(); // a vector is never too large
});
