/** Small helpers over the page. Text is only ever set as text, never as markup. */
import { messageOf } from '../element/errors';
import type { SwarmFaceElement } from '../element/types';

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

export const part = (id: string): HTMLElement => find(id, HTMLElement);

export const face = part('face') as SwarmFaceElement;

export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A radio button. `choose` also runs when the chosen one is chosen again. */
export function choice(group: string, value: string, text: string, choose: () => void): HTMLLabelElement {
  const input = create('input', { type: 'radio', name: group, value, onclick: choose });
  return create('label', { className: 'choice' }, input, create('span', {}, text));
}

/** Checks the radio button of that value and clears the rest of its group. */
export function showChosen(group: string, value: string): void {
  for (const input of document.getElementsByName(group)) {
    if (input instanceof HTMLInputElement) input.checked = input.value === value;
  }
}

export const chosen = (group: string): string =>
  document.querySelector<HTMLInputElement>(`[name=${group}]:checked`)?.value ?? '';

/** Shows a value on a slider, and in the output beside it. */
export function showAmount(id: string, amount: number | string): void {
  part(`${id}-value`).textContent = find(id, HTMLInputElement).value = String(amount);
}

export function showProblem(problem: unknown): void {
  part('problem').hidden = false;
  part('problem-text').textContent = messageOf(problem);
}

export function clearProblem(): void {
  part('problem').hidden = true;
}

/** Starts something that the user asked for. Its failure is shown in the page. */
export function attempt(work: () => unknown): void {
  clearProblem();
  (async () => await work())().catch(showProblem);
}

export function onClick(id: string, work: () => unknown): void {
  part(id).addEventListener('click', () => {
    attempt(work);
  });
}

/** Returns a function that opens the file input's dialogue. */
export function filePicker(id: string, use: (file: File) => Promise<void>): () => void {
  const input = find(id, HTMLInputElement);
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = ''; // so that the same file can be chosen again
    if (file) attempt(() => use(file));
  });
  return () => {
    input.click();
  };
}

export const kibibytes = (bytes: number): string => `${(bytes / 1024).toFixed(bytes < 10 * 1024 ? 1 : 0)} KiB`;
