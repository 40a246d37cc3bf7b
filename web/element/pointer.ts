/** What the face makes of the pointer. Each lasts until its `signal` aborts. */
import type { Performer } from './performer';

/** How much of a glance the head joins in. */
const HEAD_SHARE = 0.35;
/** With the pointer still for this long, the face looks ahead again. */
const BORED_MS = 4000;

/** Turns the eyes and the head towards the pointer, wherever it is on the page. */
export function followPointer(element: HTMLElement, performer: Performer, signal: AbortSignal): void {
  let bored: number | undefined;
  const aim = (x: number, y: number): void => {
    performer.aim('look', x * 100, y * 100);
    performer.aim('turn', x * 100 * HEAD_SHARE, y * 100 * HEAD_SHARE);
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

/** A pointer that is pressed on the canvas is a finger on the glass. */
export function feelPointer(canvas: HTMLCanvasElement, performer: Performer, signal: AbortSignal): void {
  let finger: number | undefined;
  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== finger) return;
    const box = canvas.getBoundingClientRect();
    const scale = Math.min(box.width / canvas.width, box.height / canvas.height); // the picture keeps its shape
    const direction = (offset: number, side: number): number =>
      Math.max(-100, Math.min(100, Math.round((200 * offset) / (side * scale))));
    const x = direction(clientX - box.left - box.width / 2, canvas.width);
    const y = direction(clientY - box.top - box.height / 2, canvas.height);
    performer.command(`touch ${x} ${y}`);
  };
  const press = (event: PointerEvent): void => {
    if (finger !== undefined || event.button !== 0) return;
    finger = event.pointerId;
    move(event);
  };
  const lift = (pointerId: number | undefined): void => {
    if (finger === undefined || pointerId !== finger) return;
    performer.command('touch off');
    finger = undefined;
  };
  canvas.addEventListener('pointerdown', press, { signal });
  window.addEventListener('pointermove', move, { signal, passive: true });
  for (const type of ['pointerup', 'pointercancel'] as const)
    window.addEventListener(type, ({ pointerId }) => lift(pointerId), { signal, capture: true });
  signal.addEventListener('abort', () => lift(finger));
}
