/** The Your face tab loses no work, and says what is wrong for as long as it is. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import {
  command,
  drop,
  dropAll,
  nativeFace,
  openPlayground,
  pageTest,
  PORTRAIT,
  problem,
  result,
  snapshot,
} from './harness.js';
import {
  download,
  dragPoint,
  EYES_AND_MOUTH,
  LOGO,
  markPoints,
  openWithoutFinder,
  pointIn,
  press,
  rigByHand,
  rigText,
} from './making.js';

const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
const fault = (page, text) => page.locator('#fault').getByText(text).waitFor();
const isKept = (page) => page.getByText('Your work is kept').waitFor();

pageTest('every way of leaving the work can be undone, even after a reload, until it is forgotten', async (page) => {
  await openWithoutFinder(page);
  const first = await rigByHand(page);
  await dragPoint(page, 'mouth corner left', -12, 0);
  const dragged = await rigText(page);
  assert.notEqual(dragged, first);
  const leavings = [
    () => drop(page, 'logo.svg', 'image/svg+xml', LOGO).then(() => heading(page, 'logo.svg')),
    () => drop(page, 'other.face', '', readFileSync(nativeFace())).then(() => heading(page, 'other.face')),
    () => press(page, 'Mark three points'),
    () => press(page, 'Use as a plain shape'),
  ];
  for (const leave of leavings) {
    await leave();
    await press(page, 'Undo');
    assert.equal(await rigText(page), dragged);
  }
  await isKept(page);
  await openPlayground(page);
  assert.equal(await rigText(page), dragged);
  await page.keyboard.press('Control+z');
  assert.equal(await rigText(page), first, 'a whole drag is one step');
  await press(page, 'Redo');
  assert.equal(await rigText(page), dragged);

  page.once('dialog', (dialog) => dialog.accept());
  await press(page, 'Forget it');
  await page.getByText('The picture stays on this device.').waitFor();
  assert.equal(await page.getByRole('radio', { name: 'custom', includeHidden: true }).count(), 0);
  const stored = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    return done((await done(indexedDB.open('swarmface'))).transaction('work').objectStore('work').count());
  });
  assert.equal(stored, 0);
});

pageTest('a saved rig is dropped back in, alone or with its picture, and further files are named', async (page) => {
  await openWithoutFinder(page);
  const picture = ['me.png', 'image/png', readFileSync(PORTRAIT)];
  const old = [
    'old.rig',
    '',
    'swarmface-rig 1\r\npupil-left 204 101\r\npupil-right 246 103\r\nmouth-centre 224 150\r\n',
  ];
  await drop(page, ...old);
  assert.match(await problem(page), /^old\.rig: open its picture first/);
  await dropAll(page, old, picture, ['second.png', 'image/png', picture[2]]);
  assert.match(await problem(page), /^Not opened: second\.png\./);
  assert.deepEqual(pointIn(await rigText(page), 'pupil-left'), [204, 101]);
  await dragPoint(page, 'nose tip', 5, 5);
  const [saved, face] = [await rigText(page), await download(page, 'Download .face')];
  await press(page, 'Mark three points');
  await drop(page, 'bad.rig', '', 'swarmface-rig 1\nnose 1 2\n');
  assert.match(await problem(page), /^bad\.rig: line 2: /);
  await drop(page, 'me.rig', '', saved);
  await page.locator('[aria-label="nose tip"]').waitFor();
  assert.equal(await rigText(page), saved);
  assert.equal((await download(page, 'Download .face')).name, face.name);
});

pageTest('with no face from a new picture, the earlier one is named and can be downloaded', async (page) => {
  await openWithoutFinder(page);
  const face = readFileSync(nativeFace());
  await command(page, 'sleep');
  await drop(page, 'mine.face', '', face);
  await download(page, 'Download .face');
  await page.evaluate(() => window.face.step(20));
  assert.equal((await snapshot(page)).phase, 'forming', 'a new face wakes');
  await drop(page, 'blank.svg', 'image/svg+xml', LOGO.replace(/<path.*\/>/, ''));
  for (const next of [
    () => page.getByText('Click one eye').waitFor(),
    () => press(page, 'Use as a plain shape').then(() => fault(page, /all clear/)),
  ]) {
    await next();
    await page.getByText('still the earlier one from mine.face').waitFor();
    assert.deepEqual(await download(page, 'Download .face'), { name: 'mine.face', bytes: face });
  }
});

pageTest('a chin below the picture stays there, and a wrong point keeps its reason and its mark', async (page) => {
  await openWithoutFinder(page);
  const cropped = execFileSync('ffmpeg', ['-v', 'error', '-i', PORTRAIT, '-vf', 'crop=512:168:0:0', '-f', 'apng', '-']);
  await drop(page, 'cropped.png', 'image/png', cropped);
  const marks = Object.values(EYES_AND_MOUTH).map(([x, y]) => [x, y + (512 - 168) / 2]);
  await markPoints(page, marks, 512, 'dblclick');
  const chin = pointIn(await rigText(page), 'chin');
  assert.ok(chin[1] > 170);
  await dragPoint(page, 'chin', 4, 0);
  assert.ok(Math.abs(pointIn(await rigText(page), 'chin')[1] - chin[1]) < 0.1);

  await dragPoint(page, 'chin', 0, -200);
  await fault(page, /above chin/);
  for (const name of ['Play', 'Your face']) await page.getByRole('tab', { name }).click();
  await page.getByRole('button', { name: 'Scatter' }).click();
  await fault(page, /above chin/);
  assert.equal(await page.getByRole('button', { name: 'chin' }).getAttribute('aria-invalid'), 'true');
  assert.ok(await page.getByRole('button', { name: 'Download .face' }).isDisabled());
  await page.screenshot({ path: result('wrong-point.png') });
  await dragPoint(page, 'chin', 0, 200);
  await rigText(page);
  assert.equal(await page.locator('[aria-invalid=true]').count(), 0);
});

pageTest('the picture stays under a drag, though the notes below it grow shorter', async (page) => {
  await openWithoutFinder(page);
  await rigByHand(page);
  await isKept(page);
  await page.locator('.rail').evaluate((rail) => rail.scrollTo(0, rail.scrollHeight));
  assert.ok(await page.locator('.rail').evaluate((rail) => rail.scrollTop > 0));
  const place = () => page.locator('#editor').boundingBox();
  await page.getByRole('button', { name: 'chin' }).hover();
  const before = await place();
  await page.mouse.down();
  await page.locator('#kept').evaluate((note) => note.replaceChildren());
  assert.deepEqual(await place(), before);
  await page.mouse.up();
});

pageTest('a baker that failed to load is tried again', async (page) => {
  await openWithoutFinder(page);
  await drop(page, 'logo.svg', 'image/svg+xml', LOGO);
  for (const file of ['baker-worker.js', 'baker.wasm']) {
    await page.context().route(`**/${file}`, (route) => route.fulfill({ status: 503 }), { times: 1 });
    await press(page, 'Use as a plain shape');
    await fault(page, /baker could not be loaded/);
  }
  await press(page, 'Use as a plain shape');
  assert.equal((await download(page, 'Download .face')).name, 'logo.face');
});

async function bakeSilentClip(page) {
  const twoFrames = ['-loop', '1', '-i', PORTRAIT, '-frames', '2', '-s', '128x128'];
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...twoFrames, result('clip.webm')]);
  await drop(page, 'clip.webm', 'video/webm', readFileSync(result('clip.webm')));
  await markPoints(
    page,
    [
      [180, 101],
      [260, 103],
      [220, 190],
    ],
    512,
  );
  return download(page, 'Download .face');
}

pageTest('a video with no sound gives a picture, and one that cannot be read is called a video', async (page) => {
  await openWithoutFinder(page);
  await drop(page, 'broken.mp4', 'video/mp4', 'words');
  assert.match(await problem(page), /^broken\.mp4: a video that this browser cannot read/);
  assert.equal((await bakeSilentClip(page)).name, 'clip.face');
});

pageTest('a video gives its picture though the browser is late with the frame', async (page) => {
  await openWithoutFinder(page);
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    let blankDraws = 3;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
      if (!(source instanceof HTMLVideoElement && blankDraws-- > 0)) drawImage.call(this, source, ...place);
    };
  });
  assert.equal((await bakeSilentClip(page)).name, 'clip.face');
});
