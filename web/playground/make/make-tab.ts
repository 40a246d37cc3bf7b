/** The Your face tab: shows the present step of the work, and turns what the user does into the next. */
import { messageOf, naming } from '../../element/errors';
import { choice, face, filePicker, find, onClick, part, showChosen } from '../dom';
import { isTyping } from '../keys';
import { forgetCustomFace } from '../play';
import { isShown } from '../tabs';
import { baker } from './baker';
import { editLandmarks, markPoints, markWrong, showPicture, usePicture } from './editor';
import { type Finished, offer, startExports } from './exports';
import { History } from './history';
import { bake, bakeLive } from './oven';
import { copyOf, readPicture, stillOf } from './picture';
import { asKind, findFace, kindOf, placePoints, rigged, type Step, type Work } from './work';

const THREE_POINTS = ['one eye', 'the other eye', 'the middle of the mouth'];
/** Rigs are much shorter, so this much is enough for the baker to refuse a file that is not one. */
const RIG_READ_BYTES = 1024 * 1024;

const history = new History();
/** Aborts when the present step is no longer the present one. */
let showing = new AbortController();
/** The last face that was made, which is the one on the stage. */
let made: Finished | undefined;
let filesOpened = 0;

const guide = (text: string): unknown => (part('guidance').textContent = text);
const blame = (text = ''): unknown => (part('fault').textContent = text);

function keep(): void {
  const say = (text: string): unknown => (part('kept').textContent = text);
  say('Saving…');
  history.save().then(
    () =>
      say(
        history.current
          ? 'Your work is kept in this browser, on this device only.'
          : 'The picture stays on this device.',
      ),
    () => say('This browser would not keep your work, so download it before you leave.'),
  );
}

/** A new step has begun: whatever is still being done for the last one is dropped. */
function begin(): AbortSignal {
  showing.abort();
  showing = new AbortController();
  offer(undefined);
  keep();
  find('undo', HTMLButtonElement).disabled = !history.canMove(-1);
  find('redo', HTMLButtonElement).disabled = !history.canMove(1);
  return showing.signal;
}

function showFrame(work: Work | undefined): void {
  const wasOnDropZone = document.activeElement === part('drop-zone');
  part('drop-zone').hidden = work !== undefined;
  part('workbench').hidden = part('forget').hidden = !work;
  if (wasOnDropZone) part('change').focus();
  part('editor').hidden = part('remake').hidden = work?.step === 'opened';
  part('features').hidden = !(work?.step === 'rigged' && work.head.isDrawing);
  part('file-name').textContent = work?.file.name ?? '';
  const kind = work?.step === 'shape' ? 'shape' : work && kindOf(work)?.replace('unknown', 'drawing');
  for (const name of ['photograph', 'drawing', 'shape']) part(`as-${name}`).ariaPressed = String(name === kind);
  guide('');
  blame(work && 'fault' in work ? work.fault : '');
}

/** The reason stays until the work changes. Points that the user has moved wrong are marked, and stop the downloads. */
function showFailure(work: Work, error: unknown): void {
  const cause = messageOf(error);
  blame(`No face could be made: ${cause}`);
  if (work.step === 'rigged' && work.lastMoved !== undefined) {
    const named = work.landmarks.map(({ name }) => name).filter((name) => cause.includes(name));
    markWrong(named.length > 0 ? named : [work.lastMoved]);
  } else offer(made, true);
}

function showMade(work: Work, finished: Finished): void {
  offer((made = finished));
  blame('fault' in work ? work.fault : '');
  markWrong([]);
}

/** Changes the rigging without drawing the editor again, which would end a drag. */
function edit(change: Partial<Step<'rigged'>>, goesOn: boolean): void {
  if (history.current?.step !== 'rigged') return;
  const work = { ...history.current, ...change };
  history[goesOn ? 'replace' : 'push'](work);
  const signal = begin();
  bakeLive(work, () => history.current?.step === 'rigged' && history.current.head === work.head, signal).then(
    (finished) => showMade(work, finished),
    (error: unknown) => signal.aborted || showFailure(work, error),
  );
}

function showRigging(work: Step<'rigged'>): void {
  guide('Drag any point that is out of place, or reach it with Tab and use the arrow keys.');
  editLandmarks(work, work.mesh, (landmarks, lastMoved, goesOn) => edit({ landmarks, lastMoved }, goesOn));
  let { features } = work;
  for (const feature of ['eyes', 'mouth'] as const) {
    const option = (name: string): HTMLLabelElement =>
      choice(feature, name, name, () => edit({ features: (features = { ...features, [feature]: name }) }, false));
    part(`${feature}-styles`).replaceChildren(...work.head.styles[feature].map(option));
    showChosen(feature, features[feature]);
  }
}

