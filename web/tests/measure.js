/** Prints the frame times in docs/web.md. Run by `npm run measure`; no part of the tests, as it depends on the machine. */
import { openElement, openPlayground, pageTest } from './harness.js';

const FRAMES = 300;

async function report(page, name) {
  const frames = await page.evaluate(async (count) => {
    const frames = [];
    await window.face.command('emotion laughing');
    await new Promise((resolve) => setTimeout(resolve, 2000));
    await new Promise((resolve) => {
      window.face.addEventListener('swarmframe', ({ detail }) => {
        if (frames.push({ ...detail, atMs: performance.now() }) > count) resolve();
      });
    });
    return frames;
  }, FRAMES);
  const times = frames.map(({ workMs }) => workMs).sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => times[FRAMES * share].toFixed(1));
  const fps = Math.round((1000 * FRAMES) / (frames[FRAMES].atMs - frames[0].atMs));
  console.log(`${name}, ${frames[0].width}x${frames[0].height}: ${median} ms, 95th percentile ${slow} ms, ${fps} fps`);
}

const SCREENS = {
  laptop: { viewport: { width: 1440, height: 900 } },
  'dense laptop': { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  pageTest(name, (page) => openPlayground(page, { paused: false }).then(() => report(page, name)), screen);
}

pageTest('100,000 particles', async (page) => {
  await openElement(page, '<swarm-face particles="100000" style="width: 1024px"></swarm-face>');
  await report(page, '100,000 particles');
});
