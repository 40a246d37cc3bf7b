/** From an element's attributes and size on screen to the scene that the core draws. */
import { isOn, SCENE_ATTRIBUTES, textOf } from './attributes';
import { CLEAR, PANELS, STYLES, type Scene } from './engine';
import { messageOf } from './errors';

const MIN_SIDE = 32;
const MAX_SIDE = 1920;
/** Drawing time grows with the area, so a larger box is drawn at this size and stretched. */
const MAX_AREA = 1280 * 960;
/** The core's default count serves up to this many pixels on the shorter side; and for any `size` that a board has. */
const SMALL_SIDE = 300;
const BOARD_SIDE = 480;
const MOST_PARTICLES = 120_000;
/** Past that, the count grows with the area: one particle for this many pixels of the largest square. */
const PIXELS_A_PARTICLE = 5;
/** Pixels finer than this many to a CSS pixel are too small to need particles of their own. */
const FINEST_DENSITY = 1.5;

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error('must be a whole number');
  return Number(text);
}

function choice(text: string, options: Record<string, number>): number {
  const found = new Map(Object.entries(options)).get(text.toLowerCase());
  if (found === undefined) throw new Error(`must be one of ${Object.keys(options).join(', ')}`);
  return found;
}

function size(text: string): { width: number; height: number } {
  const match = /^(\d{1,4})\s*[x×]\s*(\d{1,4})$/i.exec(text);
  if (!match) throw new Error('must be like 320x240');
  return { width: Number(match[1]), height: Number(match[2]) };
}

/** Any CSS colour, read by drawing it. */
function colour(text: string): number {
  if (text.toLowerCase() === 'clear') return CLEAR;
  const fillStyle = text.replace(/^[\da-f]{6}$/i, '#$&');
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  if (!context || !CSS.supports('color', fillStyle)) throw new Error('must be clear, or a colour such as #203040');
  Object.assign(context, { fillStyle }).fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return alpha === 0 ? CLEAR : (red << 16) | (green << 8) | blue;
}

const READERS: Record<(typeof SCENE_ATTRIBUTES)[number], (text: string) => Partial<Scene>> = {
  size,
  panel: (text) => ({ panel: choice(text, PANELS) }),
  drawing: (text) => ({ style: choice(text, STYLES) }),
  particles: (text) => ({ particles: wholeNumber(text) }),
  seed: (text) => ({ seed: wholeNumber(text) }),
  background: (text) => ({ background: colour(text) }),
  round: () => ({}), // a switch, which cannot be wrong
};

function fittedScene(element: HTMLElement): Scene {
  const [width, height] = [element.clientWidth * devicePixelRatio, element.clientHeight * devicePixelRatio];
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_AREA / (width * height)));
  const fit = (side: number): number => Math.max(MIN_SIDE, Math.round(side * scale));
  const plain = { panel: PANELS.none, style: STYLES.soft, particles: 0, seed: 0, background: 0 };
  return { width: fit(width), height: fit(height), round: isOn(element, 'round'), ...plain };
}

/** The attributes of one element. Each that is wrong is reported once, and keeps the last value that was right. */
export class SceneReader {
  #element: HTMLElement;
  #report: (problem: string) => void;
  #accepted = new Map<string, Partial<Scene>>();
  #refused = new Map<string, string>();

  constructor(element: HTMLElement, report: (problem: string) => void) {
    this.#element = element;
    this.#report = report;
  }

  /** `check` throws for a scene that the core refuses. */
  read(check: (scene: Scene) => void): Scene {
    for (const name of SCENE_ATTRIBUTES) if (textOf(this.#element, name) === null) this.#accepted.delete(name);
    const fitted = fittedScene(this.#element);
    const withAccepted = (): Scene => Object.assign({ ...fitted }, ...this.#accepted.values()) as Scene;
    for (const name of SCENE_ATTRIBUTES) {
      const text = textOf(this.#element, name);
      try {
        if (text !== null) {
          const change = READERS[name](text);
          check({ ...withAccepted(), ...change });
          this.#accepted.set(name, change);
        }
        this.#refused.delete(name);
      } catch (error) {
        const isNews = this.#refused.get(name) !== text;
        this.#refused.set(name, text ?? '');
        if (isNews) this.#report(`${name}="${text ?? ''}": ${messageOf(error)}`);
      }
    }
    const scene = withAccepted();
    return { ...scene, particles: scene.particles || this.#enoughParticles(scene) };
  }

  /** The style sheet that gives the element its natural shape, which a flex row needs, and its background. */
  rules({ width, height, background, round }: Scene): string {
    const natural = this.#accepted.has('size') ? { width, height } : { width: 320, height: round ? 320 : 240 };
    const fill = background === CLEAR ? 'transparent' : `#${background.toString(16).padStart(6, '0')}`;
    return `:host { aspect-ratio: ${natural.width} / ${natural.height}; contain-intrinsic-width: ${natural.width}px;
      background: ${fill}; border-radius: ${round ? '50%' : 0} }`;
  }

  /** A board's size or panel gets the core's own default, so that it matches the board. */
  #enoughParticles({ width, height, panel, style }: Scene): number {
    const { clientWidth, clientHeight } = this.#element;
    const isGiven = this.#accepted.has('size');
    const side = Math.min(width, height, isGiven ? Infinity : Math.min(clientWidth, clientHeight) * FINEST_DENSITY);
    if (side <= (isGiven ? BOARD_SIDE : SMALL_SIDE) || style === STYLES.classic || panel !== PANELS.none) return 0;
    return Math.min(MOST_PARTICLES, Math.round(side ** 2 / PIXELS_A_PARTICLE / 1000) * 1000);
  }
}
