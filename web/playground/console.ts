/** The command line under the face. Every control is a command, shown there as it runs. */
import { wordsOf } from '../element/words';
import { attempt, choice, create, face, find, part } from './dom';

const LISTS = ['faces', 'emotions', 'states', 'palettes', 'icons'] as const;

const line = find('line', HTMLInputElement);
const reply = part('reply');
const watchers: ((words: string[]) => void)[] = [];
/** What was typed last, which the up arrow brings back. */
let typed = '';

/** `watch` is told of every command that has run, typed or clicked, so that controls can show its effect. */
export function onCommand(watch: (words: string[]) => void): void {
  watchers.push(watch);
}

async function listNames(): Promise<string> {
  const lists = await Promise.all(LISTS.map(async (kind) => `${kind}: ${(await face.names(kind)).join(' ')}`));
  return lists.join('\n\n');
}

async function run(command: string): Promise<void> {
  const before = line.value;
  const answer = await face.command(command);
  const failed = answer.startsWith('error');
  const words = wordsOf(command);
  const names = !failed && words.join() === 'help' ? `\n\n${await listNames()}` : '';
  reply.textContent = answer.replace(/^ok ?/, '') + names;
  reply.classList.toggle('failed', failed);
  if (failed || answer === '') return;
  line.placeholder = command;
  if (line.value === before) {
    typed = before || typed;
    line.value = '';
  }
  for (const watch of watchers) watch(words);
}

/** A listener that runs a command. */
export const runner = (command: () => string) => (): void => {
  attempt(() => run(command()));
};

export const commandChoice = (verb: string, name: string, command = () => `${verb} ${name}`): HTMLLabelElement =>
  choice(verb, name, name, runner(command));

export const commandButton = (command: string): HTMLButtonElement =>
  create('button', { type: 'button', onclick: runner(() => command) }, command);

export function onSubmit(id: string, command: () => string): void {
  part(id).addEventListener('submit', (event) => {
    event.preventDefault();
    runner(command)();
  });
}

export function selectLine(): void {
  line.focus();
  line.select();
}

export function startConsole(): void {
  onSubmit('console', () => line.value);
  part('console').addEventListener('keydown', (event) => {
    if (event.key === 'Escape') {
      reply.textContent = '';
      line.blur();
    }
    if (event.key === 'ArrowUp' && line.value === '') {
      event.preventDefault();
      line.value = typed;
    }
  });
  // An answer stays while it is being read, scrolled or copied.
  document.addEventListener('pointerdown', (event) => {
    if (!event.composedPath().includes(part('console'))) reply.textContent = '';
  });
}
