/** The ways to take a finished face away. */
import { uploadFace } from '../board/upload';
import { create, find, kibibytes, onClick, part } from '../dom';
import { baker } from './baker';
import type { Baked } from './baker-core';

export interface Finished extends Baked {
  fileName: string;
}

let finished: Finished | undefined;
let sending = false;

/** With nothing, the buttons are disabled. `isEarlier` says that it is not the face of the work on show. */
export function offer(face: Finished | undefined, isEarlier = false): void {
  finished = face;
  find('exports', HTMLFieldSetElement).disabled = !face;
  find('save-rig', HTMLButtonElement).disabled = face?.rig === null;
  part('face-bytes').textContent = face ? kibibytes(face.face.length) : '';
  part('earlier').textContent =
    face && isEarlier ? `The face on the stage, and these, are still the earlier one from ${face.fileName}.` : '';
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
  if (!finished || sending) return;
  const { face, fileName } = finished; // named throughout, since another may be opened meanwhile
  const port = await choosePort();
  if (!port) return;
  const [progress, status] = [find('send-progress', HTMLProgressElement), part('send-status')];
  sending = true;
  Object.assign(progress, { hidden: false, value: 0 });
  status.textContent = `Sending ${fileName}…`;
  try {
    await uploadFace(port, face, (share) => (progress.value = share));
    status.textContent = `Sent ${fileName}. The board keeps it after a restart.`;
  } catch (error) {
    status.textContent = `Not sent: ${fileName}.`;
    throw error;
  } finally {
    sending = false;
    progress.hidden = true;
  }
}

export function startExports(): void {
  onSave('save-face', '.face', ({ face }) => face);
  onSave('save-header', '.h', ({ face }, name) => baker(null, 'header', name, face));
  onSave('save-rig', '.rig', ({ rig }) => rig ?? '');
  onClick('send', send);
}
