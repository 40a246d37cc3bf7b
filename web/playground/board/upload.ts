/** Sends a .face to the demo firmware, by the protocol of docs/serial.md. */
import { LinePort } from './line-port';

const CHUNK_BYTES = 96;
const TRIES = 8;
const REPLY_MS = 2000;
const GREETING_MS = 750;

function dataLine(offset: number, bytes: Uint8Array): string {
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const check = bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619), 2166136261 ^ offset) >>> 0;
  return `upload data ${offset} ${hex} ${check}`;
}

/** Opening the port restarts some boards. A fresh token tells a present answer from a stale one. */
async function greet(link: LinePort): Promise<void> {
  for (let tried = 0; tried < TRIES; tried++) {
    const token = `web${Date.now()}${tried}`;
    if (await link.ask(`\necho ${token}\n`, (line) => line === `ok ${token}`, GREETING_MS)) return;
  }
  throw new Error('Nothing on that port answers. Is the board running the Swarmface demo firmware?');
}

async function exchange(link: LinePort, line: string, awaited: string): Promise<void> {
  let refusal: string | undefined;
  for (let tried = 0; tried < TRIES; tried++) {
    const text = `${tried > 0 ? '\n' : ''}${line}\n`;
    const reply = await link.ask(text, (heard) => heard === awaited || heard.startsWith('error: '), REPLY_MS);
    if (reply === awaited) return;
    refusal = reply?.slice('error: '.length) ?? refusal;
  }
  throw new Error(refusal === undefined ? 'The board stopped answering.' : `The board refused the face: ${refusal}`);
}

/** `progress` is given the share sent, from 0 to 1. */
export async function uploadFace(port: SerialPort, face: Uint8Array, progress: (share: number) => void): Promise<void> {
  const link = await LinePort.open(port);
  try {
    await greet(link);
    await exchange(link, `upload begin ${face.length}`, `ok ready ${face.length}`);
    for (let offset = 0; offset < face.length; offset += CHUNK_BYTES) {
      const chunk = face.subarray(offset, offset + CHUNK_BYTES);
      await exchange(link, dataLine(offset, chunk), `ok ${offset + chunk.length}`);
      progress((offset + chunk.length) / face.length);
    }
    await exchange(link, 'upload end', 'ok stored');
  } finally {
    await link.close();
  }
}
