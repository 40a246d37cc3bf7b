/** Prints the frame times in docs/web.md. Run by `npm run measure`; no part of the tests, as it depends on the machine. */
import { command, look, openElement, openPlayground, pageTest } from './harness.js';

const FRAMES = 300;

/** Counts the processor's time and not the clock's, so that other work on the machine matters little. */
async function report(page, name) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const threadMs = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  const run = (count) =>
    page.evaluate(async (count) => {
      while (count-- > 0) await window.face.step(1000 / 60);
    }, count);
  await command(page, 'emotion laughing');
  await run(60);
  const beganMs = await threadMs();
  await run(FRAMES);
  const frameMs = ((await threadMs()) - beganMs) / FRAMES;
  const [{ width, height }, status] = [await look(page), await command(page, 'status')];
  console.log(`${name}, ${width}x${height}, ${/particles=\d+/.exec(status)}: ${frameMs.toFixed(1)} ms`);
}

const SCREENS = {
  laptop: { viewport: { width: 1440, height: 900 } },
  'dense laptop': { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  pageTest(name, (page) => openPlayground(page).then(() => report(page, name)), screen);
}

pageTest('100,000 particles', async (page) => {
  await openElement(page, '<swarm-face paused particles="100000" style="width: 1024px"></swarm-face>');
  await report(page, '100,000 particles');
});
