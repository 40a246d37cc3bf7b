/** The Board tab: which screen the face is drawn for, and what that costs. */
import type { SwarmFrame } from '../../element/types';
import { choice, create, face, find, kibibytes, part, showChosen } from '../dom';
import { type Board, BOARDS, bufferBytes, busCost, describeModel } from './boards';

/** The slider's stops. The first leaves the count to the element. */
const PARTICLES = [0, 1000, 2000, 4000, 8000, 12_000, 16_000, 20_000, 30_000, 50_000, 75_000, 100_000];
const REPORT_MS = 500;
/** The port draws no faster than this. */
const TOP_RATE_FPS = 60;

const slider = find('particles', HTMLInputElement);
let board: Board | undefined;
let frames: SwarmFrame[] = [];
let sinceMs = performance.now();

/** Sizes a board's screen so that each of its pixels is a whole number of the display's. */
function fitScreen(): void {
  if (!board) {
    face.style.width = face.style.height = '';
    return;
  }
  const room = part('view').getBoundingClientRect();
  const fit = Math.min(room.width / board.width, room.height / board.height) * devicePixelRatio;
  const scale = (fit < 1 ? fit : Math.floor(fit)) / devicePixelRatio;
  face.style.width = `${board.width * scale}px`;
  face.style.height = `${board.height * scale}px`;
}

function setAttribute(name: string, value: string | undefined): void {
  if (value === undefined) face.removeAttribute(name);
  else face.setAttribute(name, value);
  frames = [];
  sinceMs = performance.now();
}

function showParticles(): void {
  const count = PARTICLES[slider.valueAsNumber] ?? 0;
  setAttribute('particles', count > 0 ? String(count) : undefined);
  slider.ariaValueText = part('particles-value').textContent = count > 0 ? count.toLocaleString('en') : 'default';
}

function chooseBoard(chosen: Board | undefined): void {
  board = chosen;
  setAttribute('size', board && `${board.width}x${board.height}`);
  setAttribute('panel', board?.panel);
  face.classList.toggle('round-screen', board?.round ?? false);
  slider.value = '0';
  showParticles();
  fitScreen();
  part('cost-name').textContent = board ? 'Per frame' : 'Frame time';
  part('rate-name').textContent = board ? 'Modelled' : 'Measured';
  part('board-note').textContent = board
    ? describeModel(board)
    : 'Measured in this browser, over the last half second.';
  part('readout').textContent = '';
  for (const id of ['ram', 'cost', 'rate']) part(id).textContent = '–';
}

function mean(value: (frame: SwarmFrame) => number): number {
  return frames.reduce((sum, frame) => sum + value(frame), 0) / frames.length;
}

function report({ width, height, memoryBytes }: SwarmFrame, elapsedMs: number): void {
  const bus =
    board &&
    busCost(
      board,
      mean((frame) => frame.sentBytes),
      mean((frame) => frame.windows),
    );
  const fps = bus ? Math.min(TOP_RATE_FPS, 1 / bus.seconds) : (frames.length * 1000) / elapsedMs;
  const rate = `${fps.toFixed(0)} fps`;
  part('ram').textContent = kibibytes(memoryBytes + (board ? bufferBytes(board) : 0));
  part('cost').textContent = bus ? kibibytes(bus.bytes) : `${mean((frame) => frame.workMs).toFixed(1)} ms`;
  part('rate').textContent = rate;
  part('readout').textContent = bus ? `${width} × ${height} · ${rate} modelled` : rate;
}

function countFrame(frame: SwarmFrame): void {
  frames.push(frame);
  const elapsedMs = performance.now() - sinceMs;
  if (elapsedMs < REPORT_MS) return;
  report(frame, elapsedMs);
  frames = [];
  sinceMs += elapsedMs;
}

function boardChoice(option: Board | undefined): HTMLLabelElement {
  const name = option?.name ?? 'This browser';
  const label = choice('board', name, name, () => {
    chooseBoard(option);
  });
  if (option) label.append(create('small', {}, `${option.width} × ${option.height}`));
  return label;
}

export function startBoards(): void {
  part('boards').append(...[undefined, ...BOARDS].map(boardChoice));
  for (const name of ['soft', 'classic']) {
    part('drawings').append(
      choice('drawing', name, name, () => {
        setAttribute('drawing', name);
      }),
    );
  }
  showChosen('board', 'This browser');
  showChosen('drawing', 'soft');
  slider.max = String(PARTICLES.length - 1);
  slider.addEventListener('input', showParticles);
  new ResizeObserver(fitScreen).observe(part('view'));
  face.addEventListener('swarmframe', ({ detail }) => {
    countFrame(detail);
  });
  chooseBoard(undefined);
}
