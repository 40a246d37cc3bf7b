/** The ways to take a finished face away. */
import { uploadFace } from '../board/upload';
import { create, find, kibibytes, onClick, part } from '../dom';
import { baker } from './baker';

export interface Finished {
  fileName: string;
  face: Uint8Array<ArrayBuffer>;
  rig: string | null;
}

let finished: Finished | undefined;
let sending = false;

/** With nothing, the buttons are disabled. */
export function offer(face: Finished | undefined): void {
  finished = face;
  find('exports', HTMLFieldSetElement).disabled = !face;
  find('save-rig', HTMLButtonElement).disabled = face?.rig === null;
  part('face-bytes').textContent = face ? kibibytes(face.face.length) : '';
  if (!sending) part('send-status').textContent = '';
}

function onSave(
  id: string,
  ending: string,
  contents: (face: Finished, name: string) => Promise<BlobPart> | BlobPart,
): void {
  onClick(id, async () => {
    if (!finished) return;
    const download = (finished.fileName.replace(/\.[^.]*$/, '') || 'face') + ending;
    const href = URL.createObjectURL(
      new Blob([await contents(finished, download)], { type: 'application/octet-stream' }),
    );
    create('a', { href, download }).click();
    URL.revokeObjectURL(href);
  });
}

async function choosePort(): Promise<SerialPort | null> {
  if (!('serial' in navigator)) {
    throw new Error(
      'This browser has no Web Serial. Use Chrome or Edge, or download the .face and run swarmface send.',
    );
  }
  return navigator.serial.requestPort().catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'NotFoundError') return null; // the dialogue was closed
    throw error;
  });
}

async function send(): Promise<void> {
  const face = finished?.face;
  const port = face && !sending ? await choosePort() : null;
  if (!face || !port) return;
  const [progress, status] = [find('send-progress', HTMLProgressElement), part('send-status')];
  sending = true;
  Object.assign(progress, { hidden: false, value: 0 });
  status.textContent = 'Sending…';
  try {
    await uploadFace(port, face, (share) => (progress.value = share));
    status.textContent = 'Sent. The board keeps this face after a restart.';
  } catch (error) {
    status.textContent = 'Not sent.';
    throw error;
  } finally {
    sending = false;
    progress.hidden = true;
  }
}

export function startExports(): void {
  onSave('save-face', '.face', ({ face }) => face);
  onSave('save-header', '.h', ({ face }, name) => baker('header', name, face));
  onSave('save-rig', '.rig', ({ rig }) => rig ?? '');
  onClick('send', send);
}
