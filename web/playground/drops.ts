/** Files that are dropped anywhere on the page. */
import { attempt, face, part, showProblem } from './dom';
import { isRig, openFile } from './make/make-tab';
import { UNREADABLE_VIDEO } from './make/picture';
import { isShown, showTab } from './tabs';

const isSound = ({ type }: File): boolean => type.startsWith('audio/');

async function makeFaceFrom(file: File): Promise<void> {
  await openFile(file);
  showTab('make');
}

/** A video is a picture on the Your face tab and a sound elsewhere, unless it holds only the other. */
async function openVideo(file: File): Promise<void> {
  const speak = (sound: File): Promise<void> => face.say(sound);
  const [first, second] = isShown('make') ? [makeFaceFrom, speak] : [speak, makeFaceFrom];
  await first(file)
    .catch(() => second(file))
    .catch(() => {
      throw new Error(`${file.name}: ${UNREADABLE_VIDEO}`);
    });
}

/** Takes one sound, and one picture with its rig. */
async function openFiles(files: File[]): Promise<void> {
  const [sound, rig] = [files.find(isSound), files.find(isRig)];
  const picture = files.find((file) => !isSound(file) && !isRig(file));
  const left = files.filter((file) => ![sound, rig, picture].includes(file)).map(({ name }) => name);
  if (left.length > 0) showProblem(`Not opened: ${left.join(', ')}. Drop one picture, rig or sound at a time.`);
  if (sound) face.say(sound).catch(showProblem);
  if (picture) await (picture.type.startsWith('video/') ? openVideo(picture) : makeFaceFrom(picture));
  if (rig) await makeFaceFrom(rig);
}

export function startDrops(): void {
  const veil = part('drop-veil');
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    veil.hidden = false;
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) veil.hidden = true;
  });
  document.addEventListener('drop', (event) => {
    veil.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    attempt(() => openFiles(files));
  });
}
