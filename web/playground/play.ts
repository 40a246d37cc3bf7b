/** The Play tab and the command line under the face. Every control is a command, shown there as it runs. */
import { attempt, choice, create, face, find, part, showChosen } from './dom';

const FACES = ['nova', 'pip', 'sage'];
// prettier-ignore
const EMOTIONS = [
  'neutral', 'happy', 'laughing', 'funny', 'silly', 'winking', 'loving', 'kissy', 'delicious', 'relaxed', 'cool',
  'confident', 'thinking', 'confused', 'embarrassed', 'surprised', 'shocked', 'fear', 'sad', 'crying', 'sleepy',
  'angry', 'disgust',
];
const STATES = ['idle', 'listening', 'thinking', 'speaking', 'error', 'muted'];
const GESTURES = ['blink', 'wink left', 'nod', 'shake', 'sleep'];
/** The page's accent under each palette. */
const PALETTES = new Map([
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

const line = find('line', HTMLInputElement);
const strength = find('strength', HTMLInputElement);
let emotion = 'neutral';

/** Brings the controls into line with a command that has run, typed or clicked. */
function reflect(command: string): void {
  const [verb = '', name = '', amount = '100'] = command.toLowerCase().trim().split(/\s+/);
  if (['face', 'emotion', 'state', 'palette'].includes(verb)) showChosen(verb, name);
  if (verb === 'emotion') {
    emotion = name;
    strength.value = amount.startsWith('#') ? '100' : amount;
    part('strength-value').textContent = strength.value;
  }
  if (verb === 'palette') {
    const accent = PALETTES.get(name) ?? (name.startsWith('#') ? `oklch(from ${name} 0.8 c h)` : null);
    document.documentElement.style.setProperty('--accent', accent);
  }
}

async function run(command: string): Promise<boolean> {
  const reply = await face.command(command);
  const failed = reply.startsWith('error');
  part('reply').textContent = reply.replace(/^ok ?/, '');
  part('reply').classList.toggle('failed', failed);
  if (failed || reply === '') return false;
  line.placeholder = command;
  reflect(command);
  return true;
}

const runner = (command: () => string) => (): void => {
  attempt(() => run(command()));
};

const emote = (name: string): string => `emotion ${name}${strength.value === '100' ? '' : ` ${strength.value}`}`;
const commandChoice = (verb: string, name: string): HTMLLabelElement =>
  choice(
    verb,
    name,
    name,
    runner(() => `${verb} ${name}`),
  );

function addFace(name: string): HTMLElementTagNameMap['swarm-face'] {
  const portrait = create('swarm-face', { ariaHidden: 'true' });
  portrait.toggleAttribute('paused');
  if (FACES.includes(name)) portrait.setAttribute('face', name);
  const label = commandChoice('face', name);
  label.append(portrait);
  part('faces').append(label);
  return portrait;
}

let customPortrait: HTMLElementTagNameMap['swarm-face'] | undefined;

/** Shows a face of the user's own, and adds it to the choice of faces. */
export async function showCustomFace(source: File | Uint8Array<ArrayBuffer>, morph: boolean): Promise<void> {
  await face.load(source, { morph });
  customPortrait ??= addFace('custom');
  showChosen('face', 'custom');
  await customPortrait.load(source, { morph: false });
  await customPortrait.step(0);
}

function addChoices(): void {
  FACES.forEach(addFace);
  part('emotions').append(
    ...EMOTIONS.map((name) =>
      choice(
        'emotion',
        name,
        name,
        runner(() => emote(name)),
      ),
    ),
  );
  part('states').append(...STATES.map((name) => commandChoice('state', name)));
  const swatches = [...PALETTES].map(([name, colour]) => {
    const swatch = Object.assign(commandChoice('palette', name), { title: name });
    swatch.style.setProperty('--swatch', colour);
    return swatch;
  });
  part('palettes').prepend(...swatches);
  part('gestures').append(...GESTURES.map((name) => create('button', { onclick: runner(() => name) }, name)));
  ['face nova', 'emotion neutral', 'state idle', 'palette picture'].forEach(reflect);
}

function startConsole(): void {
  part('console').addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(async () => {
      const typed = line.value;
      if ((await run(typed)) && line.value === typed) line.value = '';
    });
  });
  line.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') line.blur();
  });
  line.addEventListener('blur', () => (part('reply').textContent = ''));
}

function startToggle(): void {
  const toggle = runner(() => TOGGLE_NAMES[face.phase].toLowerCase());
  part('toggle').addEventListener('click', toggle);
  face.addEventListener('click', toggle);
  face.addEventListener('swarmphase', ({ detail }) => (part('toggle').textContent = TOGGLE_NAMES[detail]));
  document.addEventListener('keydown', (event) => {
    const spaceIsFree = event.target instanceof Element && event.target.matches('body, :checked');
    const shortcut = event.key === '/' ? event.target !== line : event.key === ' ' && spaceIsFree;
    if (!shortcut || event.repeat) return;
    event.preventDefault();
    if (event.key === '/') line.focus();
    else toggle();
  });
}

export function startPlay(): void {
  addChoices();
  startConsole();
  startToggle();
  strength.addEventListener(
    'input',
    runner(() => emote(emotion)),
  );
  const colour = find('colour', HTMLInputElement);
  colour.addEventListener(
    'input',
    runner(() => `palette ${colour.value}`),
  );
}
