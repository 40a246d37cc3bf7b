/** The picture, with points on it that are marked and moved by pointer or by arrow keys. */
import { create, find, part } from '../dom';
import type { Landmark, Point } from './baker-core';

/** Room around the landmarks, as a multiple of their extent. */
const HEAD_ZOOM = 1.4;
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

  /** Stays inside both the view and the picture. */
  moveTo({ x, y }: Point): void {
    const clamp = (value: number, start: number, size = 1): number =>
      Math.max(0, start, Math.min(value, start + view.side, size - 1));
    Object.assign(this.point, { x: clamp(x, view.left, picture?.width), y: clamp(y, view.top, picture?.height) });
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

export function showPicture(shown: HTMLCanvasElement, busy: boolean): void {
  picture = shown;
  frameWhole(busy ? 'busy' : '');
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
    if (points.length === names.length) return;
    if (event.target !== cursor.button) cursor.moveTo(pointerAt(event));
    points.push({ ...cursor.point });
    new Handle({ ...cursor.point }, names[points.length - 1] ?? '').button.inert = true;
    askNext();
  };
  root.addEventListener('click', mark, { signal });
  cursor.button.focus({ preventScroll: true });
  askNext();
}

/** Lets the user move `landmarks`, which are changed in place. */
export function editLandmarks(landmarks: readonly Landmark[], mesh: Float32Array | null, moved: () => void): void {
  const hadFocus = root.contains(document.activeElement);
  const signal = frame(landmarks, HEAD_ZOOM, '');
  if (mesh) drawMesh(mesh);
  const handles = landmarks.map((landmark) => new Handle(landmark, landmark.name.replaceAll('-', ' '), moved));
  if (hadFocus) handles[0]?.button.focus({ preventScroll: true });
  let held: { handle: Handle; offset: Point } | undefined;
  const grab = (event: PointerEvent): void => {
    if (event.target === canvas) return;
    // Handles overlap around an eye, so the nearest is taken and not the topmost.
    const at = pointerAt(event);
    const distance = ({ point }: Handle): number => Math.hypot(point.x - at.x, point.y - at.y);
    const handle = handles.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    held = { handle, offset: { x: handle.point.x - at.x, y: handle.point.y - at.y } };
    event.preventDefault();
    handle.button.focus({ preventScroll: true });
    root.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent): void => {
    if (!held) return;
    const at = pointerAt(event);
    held.handle.moveTo({ x: at.x + held.offset.x, y: at.y + held.offset.y });
    moved();
  };
  root.addEventListener('pointerdown', grab, { signal });
  root.addEventListener('pointermove', drag, { signal });
  root.addEventListener('lostpointercapture', () => (held = undefined), { signal });
}
