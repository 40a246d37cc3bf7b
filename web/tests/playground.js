import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/wasm.ts';
import { advance, command, snapshot, DESKTOP, look, openPlayground, pageTest, PHONE, result } from './harness.js';

const lastCommand = (page) => page.getByLabel('Command').getAttribute('placeholder');
const tab = (page, name) => page.getByRole('tab', { name }).click();
const radio = (page, name) => page.getByRole('radio', { name, exact: true });

async function type(page, text) {
  await page.getByLabel('Command').fill(text);
  await page.keyboard.press('Enter');
}

/** Steps the face until the Board tab shows fresh figures. */
const figures = (page) =>
  page.evaluate(async () => {
    const text = (id) => document.getElementById(id).textContent;
    document.getElementById('ram').textContent = '';
    while (text('ram') === '') await window.face.step(20).then(() => new Promise((resolve) => setTimeout(resolve, 50)));
    return {
      ram: parseFloat(text('ram')),
      ms: parseFloat(text('cost')),
      fps: parseFloat(text('rate')),
      warning: text('board-warning'),
    };
  });

pageTest('every control of the Play and Signs tabs is a command that the core takes', async (page) => {
  await openPlayground(page);
  const ran = await page.evaluate(async () => {
    const ran = [];
    for (const control of document.querySelectorAll(':is(#play, #signs) :is([type=radio], .pills button:not([id]))')) {
      control.click();
      await window.face.command('');
      await new Promise((resolve) => setTimeout(resolve));
      const wanted = control.name ? `${control.name} ${control.value}` : control.textContent;
      ran.push({ wanted, got: document.getElementById('line').placeholder });
    }
    return ran;
  });
  for (const { wanted, got } of ran) assert.equal(got, wanted);
  const count = (verb) => ran.filter(({ got }) => got.startsWith(`${verb} `)).length;
  for (const verb of ['face', 'emotion', 'state', 'palette', 'icon'])
    assert.equal(count(verb), (await command(page, `list ${verb}s`)).split(' ').length - 1);
  await tab(page, 'Signs');
  for (const [name, verb] of Object.entries({ Show: 'show', Caption: 'caption', Act: 'reply' })) {
    await page.getByLabel(`Words for a ${verb.replace('show', 'sign')}`).fill('Order #12');
    await page.getByRole('button', { name, exact: true }).click();
    assert.equal(await lastCommand(page), `${verb} Order #12`);
  }
  assert.deepEqual(
    page.requested.filter((path) => /baker|mediapipe/.test(path)),
    [],
  );
});

