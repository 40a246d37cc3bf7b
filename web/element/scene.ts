/** From an element's attributes and size on screen to the scene that the core draws. */
import { PANELS, STYLES, type Scene } from './engine';

const MIN_SIDE = 32;
const MAX_SIDE = 1920;
/** Drawing time grows with the area, so a larger box is drawn at this size and stretched. */
const MAX_AREA = 1280 * 960;
/** From this many CSS pixels on the shorter side, the core's default count would look coarse. */
const LARGE_SIDE = 560;
const LARGE_PARTICLES = 100_000;

export const SCENE_ATTRIBUTES = ['size', 'panel', 'drawing', 'particles', 'seed'];

function wholeNumber(element: HTMLElement, name: string): number | undefined {
  const text = element.getAttribute(name)?.trim();
  if (text === undefined) return undefined;
  if (!/^\d{1,9}$/.test(text)) throw new Error(`${name} must be a whole number, not "${text}"`);
  return Number(text);
}

function choice(element: HTMLElement, name: string, options: Record<string, number>): number | undefined {
  const text = element.getAttribute(name)?.trim().toLowerCase();
  if (text === undefined || Object.hasOwn(options, text)) return text === undefined ? undefined : options[text];
  throw new Error(`${name} must be one of ${Object.keys(options).join(', ')}, not "${text}"`);
}

function givenSize(element: HTMLElement): [number, number] | undefined {
  const text = element.getAttribute('size');
  if (text === null) return undefined;
  const match = /^\s*(\d{1,4})\s*[x×]\s*(\d{1,4})\s*$/i.exec(text);
  if (!match) throw new Error(`size must be like 320x240, not "${text}"`);
  return [Number(match[1]), Number(match[2])];
}

function fittedSize(element: HTMLElement): [number, number] {
  const width = Math.max(MIN_SIDE, element.clientWidth * devicePixelRatio);
  const height = Math.max(MIN_SIDE, element.clientHeight * devicePixelRatio);
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_AREA / (width * height)));
  return [Math.max(MIN_SIDE, Math.round(width * scale)), Math.max(MIN_SIDE, Math.round(height * scale))];
}

/** The scene of an element with no attributes. */
export function fittedScene(element: HTMLElement): Scene {
  const [width, height] = fittedSize(element);
  const particles = Math.min(element.clientWidth, element.clientHeight) >= LARGE_SIDE ? LARGE_PARTICLES : 0;
  return { width, height, particles, panel: PANELS.none, style: STYLES.soft, seed: 0 };
}

export function readScene(element: HTMLElement): Scene {
  const fitted = fittedScene(element);
  const size = givenSize(element);
  const [width, height] = size ?? [fitted.width, fitted.height];
  const style = choice(element, 'drawing', STYLES) ?? fitted.style;
  return {
    width,
    height,
    style,
    panel: choice(element, 'panel', PANELS) ?? fitted.panel,
    // A given size gets the core's own default, so that it matches a board or the command line.
    particles: wholeNumber(element, 'particles') ?? (size || style === STYLES.classic ? 0 : fitted.particles),
    seed: wholeNumber(element, 'seed') ?? fitted.seed,
  };
}