function askForPoints({ file, kind, reason = '' }: Step<'marking'>): void {
  const ask = (name: string): void => {
    guide(
      `${name === THREE_POINTS[0] ? reason : ''} Click ${name}, or move there with the arrow keys and press Enter.`,
    );
  };
  markPoints(THREE_POINTS, ask, (marks) => take({ file, step: 'placing', kind, marks }));
  offer(made, true);
}

/** A step that needs nothing of the user gives way to its outcome. */
async function search(work: Step<'finding' | 'placing'>, signal: AbortSignal): Promise<void> {
  showPicture('busy');
  guide(work.step === 'finding' ? 'Looking for the face…' : 'Placing the other points…');
  const picture = await readPicture(work.file);
  const outcome = await (work.step === 'finding' ? findFace(work, picture) : placePoints(work, picture));
  signal.throwIfAborted();
  history.replace(outcome);
  show();
}

function showShape(): void {
  showPicture('');
  guide('A plain shape flows, scatters and forms, but has no eyes or mouth.');
}

async function carryOut(work: Work, signal: AbortSignal): Promise<void> {
  const picture = work.step === 'opened' ? undefined : await readPicture(work.file);
  signal.throwIfAborted();
  usePicture(picture?.canvas);
  if (work.step === 'marking') askForPoints(work);
  else if (work.step === 'finding' || work.step === 'placing') await search(work, signal);
  else {
    if (work.step === 'rigged') showRigging(work);
    if (work.step === 'shape') showShape();
    showMade(work, await bake(work, true, signal));
  }
}

function show(): void {
  const [work, signal] = [history.current, begin()];
  showFrame(work);
  if (work) carryOut(work, signal).catch((error: unknown) => signal.aborted || showFailure(work, error));
}

function take(work: Work): void {
  history.push(work);
  show();
}

function travel(by: number): void {
  if (!history.canMove(by)) return;
  history.move(by);
  show();
}

export const isRig = ({ name }: File): boolean => /\.rig(\.txt)?$/i.test(name);

async function workFromRig(rig: File): Promise<Work> {
  const { current } = history;
  if (!current || current.step === 'opened') throw new Error('open its picture first, or drop the two together');
  const picture = await readPicture(current.file);
  const text = new Uint8Array(await rig.slice(0, RIG_READ_BYTES).arrayBuffer());
  return rigged(current.file, await baker(picture, 'headFromRig', text, picture.scale));
}

async function workFrom(chosen: File): Promise<Work> {
  if (isRig(chosen)) return naming(chosen.name, () => workFromRig(chosen));
  if (/\.face$/i.test(chosen.name)) {
    await face.load(chosen);
    return { file: await copyOf(chosen), step: 'opened' };
  }
  const file = chosen.type.startsWith('video/') ? await stillOf(chosen) : await copyOf(chosen);
  await readPicture(file);
  return { file, step: 'finding', kind: 'unknown' };
}

/** Opens a picture, a video, a rig or a .face. A file that cannot be read leaves the present work as it is. */
export async function openFile(file: File): Promise<void> {
  const turn = ++filesOpened;
  const work = await workFrom(file);
  if (turn === filesOpened) take(work);
}

function onRemake(id: string, remake: (work: Work) => Work): void {
  onClick(id, () => history.current && take(remake(history.current)));
}

function forget(): void {
  if (!confirm('Forget the pictures and points that this browser has kept? This cannot be undone.')) return;
  history.clear();
  made = undefined;
  forgetCustomFace();
  show();
}

function startUndo(): void {
  onClick('undo', () => travel(-1));
  onClick('redo', () => travel(1));
  document.addEventListener('keydown', (event) => {
    const by = { z: event.shiftKey ? 1 : -1, y: 1 }[event.key.toLowerCase()];
    if (by === undefined || !(event.ctrlKey || event.metaKey) || isTyping(event) || !isShown('make')) return;
    event.preventDefault();
    travel(by);
  });
}

export async function startMake(): Promise<void> {
  const pick = filePicker('picture-file', openFile);
  for (const id of ['drop-zone', 'change']) part(id).addEventListener('click', pick);
  onRemake('by-hand', (work) => ({ file: work.file, step: 'marking', kind: kindOf(work) ?? 'drawing' }));
  onRemake('as-shape', ({ file }) => ({ file, step: 'shape' }));
  for (const kind of ['photograph', 'drawing'] as const) onRemake(`as-${kind}`, (work) => asKind(work, kind));
  onClick('forget', forget);
  startUndo();
  startExports();
  if (await history.restore().catch(() => false)) show();
}
