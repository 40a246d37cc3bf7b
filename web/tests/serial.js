/** Web Serial, against a mock port with the demo firmware behind it, or a board that misbehaves. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from '../tools/wasm.ts';
import { drop, nativeFace, openPlayground, pageTest, problem, result } from './harness.js';

function installBoard(fault) {
  const board = (window.board = { open: false, lines: 0, received: [], stored: null });
  const check = (offset, bytes) =>
    bytes.reduce((hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n, 2166136261n ^ BigInt(offset));

  function answer(line) {
    const [verb, step, number, hex, sum] = line.split(' ');
    if (verb === 'echo') return `ok ${step}`;
    if (step === 'begin') return fault === 'full' ? 'error: no <b>room</b>' : `ok ready ${(board.size = +number)}`;
    if (step === 'end' && board.received.length === board.size) return ((board.stored = board.received), 'ok stored');
    const bytes = hex?.match(/../g).map((pair) => parseInt(pair, 16));
    if (!bytes || bytes.length > 96 || +number > board.received.length || sum !== `${check(+number, bytes)}`)
      return 'error: damaged line';
    board.received.splice(+number, Infinity, ...bytes);
    return `ok ${+number + bytes.length}`;
  }

  let incoming;
  const print = (text) =>
    [text.slice(0, 3), text.slice(3)].forEach((piece) => incoming.enqueue(new TextEncoder().encode(piece)));
  const listen = () => (port.readable = new ReadableStream({ start: (controller) => (incoming = controller) }));

  function hear(line) {
    const count = ++board.lines;
    if (fault === 'silent') return;
    if (fault === 'unplugged' && count === 20) {
      port.readable = port.writable = null;
      return incoming.error(new DOMException('', 'NetworkError'));
    }
    if (fault === 'noisy') {
      if (count === 1) return print('rst:0x1 (POWERON_RESET)\r\n\xff\xfeok stale\r\n');
      if (count === 30) return answer(line);
      if (count === 60) {
        incoming.error(new DOMException('', 'FramingError'));
        return listen();
      }
      if (count % 11 === 0) line = line.replace(/ ([0-9a-f]{190})/, ' 00$1');
      print('I (1234) wifi: a log line\r\n');
    }
    print(`${answer(line)}\r\n`);
  }

  const port = {
    async open({ baudRate }) {
      if (fault === 'busy' || baudRate !== 115200) throw new DOMException('', 'NetworkError');
      board.open = true;
      listen();
      const write = (bytes) => new TextDecoder().decode(bytes).split('\n').filter(Boolean).forEach(hear);
      port.writable = new WritableStream({ write });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError('a stream is locked');
      board.open = false;
    },
  };
  navigator.serial.requestPort = async () => port;
  // The waits for a lost line are shortened; the mock's answers come before any timer.
  const wait = window.setTimeout;
  window.setTimeout = (run, ms, ...rest) => wait(run, ms / 20, ...rest);
}

async function send(page, prepare, fault) {
  await openPlayground(page);
  await drop(page, 'me.face', '', readFileSync(nativeFace()));
  await page.evaluate(prepare, fault);
  await page.getByRole('button', { name: 'Send to a board' }).click();
}

function installCable() {
  const readable = new ReadableStream({ start: (controller) => (window.fromBoard = controller) });
  const writable = new WritableStream({ write: (bytes) => window.toBoard([...bytes]) });
  navigator.serial.requestPort = async () => ({ readable, writable, open: async () => {}, close: async () => {} });
}

pageTest('the demo firmware, running on the host, stores the face that is sent', async (page) => {
  const firmware = spawn(join(BUILD, 'tests/port/port_firmware'), [result('kept.face')]);
  const ended = once(firmware, 'exit');
  const deliver = (bytes) => window.fromBoard?.enqueue(Uint8Array.from(bytes));
  firmware.stdout.on('data', (bytes) => page.evaluate(deliver, [...bytes]).catch(() => {}));
  try {
    await page.exposeFunction('toBoard', (bytes) => void firmware.stdin.write(Buffer.from(bytes)));
    await send(page, installCable);
    await page.getByText(/^Sent me\.face\./).waitFor();
  } finally {
    firmware.stdin.end();
  }
  assert.deepEqual(await ended, [0, null]);
  assert.deepEqual(readFileSync(result('kept.face')), readFileSync(nativeFace()));
});

pageTest('a face arrives whole over a noisy line', async (page) => {
  await send(page, installBoard, 'noisy');
  await page.getByText(/^Sent me\.face\./).waitFor();
  const board = await page.evaluate(() => window.board);
  assert.deepEqual(Buffer.from(board.stored), readFileSync(nativeFace()));
  assert.equal(board.open, false);
});

pageTest('a send names its own face, though another is opened meanwhile', async (page) => {
  await send(page, () => {
    navigator.serial.requestPort = () => new Promise((resolve) => (window.choose = resolve));
  });
  await drop(page, 'other.face', '', readFileSync(nativeFace()));
  await page.getByRole('heading', { name: 'other.face' }).waitFor();
  await page.getByRole('button', { name: 'Download .face' }).click({ trial: true });
  await page.evaluate(installBoard);
  await page.evaluate(() => window.choose(navigator.serial.requestPort()));
  await page.getByText(/^Sent me\.face\./).waitFor();
});

const FAILURES = {
  silent: /demo firmware/,
  full: /refused the face: no <b>room<\/b>/,
  unplugged: /disconnected/,
  busy: /serial monitor/,
};

pageTest('a failed upload says why, and frees the port for another try', async (page) => {
  for (const [fault, cause] of Object.entries(FAILURES)) {
    await send(page, installBoard, fault);
    assert.match(await problem(page), cause);
    assert.deepEqual(await page.evaluate(() => [window.board.open, window.board.stored]), [false, null]);
  }
});

pageTest('a browser with no Web Serial is told what to do instead', async (page) => {
  await send(page, () => delete Navigator.prototype.serial);
  assert.match(await problem(page), /swarmface send/);
});
