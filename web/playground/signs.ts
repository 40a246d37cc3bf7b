/** The Signs tab: signs, captions and replies. */
import { commandButton, commandChoice, onCommand, onSubmit, runner } from './console';
import { face, find, part, showChosen } from './dom';

const SIGNS = ['clock', 'timer 10 Tea', 'level 70 volume', 'hide'];

function reflect([verb = '', name = '']: string[]): void {
  if (verb === 'layout' || verb === 'icon') showChosen(verb, name);
  if (['show', 'clock', 'timer', 'hide'].includes(verb)) showChosen('icon', '');
}

export async function startSigns(): Promise<void> {
  for (const verb of ['show', 'caption', 'reply'])
    onSubmit(`${verb}-form`, () => `${verb} ${find(`${verb}-text`, HTMLInputElement).value}`);
  part('clear-caption').addEventListener(
    'click',
    runner(() => 'caption'),
  );
  part('sign-kinds').append(...SIGNS.map(commandButton));
  part('layouts').append(...['both', 'alone'].map((name) => commandChoice('layout', name)));
  showChosen('layout', 'both');
  onCommand(reflect);
  part('icons').append(...(await face.names('icons')).map((name) => commandChoice('icon', name)));
}
