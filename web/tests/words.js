/** Signs, captions and replies, with the browser's fonts and its time of day. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { advance, assign, command, DESKTOP, look, openElement, pageTest, result, snapshot } from './harness.js';

const SIGN = '<swarm-face paused size="480x240" style="width: 480px" layout="alone"></swarm-face>';
const events = (page) => page.evaluate(() => window.events.filter((name) => name !== 'formed'));

/** What an outside reader makes of the face's last line of text. */
async function read(page, name, clip) {
  await page.screenshot({ path: result(name), clip: { x: 8, y: 8, width: 480, height: 240, ...clip } });
  const filter = ['-vf', 'format=gray,gblur=sigma=1.5,negate,scale=iw/2:-1,pad=iw+40:ih+40:20:20:white'];
  const input = execFileSync('ffmpeg', ['-v', 'error', '-i', result(name), ...filter, '-f', 'apng', '-']);
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
  return execFileSync('tesseract', ['-', '-', '--psm', '7'], { input, env, stdio: 'pipe' }).toString().trim();
}

pageTest(
  "clock alone shows the reader's own time",
  async (page) => {
    await page.clock.setFixedTime(new Date('2030-01-01T05:34:10Z'));
    await openElement(page, SIGN);
    assert.equal(await command(page, 'clock'), 'ok');
    await advance(page, 2000);
    assert.equal(await read(page, 'clock.png'), '14:34');
  },
  { ...DESKTOP, timezoneId: 'Asia/Tokyo' },
);

pageTest('a timer runs on through a resize, and ends once', async (page) => {
  await openElement(page, SIGN);
  await command(page, 'timer 10:00');
  await page.evaluate(() => window.face.step(590_000));
  await assign(page, { size: '240x120' });
  await page.evaluate(() => window.face.step(9900));
  assert.deepEqual([(await snapshot(page)).sign, await events(page)], ['timer', []]);
  await advance(page, 200);
  await assign(page, { size: '480x240' });
  await advance(page, 200);
  assert.deepEqual(await events(page), ['timer-ended']);
});

pageTest('a timer ends while the face is out of sight', async (page) => {
  await openElement(page, '<swarm-face size="64x48" hidden></swarm-face>');
  await command(page, 'timer 1');
  await page.waitForFunction(() => window.events.includes('timer-ended'));
});

pageTest("letters that the core lacks come from the browser's fonts", async (page) => {
  const hashes = new Set();
  for (const kind of ['show', 'caption']) {
    // With no glyphs lent, each would be the same row of four boxes.
    for (const text of ['Мира', 'ωραι', 'سلام']) {
      await openElement(page, SIGN);
      await assign(page, { [kind]: text });
      hashes.add((await look(page)).hash);
      await page.locator('swarm-face').screenshot({ path: result(`${kind}-${text}.png`) });
    }
  }
  assert.equal(hashes.size, 6);
  await openElement(page, SIGN);
  await assign(page, { show: 'СОРТ' }); // Cyrillic letters, which look like these Latin ones
  assert.equal(await read(page, 'lent.png'), 'COPT');
});

pageTest('a caption may be long, and one past the limit changes nothing', async (page) => {
  await openElement(page, SIGN);
  const bare = await look(page);
  await assign(page, { caption: '<b>Order #12</b> is ready. '.repeat(20) });
  const captioned = await look(page);
  assert.notDeepEqual(captioned, bare);
  await assign(page, { caption: 'long '.repeat(5000) });
  assert.match((await page.evaluate(() => window.problems)).join('\n'), /^caption: [^\n]*long[^\n]*$/);
  assert.deepEqual(await look(page), captioned);
});

pageTest('a reply that streams in, cut anywhere, acts as the whole one does', async (page) => {
  const act = async (isCut) => {
    await openElement(page, '<swarm-face paused size="160x120"></swarm-face>');
    return page.evaluate(async (isCut) => {
      const text = 'Oh no! 😢 But wait a moment, [happy] it worked.';
      await window.face.reply(
        isCut
          ? (async function* () {
              yield* text.split('');
            })()
          : text,
      );
      const emotions = new Set();
      for (let i = 0; i < 100; i++) await window.face.step(100).then(() => emotions.add(window.face.snapshot.emotion));
      return [...emotions].filter((name) => name !== 'neutral');
    }, isCut);
  };
  const whole = await act(false);
  assert.match(whole.join(), /^(sad|crying),happy$/);
  assert.deepEqual(await act(true), whole);
});

pageTest('a resize keeps a reply that is being acted, and brings back none that is over', async (page) => {
  await openElement(page, '<swarm-face paused size="160x120"></swarm-face>');
  await command(page, 'reply [angry] Who has eaten all of the biscuits that I left out?');
  for (const [ms, size, emotion] of [
    [1000, '120x120', 'angry'],
    [16_000, '160x120', 'neutral'],
  ]) {
    await advance(page, ms);
    await assign(page, { size });
    await advance(page, 100);
    assert.equal((await snapshot(page)).emotion, emotion);
  }
});

pageTest('a reply longer than the core holds waits for room, until a hush', async (page) => {
  await openElement(page, '<swarm-face paused size="160x120"></swarm-face>');
  await page.evaluate(() => void window.face.reply('word '.repeat(2000)).then(() => (window.isTaken = true)));
  await advance(page, 200);
  assert.equal(await page.evaluate(() => window.isTaken), undefined);
  await command(page, 'hush');
  await advance(page, 50);
  assert.equal(await page.evaluate(() => window.isTaken), true);
});
