/** The picture, with points on it that are marked and moved by pointer or by arrow keys. */
import { create, find, part } from '../dom';
import type { Landmark, Point, Rigging } from './baker-core';

/** Room around the landmarks, as a multiple of their extent: a whole head's, and a drawing's three. */
const HEAD_ZOOM = 1.4;
const DRAWING_ZOOM = 3;
/** A mark this many CSS pixels from the last is the same one again. */
const SAME_MARK_PX = 3;
/** An arrow key's step, as a share of the view; Shift makes it five times as long. */
const KEY_STEP = 1 / 300;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const root = part('editor');
const canvas = find('photo', HTMLCanvasElement);

/** The square of the picture that is shown, in its pixels. */
let view = { left: 0, top: 0, side: 1 };
let picture: HTMLCanvasElement | undefined;
let listeners = new AbortController();

/** Shows the square around `points`, with no handles. Returns a signal that aborts when the view next changes. */
function frame(points: readonly Point[], zoom: number, mode: string): AbortSignal {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const side = Math.max(right - left, bottom - top) * zoom;
  view = { left: (left + right - side) / 2, top: (top + bottom - side) / 2, side };
  canvas.width = canvas.height = Math.round(420 * devicePixelRatio);
  const context = canvas.getContext('2d');
  if (context && picture) {
    context.imageSmoothingQuality = 'high';
    const scale = canvas.width / side;
    context.fillStyle = '#777'; // shows through a logo's clear parts, whether it is black or white
    context.fillRect(-view.left * scale, -view.top * scale, picture.width * scale, picture.height * scale);
    context.drawImage(picture, view.left, view.top, side, side, 0, 0, canvas.width, canvas.height);
  }
  if (root.contains(document.activeElement)) root.focus({ preventScroll: true }); // or it would go with its handle
  root.replaceChildren(canvas);
  root.className = `editor ${mode}`;
  listeners.abort();
  listeners = new AbortController();
  return listeners.signal;
}

function frameWhole(mode: string): AbortSignal {
  return frame(
    [
      { x: 0, y: 0 },
      { x: picture?.width ?? 1, y: picture?.height ?? 1 },
    ],
    1,
    mode,
  );
}

function pointerAt({ clientX, clientY }: MouseEvent): Point {
  const box = root.getBoundingClientRect();
  const scale = view.side / box.width;
  return { x: view.left + (clientX - box.left) * scale, y: view.top + (clientY - box.top) * scale };
}

/** Were the notes below to grow shorter, a tab that is scrolled to its end would slide the picture under the pointer. */
function holdHeightForDrag(): void {
  const tab = part('make');
  tab.style.minHeight = `${tab.getBoundingClientRect().height}px`;
  root.addEventListener('lostpointercapture', () => (tab.style.minHeight = ''), { once: true });
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const spoken = (name: string): string => name.replaceAll('-', ' ');

class Handle {
  readonly button: HTMLButtonElement;
  readonly point: Point;

  constructor(point: Point, name: string, moved?: () => void) {
    this.point = point;
    this.button = create('button', { className: 'point', ariaLabel: name, title: name });
    this.button.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = view.side * KEY_STEP * (event.shiftKey ? 5 : 1);
      this.moveTo({ x: point.x + arrow[0] * step, y: point.y + arrow[1] * step });
      moved?.();
    });
    this.#show();
    root.append(this.button);
  }

  /** Stays in view. It may leave the picture, as the chin of a cropped face does. */
  moveTo({ x, y }: Point): void {
    const clamp = (value: number, start: number): number => Math.max(start, Math.min(value, start + view.side));
    Object.assign(this.point, { x: clamp(x, view.left), y: clamp(y, view.top) });
    this.#show();
  }

  #show(): void {
    this.button.style.left = `${((this.point.x - view.left) / view.side) * 100}%`;
    this.button.style.top = `${((this.point.y - view.top) / view.side) * 100}%`;
  }
}

/** Dots the surface that was found, brighter where it is nearer. */
function drawMesh(mesh: Float32Array): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const scale = canvas.width / view.side;
  context.fillStyle = '#fff';
  for (let i = 0; i < mesh.length; i += 3) {
    const [x = 0, y = 0, z = 0] = mesh.subarray(i, i + 3);
    context.globalAlpha = Math.max(0.15, Math.min(0.7, 0.4 - (z / view.side) * 2));
    context.fillRect((x - view.left) * scale, (y - view.top) * scale, 1.5 * devicePixelRatio, 1.5 * devicePixelRatio);
  }
}

