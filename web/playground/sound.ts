/** The microphone and sound-file buttons. Whichever sound starts takes over from the one before. */
import { attempt, face, filePicker, onClick, part } from './dom';

const MICROPHONE_FAILURES: Record<string, string> = {
  NotAllowedError: 'The microphone is blocked. Allow it for this page, then try again.',
  NotFoundError: 'No microphone was found.',
};

let microphone: MediaStream | undefined;

const isPlaying = (): boolean => !microphone && face.sound !== 'none' && face.sound !== 'live';

function useMicrophone(stream: MediaStream | undefined): void {
  for (const track of microphone?.getTracks() ?? []) track.stop();
  microphone = stream;
}

/** The microphone is open and lit only while the face is listening to it. */
function followSound(): void {
  if (face.sound === 'none' || face.sound === 'playing') useMicrophone(undefined);
  part('microphone').ariaPressed = String(microphone !== undefined);
  part('sound').ariaPressed = String(isPlaying());
}

async function openMicrophone(): Promise<void> {
  if (!isSecureContext) throw new Error('The microphone needs this page on localhost or HTTPS.');
  // The core has its own gain and noise floor.
  const audio = { autoGainControl: false, noiseSuppression: false };
  const stream = await navigator.mediaDevices.getUserMedia({ audio }).catch((error: unknown) => {
    const advice = error instanceof DOMException ? MICROPHONE_FAILURES[error.name] : undefined;
    throw advice === undefined ? error : new Error(advice);
  });
  for (const track of stream.getTracks()) track.addEventListener('ended', () => attempt(() => face.lipSync(null)));
  try {
    await face.lipSync(stream);
  } finally {
    useMicrophone(stream);
    followSound();
  }
}

export function startSound(): void {
  const pick = filePicker('sound-file', (file) => face.say(file));
  face.addEventListener('swarmsound', followSound);
  onClick('microphone', () => (microphone ? face.lipSync(null) : openMicrophone()));
  onClick('sound', () => (isPlaying() ? face.command('hush') : pick()));
}
