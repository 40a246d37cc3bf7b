/** The keys that work anywhere on the page. */

const IGNORE_SPACE = 'body, [type=radio]:checked, [type=range], [role=tab]';

export const isTyping = ({ target }: Event): boolean => target instanceof HTMLInputElement && target.type === 'text';

export function onKey(key: string, act: () => void): void {
  document.addEventListener('keydown', (event) => {
    if (event.key !== key || isTyping(event) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  });
}

/** Space still presses a control that was reached by keyboard, but not one that merely kept the focus after a click. */
export function onSpace(act: () => void): void {
  let byPointer = false;
  document.addEventListener('pointerdown', () => (byPointer = true));
  const listen = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') byPointer = false;
    const hasNoUse = event.target instanceof Element && event.target.matches(IGNORE_SPACE);
    if (event.key !== ' ' || isTyping(event) || !(byPointer || hasNoUse)) return;
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat) act();
  };
  document.addEventListener('keydown', listen);
  document.addEventListener('keyup', listen);
}