/** The picture that the calls below show. */
export function usePicture(next: HTMLCanvasElement | undefined): void {
  picture = next;
}

export function showPicture(mode: 'busy' | ''): void {
  frameWhole(mode);
}

/** Asks for one point for each name, by a click or by the arrow keys and Enter. */
export function markPoints(
  names: readonly string[],
  ask: (name: string) => void,
  done: (points: Point[]) => void,
): void {
  const signal = frameWhole('marking');
  const points: Point[] = [];
  const cursor = new Handle({ x: view.left + view.side / 2, y: view.top + view.side / 2 }, '');
  cursor.button.classList.add('cursor');
  const askNext = (): void => {
    const name = names[points.length];
    if (name === undefined) {
      done(points);
      return;
    }
    cursor.button.ariaLabel = `Mark ${name}`;
    ask(name);
  };
  const mark = (event: MouseEvent): void => {
    if (points.length === names.length || event.detail > 1) return;
    if (event.target !== cursor.button) cursor.moveTo(pointerAt(event));
    const last = points.at(-1);
    if (last && (distance(last, cursor.point) * root.clientWidth) / view.side < SAME_MARK_PX) return;
    points.push({ ...cursor.point });
    new Handle({ ...cursor.point }, names[points.length - 1] ?? '').button.inert = true;
    askNext();
  };
  root.addEventListener('click', mark, { signal });
  if (!(document.activeElement instanceof HTMLInputElement)) cursor.button.focus({ preventScroll: true });
  askNext();
}

/** Marks the landmarks of these names as wrong, and no others. */
export function markWrong(names: readonly string[]): void {
  for (const button of root.querySelectorAll('button'))
    button.ariaInvalid = String(names.map(spoken).includes(button.title));
}

/** Lets the user move the landmarks. A move `goesOn` if it is part of the same drag, or run of keys, as the last. */
export function editLandmarks(
  rigging: Rigging,
  mesh: Float32Array | null,
  moved: (landmarks: Landmark[], name: string, goesOn: boolean) => void,
): void {
  const focused = root.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
  const signal = frame(rigging.head.landmarks, rigging.head.isDrawing ? DRAWING_ZOOM : HEAD_ZOOM, '');
  if (mesh) drawMesh(mesh);
  const landmarks = structuredClone(rigging.landmarks);
  let moving: string | undefined;
  const handles = landmarks.map((landmark) => {
    const report = (): void => {
      moved(structuredClone(landmarks), landmark.name, moving === landmark.name);
      moving = landmark.name;
    };
    return Object.assign(new Handle(landmark, spoken(landmark.name), report), { report });
  });
  if (focused !== undefined)
    (handles.find(({ button }) => button.title === focused) ?? handles[0])?.button.focus({ preventScroll: true });
  let held: { handle: (typeof handles)[number]; offset: Point } | undefined;
  const grab = (event: PointerEvent): void => {
    if (event.target === canvas) return;
    // Handles overlap around an eye, so the nearest is taken and not the topmost.
    const at = pointerAt(event);
    const handle = handles.reduce((best, other) =>
      distance(other.point, at) < distance(best.point, at) ? other : best,
    );
    held = { handle, offset: { x: handle.point.x - at.x, y: handle.point.y - at.y } };
    event.preventDefault();
    handle.button.focus({ preventScroll: true });
    root.setPointerCapture(event.pointerId);
    holdHeightForDrag();
    moving = undefined;
  };
  const drag = (event: PointerEvent): void => {
    if (!held) return;
    const at = pointerAt(event);
    const to = { x: at.x + held.offset.x, y: at.y + held.offset.y };
    if (distance(to, held.handle.point) < view.side / 10_000) return;
    held.handle.moveTo(to);
    held.handle.report();
  };
  root.addEventListener('pointerdown', grab, { signal });
  root.addEventListener('pointermove', drag, { signal });
  root.addEventListener('lostpointercapture', () => (held = moving = undefined), { signal });
  root.addEventListener('focusout', () => (moving = undefined), { signal });
}
