/** Runs inside Firefox, for firefox.js. */
const seen = { faults: [] };

async function until(isDone) {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 50));
  return true;
}

async function hashOf({ canvas }) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Uint8Array(await crypto.subtle.digest('SHA-256', data)).join();
}

async function tryElement() {
  const face = document.querySelector('swarm-face');
  await face.command('look 50 0');
  for (let i = 0; i < 10; i++) await face.step(50);
  seen.hash = await hashOf(face);
  face.silent = true;
  await face.command('say firefox.wav');
  for (let i = 0; i < 30; i++) await face.step(20).then(() => (seen.lipsMove ||= face.snapshot.mouthOpen > 40));
  const hashes = new Set();
  for (const caption of ['Мира', 'ωραι']) {
    const still = Object.assign(document.createElement('swarm-face'), { paused: true, size: '320x240', caption });
    await still.command('');
    hashes.add(await hashOf(still));
  }
  seen.captionShows = hashes.size === 2;
}

async function openPlayground() {
  const frame = Object.assign(document.createElement('iframe'), { src: '../web/', width: 700, height: 400 });
  document.body.replaceChildren(frame);
  await new Promise((resolve) => (frame.onload = resolve));
  frame.contentWindow.addEventListener('error', ({ message }) => seen.faults.push(message));
  const find = (selector) => frame.contentDocument.querySelector(selector);
  find('#face').paused = true;
  await until(() => find('[value=sad]'));
  return { find, inside: frame.contentWindow };
}

async function tryPlayground() {
  const { find, inside } = await openPlayground();
  find('#line').value = 'emotion 😔';
  find('#console').requestSubmit();
  await until(() => find('#line').value === '');
  seen.chosen = find('[name=emotion]:checked').value;
  const dataTransfer = new inside.DataTransfer();
  const logo = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="M12 2 22 20H2Z"/></svg>';
  dataTransfer.items.add(new inside.File([logo], 'logo.svg', { type: 'image/svg+xml' }));
  Object.assign(find('#picture-file'), { files: dataTransfer.files }).dispatchEvent(new Event('change'));
  const failure = () => find('#problem-text').textContent || find('#fault').textContent;
  await until(() => failure() || find('#editor.marking'));
  find('#as-shape').click();
  await until(() => failure() || (!find('#exports').disabled && find('#kept').textContent !== 'Saving…'));
  if (failure()) throw new Error(failure());
  seen.isBaked = find('[value=custom]').checked;
  const again = await openPlayground();
  seen.isKept = await until(() => again.find('#file-name').textContent === 'logo.svg');
}

addEventListener('error', ({ message }) => seen.faults.push(message));
await tryElement()
  .then(tryPlayground)
  .catch((error) => seen.faults.push(String(error)));
await fetch('/report', { method: 'POST', body: JSON.stringify(seen) });
