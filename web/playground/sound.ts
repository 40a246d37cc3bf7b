/** The microphone and sound-file buttons. Starting either one stops the other. */
import { attempt, face, filePicker, onClick, part } from './dom';

const MICROPHONE_FAILURES: Record<string, string> = {
  NotAllowedError: 'The microphone is blocked. Allow it for this page, then try again.',
  NotFoundError: 'No microphone was found.',
};

let microphone: MediaStream | undefined;
let filesPlaying = 0;

function showButtons(): void {
  part('microphone').ariaPressed = String(microphone !== undefined);
  part('sound').ariaPressed = String(filesPlaying > 0);
}

async function closeMicrophone(): Promise<void> {
  if (!microphone) return;
  for (const track of microphone.getTracks()) track.stop();
  microphone = undefined;
  showButtons();
  await face.lipSync(null);
}

async function openMicrophone(): Promise<void> {
  if (!isSecureContext) throw new Error('The microphone needs this page on localhost or HTTPS.');
  // The core has its own gain and noise floor.
  const audio = { autoGainControl: false, noiseSuppression: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error: unknown) => {
    const advice = error instanceof DOMException ? MICROPHONE_FAILURES[error.name] : undefined;
    throw advice === undefined ? error : new Error(advice);
  });
  await closeMicrophone();
  microphone = stream;
  showButtons();
  for (const track of stream.getTracks())
    track.addEventListener('ended', () => {
      attempt(closeMicrophone);
    });
  await face.lipSync(stream);
}

export async function speakFile(file: File): Promise<void> {
  await closeMicrophone();
  filesPlaying++;
  showButtons();
  try {
    await face.say(file);
  } finally {
    filesPlaying--;
    showButtons();
  }
}

export function startSound(): void {
  const pick = filePicker('sound-file', speakFile);
  onClick('microphone', () => (microphone ? closeMicrophone() : openMicrophone()));
  onClick('sound', async () => {
    if (filesPlaying > 0) await face.command('hush');
    else pick();
  });
}
