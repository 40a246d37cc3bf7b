/** The Play tab, and the button that scatters and forms. */
import type { SwarmFaceElement } from '../element/types';
import { commandButton, commandChoice, onCommand, runner } from './console';
import { attempt, create, face, find, part, showAmount, showChosen } from './dom';
import { onSpace } from './keys';

const GESTURES = ['blink', 'wink left', 'nod', 'shake', 'sleep'];
/** The page's accent under each palette. */
const ACCENTS = new Map([
  ['picture', '#ffb066'],
  ['ember', '#ff8f45'],
  ['ice', '#7cc8ff'],
  ['matrix', '#5ee88a'],
  ['violet', '#b795ff'],
  ['rose', '#ff8fb4'],
  ['gold', '#f5cd5b'],
  ['ghost', '#d7dee6'],
]);
const TOGGLE_NAMES = { holding: 'Scatter', forming: 'Scatter', flying: 'Form', fading: 'Wake', asleep: 'Wake' };

const input = (id: string): HTMLInputElement => find(id, HTMLInputElement);
let shownMood = '';
let customPortrait: SwarmFaceElement | undefined;

/** From the face itself, since it knows what an emoji or an alias means, and what a reply has done. */
function showMood(): void {
  if (!face.snapshot) return;
  const { emotion, emotionAmount, state } = face.snapshot;
  const mood = [emotion, emotionAmount, state].join();
  if (mood === shownMood) return;
  shownMood = mood;
  showChosen('emotion', emotion);
  showChosen('state', state);
  showAmount('strength', emotionAmount);
}

/** Brings the controls into line with a command that has run. */
function reflect([verb = '', name = '', other = '']: string[]): void {
  showMood();
  if (verb === 'face' || verb === 'palette') showChosen(verb, name);
  if (verb === 'tint' || verb === 'brightness') showAmount(verb, name);
  if (verb === 'idle' || verb === 'dance') input(verb).checked = name === 'on';
  if ((verb === 'look' || verb === 'turn') && (Number(name) || Number(other)))
    face.follow = input('follow').checked = false;
  if (verb === 'palette') {
    const accent = ACCENTS.get(name) ?? (/^[\da-f]{6}$/.test(name) ? `oklch(from #${name} 0.8 c h)` : null);
    document.documentElement.style.setProperty('--accent', accent);
  }
}

function emote(name: string): string {
  const { value } = input('strength');
  return value === '100' ? `emotion ${name}` : `emotion ${name} ${value}`;
}

function addFace(name: string, isBuiltIn: boolean): SwarmFaceElement {
  const portrait = create('swarm-face', { ariaHidden: 'true', paused: true, face: isBuiltIn ? name : null });
  const label = commandChoice('face', name);
  label.append(portrait);
  part('faces').append(label);
  return portrait;
}

/** Shows a face of the user's own, awake, and adds it to the choice of faces. */
export async function showCustomFace(source: File | Uint8Array<ArrayBuffer>, morph: boolean): Promise<void> {
  await face.load(source, { morph });
  if (face.snapshot?.phase === 'fading' || face.snapshot?.phase === 'asleep') await face.command('wake');
  const portrait = (customPortrait ??= addFace('custom', false));
  showChosen('face', 'custom');
  await portrait.load(source, { morph: false });
  await portrait.step(0);
}

export function forgetCustomFace(): void {
  const label = customPortrait?.parentElement;
  if (label?.querySelector(':checked')) runner(() => 'face nova')();
  label?.remove();
  customPortrait = undefined;
}

async function addChoices(): Promise<void> {
  const [faces, emotions, states, palettes] = await Promise.all([
    face.names('faces'),
    face.names('emotions'),
    face.names('states'),
    face.names('palettes'),
  ]);
  for (const name of faces) addFace(name, true);
  part('emotions').append(...emotions.map((name) => commandChoice('emotion', name, () => emote(name))));
  part('states').append(...states.map((name) => commandChoice('state', name)));
  const swatches = palettes.map((name) => {
    const swatch = Object.assign(commandChoice('palette', name), { title: name });
    swatch.style.setProperty('--swatch', ACCENTS.get(name) ?? 'var(--soft)');
    return swatch;
  });
  part('palettes').prepend(...swatches);
  part('gestures').append(...GESTURES.map(commandButton));
  reflect(['face', 'nova']);
  reflect(['palette', 'picture']);
}

function startToggle(): void {
  const toggle = runner(() => TOGGLE_NAMES[face.phase].toLowerCase());
  part('toggle').addEventListener('click', toggle);
  // The classic has its one button. Any other face feels the click as a touch, and wakes to it.
  face.addEventListener('click', () => {
    if (face.drawing === 'classic' || TOGGLE_NAMES[face.phase] === 'Wake') toggle();
  });
  face.addEventListener('swarmphase', ({ detail }) => (part('toggle').textContent = TOGGLE_NAMES[detail]));
  onSpace(toggle);
}

function onInput(id: string, command: (control: HTMLInputElement) => string): void {
  input(id).addEventListener(
    'input',
    runner(() => command(input(id))),
  );
}

export async function startPlay(): Promise<void> {
  startToggle();
  onInput('strength', () => emote(face.snapshot?.emotion ?? 'neutral'));
  onInput('colour', ({ value }) => `palette ${value}`);
  for (const verb of ['tint', 'brightness']) onInput(verb, ({ value }) => `${verb} ${value}`);
  for (const verb of ['idle', 'dance']) onInput(verb, ({ checked }) => `${verb} ${checked ? 'on' : 'off'}`);
  input('follow').addEventListener('input', () => {
    face.follow = input('follow').checked;
    if (face.follow) attempt(() => Promise.all([face.command('look 0 0'), face.command('turn 0 0')]));
  });
  await addChoices();
  onCommand(reflect);
  face.addEventListener('swarmframe', showMood);
}
