/** The Board tab: which screen the face is drawn for, and what that costs. */
import type { SwarmFaceProperties, SwarmFrame } from '../../element/types';
import { choice, chosen, create, face, find, kibibytes, part, showChosen } from '../dom';
import { type Board, BOARDS, bufferBytes, busSeconds, PORT_BYTES } from './boards';
import { processorSeconds } from './processor';

/** The slider's stops. The first leaves the count to the element. */
const PARTICLES = [0, 1000, 2000, 4000, 8000, 12_000, 16_000, 20_000, 30_000, 50_000, 75_000, 100_000];
const REPORT_MS = 500;
/** The port draws no faster than this. */
const TOP_RATE_FPS = 60;
/** Below this, lips no longer look in step. */
const SMOOTH_FPS = 25;
const BACKGROUNDS = ['black', 'midnightblue', 'clear'];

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

/** Changes what is drawn, and starts the figures again. */
function change(properties: Partial<SwarmFaceProperties>): void {
  Object.assign(face, properties);
  frames = [];
  sinceMs = performance.now();
}

function chooseParticles(): void {
  const count = PARTICLES[slider.valueAsNumber] ?? 0;
  change({ particles: count > 0 ? count : null });
  slider.ariaValueText = part('particles-value').textContent = count > 0 ? count.toLocaleString('en') : 'default';
}

function chooseBoard(next: Board | undefined): void {
  board = next;
  // A panel has no clear pixels.
  if (board && face.background === 'clear') showChosen('background', (face.background = 'black'));
  for (const clear of document.querySelectorAll<HTMLInputElement>('[value=clear]')) clear.disabled = !!board;
  change({ size: board ? `${board.width}x${board.height}` : null, panel: board?.panel ?? null, round: !!board?.round });
  fitScreen();
  part('cost-name').textContent = board ? 'Processor' : 'Frame time';
  part('rate-name').textContent = board ? 'Modelled' : 'Measured';
  part('board-note').textContent = board
    ? `The board's own pixels. RAM counts the face and its buffers. The rate is modelled, from the slower of ${board.bus.name} and one core of an ${board.chip.name}, by the benchmark's figures for the soft style.`
    : 'Measured in this browser, over the last half second.';
  for (const id of ['readout', 'board-warning']) part(id).textContent = '';
  for (const id of ['ram', 'cost', 'rate']) part(id).textContent = '–';
}

function mean(name: 'workMs' | 'sentBytes' | 'windows'): number {
  return frames.reduce((sum, frame) => sum + frame[name], 0) / frames.length;
}

function showFigures(ramBytes: number, costMs: number, rate: string, readout: string): void {
  part('ram').textContent = kibibytes(ramBytes);
  part('cost').textContent = `${costMs.toFixed(1)} ms`;
  part('rate').textContent = rate;
  part('readout').textContent = readout;
}

function reportBoard(modelled: Board, { width, height, memoryBytes }: SwarmFrame): void {
  const ramBytes = memoryBytes + bufferBytes(modelled);
  const roomBytes = modelled.chip.heapBytes - PORT_BYTES;
  const processorS = processorSeconds(modelled, chosen('face'), face.particles);
  const fps = Math.min(TOP_RATE_FPS, 1 / processorS, 1 / busSeconds(modelled, mean('sentBytes'), mean('windows')));
  const fits = ramBytes <= roomBytes;
  const rate = `${fps.toFixed(0)} fps`;
  showFigures(
    ramBytes,
    processorS * 1000,
    fits ? rate : '–',
    `${width} × ${height} · ${fits ? `${rate} modelled` : 'does not fit'}`,
  );
  const tooLarge = `This does not fit: an ${modelled.chip.name} has at most ${kibibytes(roomBytes)} of its own RAM free, and less with Wi-Fi. Use fewer particles.`;
  const tooSlow = 'This fits, but would move in jerks. Use fewer particles.';
  const warning = fits ? (fps < SMOOTH_FPS ? tooSlow : '') : tooLarge;
  if (part('board-warning').textContent !== warning) part('board-warning').textContent = warning;
}

function report(frame: SwarmFrame, elapsedMs: number): void {
  const rate = `${((frames.length * 1000) / elapsedMs).toFixed(0)} fps`;
  if (board) reportBoard(board, frame);
  else showFigures(frame.memoryBytes, mean('workMs'), rate, rate);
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
  for (const drawing of ['soft', 'classic'] as const)
    part('drawings').append(choice('drawing', drawing, drawing, () => change({ drawing, touch: drawing === 'soft' })));
  for (const background of BACKGROUNDS) {
    const name = background.replace('midnight', '');
    part('backgrounds').append(choice('background', background, name, () => change({ background })));
  }
  showChosen('background', 'black');
  showChosen('board', 'This browser');
  showChosen('drawing', 'soft');
  slider.max = String(PARTICLES.length - 1);
  slider.addEventListener('input', chooseParticles);
  new ResizeObserver(fitScreen).observe(part('view'));
  face.addEventListener('swarmframe', ({ detail }) => {
    countFrame(detail);
  });
  slider.value = '0';
  chooseParticles();
  chooseBoard(undefined);
}
