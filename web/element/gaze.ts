/** How much of a glance the head joins in. */
const HEAD_SHARE = 0.35;
/** With the pointer still for this long, the face looks ahead again. */
const BORED_MS = 4000;

/** Sends `look` and `turn` towards the pointer, wherever it is on the page, until `signal` aborts. */
export function followPointer(element: HTMLElement, send: (line: string) => void, signal: AbortSignal): void {
  let bored: number | undefined;
  const aim = (x: number, y: number): void => {
    const directions = (scale: number): string => [x, y].map((value) => Math.round(value * scale)).join(' ');
    send(`look ${directions(100)}`);
    send(`turn ${directions(100 * HEAD_SHARE)}`);
  };
  const lookAhead = (): void => {
    window.clearTimeout(bored);
    if (bored !== undefined) aim(0, 0);
    bored = undefined;
  };
  const watch = (event: PointerEvent): void => {
    if (event.pointerType === 'touch' && !event.composedPath().includes(element)) return; // scrolling, or a button
    const box = element.getBoundingClientRect();
    const reach = Math.max(200, Math.min(box.width, box.height) * 0.75);
    const eyes = { x: box.left + box.width / 2, y: box.top + box.height * 0.45 };
    aim(Math.tanh((event.clientX - eyes.x) / reach), Math.tanh((event.clientY - eyes.y) / reach));
    window.clearTimeout(bored);
    bored = window.setTimeout(lookAhead, BORED_MS);
  };
  window.addEventListener('pointermove', watch, { signal, passive: true });
  window.addEventListener('pointerdown', watch, { signal, passive: true });
  signal.addEventListener('abort', lookAhead);
}