pageTest('the page works by keyboard alone', async (page) => {
  await openPlayground(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Space');
  await advance(page, 100);
  assert.equal(await page.locator('#toggle').textContent(), 'Form');
  await press('/');
  await page.keyboard.type('Emotion SAD 40\n');
  assert.ok(await page.getByRole('radio', { name: 'sad', exact: true }).isChecked());
  assert.equal(await page.getByLabel('Strength').inputValue(), '40');
  await press('Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight');
  assert.equal(await lastCommand(page), 'face pip');
  await press('Tab', 'ArrowRight');
  assert.equal(await lastCommand(page), 'emotion angry 40');
  assert.match(await command(page, 'status'), /angry/);
  await press('Shift+Tab', 'Shift+Tab', 'End', 'Tab', 'ArrowDown');
  assert.equal((await look(page)).width, 320);
});

pageTest('a wrong command is explained, as text, and kept for mending', async (page) => {
  await openPlayground(page);
  await page.getByLabel('Command').fill('emotion <b>glad</b>');
  await page.keyboard.press('Enter');
  assert.match(await page.locator('#reply').textContent(), /^error: .*<b>glad<\/b>/);
  assert.equal(await page.getByLabel('Command').inputValue(), 'emotion <b>glad</b>');
});

pageTest('the line shows what ran, and help stays to be read', async (page) => {
  await openPlayground(page);
  await type(page, 'emotion hapy');
  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  assert.equal(await page.evaluate(() => `${getSelection()}`), 'emotion hapy');
  await radio(page, 'sad').click();
  assert.deepEqual([await page.getByLabel('Command').inputValue(), await lastCommand(page)], ['', 'emotion sad']);
  await page.getByLabel('Command').press('ArrowUp');
  assert.equal(await page.getByLabel('Command').inputValue(), 'emotion hapy');
  await type(page, 'help');
  await page.locator('#reply').click();
  assert.match(await page.locator('#reply').textContent(), /scatter.*faces: nova.*happy.*listening.*matrix/s);
  await page.screenshot({ path: result('help.png') });
});

pageTest('emoji and aliases select what they mean, at the strength typed', async (page) => {
  await openPlayground(page);
  for (const [line, name] of Object.entries({
    'emotion 😂': 'funny',
    'emotion doubt 33': 'confused',
    'state replying': 'speaking',
    'face "pip"': 'pip',
  })) {
    await type(page, line);
    assert.ok(await radio(page, name).isChecked(), line);
  }
  assert.equal(await page.locator('#strength-value').textContent(), '33');
});

pageTest('a typed turn switches following off, and its switch brings it back', async (page) => {
  await openPlayground(page);
  const turnAfterPointing = async (x) => {
    await page.mouse.move(x, 300);
    await advance(page, 600);
    return (await snapshot(page)).turn;
  };
  await type(page, 'turn -100 0');
  assert.ok((await turnAfterPointing(900)) < -70);
  const follow = page.getByRole('switch', { name: 'Follow the pointer' });
  assert.equal(await follow.isChecked(), false);
  await follow.check();
  assert.ok((await turnAfterPointing(1200)) > 10);
});

pageTest('Space scatters after a click on any control, and presses one reached by keyboard', async (page) => {
  await openPlayground(page);
  const nod = page.getByRole('button', { name: 'nod' });
  for (const control of [page.getByRole('tab', { name: 'Play' }), page.getByLabel('Strength'), nod]) {
    await control.click();
    await page.keyboard.press('Space');
    assert.equal(await lastCommand(page), 'scatter');
  }
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  assert.equal(await lastCommand(page), 'shake');
});

pageTest('a count that does not fit a board is said not to, and stays when the board changes', async (page) => {
  await openPlayground(page);
  await tab(page, 'Board');
  await page.getByRole('radio', { name: 'M5Stack' }).check();
  const usual = await figures(page);
  const bench = (row) =>
    Number(readFileSync(join(ROOT, 'bench/figures.tsv'), 'utf8').split(`${row}\t`)[1].split('\n')[0]);
  assert.deepEqual([usual.ms, usual.warning], [Number((bench('c3.hold.cycles') / 240e3).toFixed(1)), '']);
  await page.getByLabel('Particles').press('End');
  const crowded = await figures(page);
  assert.match(crowded.warning, /does not fit/);
  assert.ok(crowded.ms > 4 * usual.ms && Number.isNaN(crowded.fps));
  await page.screenshot({ path: result('no-fit.png') });
  await page.getByRole('radio', { name: 'AMOLED' }).check();
  assert.match(await command(page, 'status'), /particles=100000/);
  assert.ok(await page.evaluate(() => window.face.round));
});

pageTest("each board preset draws that board's pixels, with its RAM and modelled rate", async (page) => {
  await openPlayground(page);
  await page.getByRole('tab', { name: 'Board' }).click();
  const sizes = {
    M5Stack: [320, 240],
    Cheap: [320, 240],
    'BOX-3': [320, 240],
    'T-Display': [240, 135],
    M5Dial: [240, 240],
    SSD1306: [128, 64],
    AMOLED: [466, 466],
  };
  for (const [name, size] of Object.entries(sizes)) {
    await page.getByRole('radio', { name }).check();
    const { ram, fps, warning } = await figures(page);
    const { width, height, red } = await look(page);
    assert.deepEqual([width, height], size);
    assert.ok(red > 2);
    const box = await page.locator('#face').boundingBox();
    assert.ok(Number.isInteger(box.width / width) && box.width / width === box.height / height);
    assert.ok(ram > 8 && ram <= 160 && warning === '', `${name} takes ${ram} KiB`);
    assert.ok(name === 'SSD1306' ? fps === 43 : fps > 32 && fps <= 60, `${name} runs at ${fps} fps`);
  }
  await page.screenshot({ path: result('board.png') });
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  pageTest(
    `on a ${name}, the face is large and every control is in reach and named`,
    async (page) => {
      await openPlayground(page);
      await advance(page, 200);
      await page.screenshot({ path: result(`${name}.png`) });
      const { width, height } = device.viewport;
      const box = await page.locator('#face').boundingBox();
      assert.ok(box.width * box.height > (width * height) / 3);
      const hint = await lastCommand(page);
      const spare = await page.getByLabel('Command').evaluate(
        (line, texts) => {
          const widths = texts.map((value) => Object.assign(line, { value }).scrollWidth);
          line.value = '';
          return line.clientWidth - Math.max(...widths);
        },
        [hint, 'emotion embarrassed 100'],
      );
      assert.equal(spare, 0, 'the hint and a long command fit');
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        const strays = await page.evaluate((width) => {
          const controls = [...document.querySelectorAll('button, input')].filter((control) =>
            control.checkVisibility(),
          );
          const outside = (box) => box.left < 0 || box.right > width || box.width < 24 || box.height < 24;
          const unnamed = (control) => !(control.ariaLabel ?? (control.labels[0] ?? control).textContent).trim();
          return controls
            .filter((control) => outside(control.getBoundingClientRect()) || unnamed(control))
            .map((control) => control.outerHTML);
        }, width);
        assert.deepEqual(strays, []);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
    device,
  );
}
