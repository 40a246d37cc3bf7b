/** What the tests of the Your face tab share. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { assign, drop, openPlayground, PORTRAIT, swarmface } from './harness.js';

export const EYES_AND_MOUTH = { 'pupil-left': [204, 101], 'pupil-right': [246, 103], 'mouth-centre': [224, 150] };
export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><path d="M100 20 180 170H20Z"/></svg>';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export const rigText = async (page) => (await download(page, 'Download rig')).bytes.toString();

export const pointIn = (rig, name) =>
  new RegExp(`^${name}\\s+([\\d.]+)[\\s,]+([\\d.]+)`, 'm').exec(rig).slice(1).map(Number);

/** The points are in pixels of a square picture. */
export async function markPoints(page, points, pictureSide, how = 'click') {
  const editor = page.locator('#editor.marking');
  const scale = (await editor.boundingBox()).width / pictureSide;
  for (const [x, y] of points) await editor[how]({ position: { x: x * scale, y: y * scale } });
}

export async function dragPoint(page, name, right, down) {
  const point = page.getByRole('button', { name, exact: true });
  await point.scrollIntoViewIfNeeded();
  const box = await point.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up();
}

/** The finder and a large face are slow, and most tests need neither. */
export async function openWithoutFinder(page) {
  await page.route('**/mediapipe/*', (route) => route.abort());
  await openPlayground(page);
  await assign(page, { size: '320x240' });
}

export async function rigByHand(page, name = 'me.png', bytes = readFileSync(PORTRAIT), how = 'click') {
  await drop(page, name, 'image/png', bytes);
  await markPoints(page, Object.values(EYES_AND_MOUTH), 512, how);
  return rigText(page);
}

/** How alike two faces are, as the correlation of their frames at 40x30. */
export function likeness(...faces) {
  const [a, b] = faces.map((face) => {
    swarmface('render', '--face', face, '--at', '0', '-o', `${face}.png`);
    const shrink = ['-vf', 'scale=40:30:flags=area', '-pix_fmt', 'gray', '-f', 'rawvideo', '-'];
    const greys = [...execFileSync('ffmpeg', ['-v', 'error', '-i', `${face}.png`, ...shrink])];
    const mean = greys.reduce((sum, grey) => sum + grey) / greys.length;
    return greys.map((grey) => grey - mean);
  });
  return a.reduce((sum, value, i) => sum + value * b[i], 0) / Math.hypot(...a) / Math.hypot(...b);
}
