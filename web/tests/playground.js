import assert from 'node:assert/strict';
import { advance, command, DESKTOP, look, openPlayground, pageTest, PHONE, result } from './harness.js';

const lastCommand = (page) => page.getByLabel('Command').getAttribute('placeholder');

pageTest('every control of the Play tab is a command that the core takes', async (page) => {
  await openPlayground(page);
  const ran = await page.evaluate(async () => {
    const ran = [];
    for (const control of document.querySelectorAll('#play [type=radio], #play button')) {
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
  assert.deepEqual(['face', 'emotion', 'state', 'palette'].map(count), [3, 23, 6, 8]);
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
  assert.equal(await lastCommand(page), 'emotion crying 40');
  assert.match(await command(page, 'status'), /crying/);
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
  };
  for (const [name, size] of Object.entries(sizes)) {
    await page.getByRole('radio', { name }).check();
    await page.evaluate(async () => {
      while (document.getElementById('rate').textContent === '–')
        await window.face.step(20).then(() => new Promise(requestAnimationFrame));
    });
    const { width, height, red } = await look(page);
    assert.deepEqual([width, height], size);
    assert.ok(red > 2);
    const box = await page.locator('#face').boundingBox();
    assert.ok(Number.isInteger(box.width / width) && box.width / width === box.height / height);
    const [ram, rate] = await Promise.all(
      ['#ram', '#rate'].map(async (id) => parseFloat(await page.locator(id).textContent())),
    );
    assert.ok(ram > 8 && ram <= 126, `${name} takes ${ram} KiB`);
    assert.ok(name === 'SSD1306' ? rate === 43 : rate > 32 && rate <= 60, `${name} runs at ${rate} fps`);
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
