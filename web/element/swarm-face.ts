/** The <swarm-face> element: attributes, the frame loop and the canvas. */
import { Engine } from './engine';
import { messageOf } from './errors';
import { followPointer } from './gaze';
import { Performer } from './performer';
import { fittedScene, readScene, SCENE_ATTRIBUTES } from './scene';
import { withBytes } from './source';
import type { SwarmFaceElement, SwarmFaceEventMap, SwarmPhase, SwarmSource } from './types';
import { Voice } from './voice';

/** Attributes that are commands of the same name, and what removing each one means. */
const COMMAND_DEFAULTS: Record<string, string> = {
  face: 'nova',
  emotion: 'neutral',
  state: 'idle',
  palette: 'picture',
};
/** The canvas is stretched while its box is being resized, and redrawn at the new size after this long. */
const RESIZE_QUIET_MS = 150;
/** A longer gap, as in a hidden tab, is a pause and not time passing. */
const LONGEST_STEP_MS = 500;
/** On a screen faster than about 100 Hz, frames are skipped. */
const SHORTEST_STEP_MS = 10;

const STYLE = `
:host { display: block; position: relative; aspect-ratio: 4 / 3; background: #000; overflow: hidden }
:host([hidden]) { display: none }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain }
:host([panel]) canvas { image-rendering: pixelated }`;

interface Running {
  performer: Performer;
  voice: Voice;
}

class SwarmFace extends HTMLElement implements SwarmFaceElement {
  static observedAttributes = [...SCENE_ATTRIBUTES, ...Object.keys(COMMAND_DEFAULTS), 'src', 'follow', 'paused'];

  readonly canvas = document.createElement('canvas');
  #context = this.canvas.getContext('2d', { alpha: false });
  #starting: Promise<Running> | undefined;
  #running: Running | undefined;
  #phase: SwarmPhase = 'holding';
  #onScreen = false;
  #frameRequest = 0;
  #resizeTimer = 0;
  #sceneStale = false;
  /** What is wrong with the scene's attributes, so that a resize does not say it again. */
  #sceneProblem: string | undefined;
  #gaze: AbortController | undefined;
  #sayAddress: string | undefined;
  /** Counts requests for a face, so that a slow download cannot replace a later choice. */
  #faceTurn = 0;

  #resizes = new ResizeObserver(() => {
    window.clearTimeout(this.#resizeTimer);
    this.#resizeTimer = window.setTimeout(() => {
      if (this.clientWidth > 0) this.#updateScene();
    }, RESIZE_QUIET_MS);
  });

  #sightings = new IntersectionObserver((entries) => {
    this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
    this.#updateLoop();
  });

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.canvas);
    Object.assign(this.attachInternals(), { role: 'img', ariaLabel: 'A face made of particles' });
  }

  connectedCallback(): void {
    this.#resizes.observe(this);
    this.#sightings.observe(this);
    this.#updateGaze();
    this.#ready().catch(this.#report);
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#onScreen = false;
    this.#updateGaze();
    this.#updateLoop();
    this.#running?.voice.stop();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === 'follow') this.#updateGaze();
    else if (name === 'paused') this.#updateLoop();
    else if (!this.#running)
      return; // starting reads them all
    else if (SCENE_ATTRIBUTES.includes(name)) this.#updateSceneSoon();
    else this.#follow(name, value).catch(this.#report);
  }

  get phase(): SwarmPhase {
    return this.#phase;
  }

  async command(line: string): Promise<string> {
    const { performer, voice } = await this.#ready();
    const reply = performer.command(line);
    const address = this.#sayAddress;
    this.#sayAddress = undefined;
    if (reply === 'ok' && /^\s*hush/i.test(line)) voice.hushed();
    if (reply === 'ok' && /^\s*face/i.test(line)) this.#faceTurn++;
    if (address === undefined) return reply;
    return voice.say(address).then(
      () => reply,
      (error: unknown) => `error: ${messageOf(error)}`,
    );
  }

  async load(face: SwarmSource, { morph = true } = {}): Promise<void> {
    await this.#load(await this.#ready(), face, morph);
  }

  async say(sound: SwarmSource): Promise<void> {
    const { voice } = await this.#ready();
    const { ended } = await voice.say(sound);
    await ended;
  }

  async lipSync(stream: MediaStream | null): Promise<void> {
    const { voice } = await this.#ready();
    if (stream) await voice.follow(stream);
    else voice.stop();
  }

  async step(ms: number): Promise<void> {
    if (!(ms >= 0 && ms < 2 ** 31)) throw new RangeError(`cannot step by ${ms} ms`);
    this.#frame(await this.#ready(), ms);
  }

  #ready(): Promise<Running> {
    return (this.#starting ??= this.#start());
  }

  async #start(): Promise<Running> {
    const engine = await Engine.create((address) => (this.#sayAddress = address));
    const named = this.getAttribute('face')?.trim().toLowerCase();
    const face = engine.builtInFaces.find((name) => name === named) ?? 'nova';
    const scattered = !this.hasAttribute('paused') && !matchMedia('(prefers-reduced-motion)').matches;
    let performer: Performer;
    try {
      performer = new Performer(engine, face, readScene(this), scattered);
    } catch (error) {
      this.#reportSceneProblem(error);
      performer = new Performer(engine, face, fittedScene(this), scattered);
    }
    const running = { performer, voice: new Voice(engine) };
    const source = this.getAttribute('src');
    if (source !== null) await this.#load(running, source, false).catch(this.#report);
    for (const name of Object.keys(COMMAND_DEFAULTS)) {
      const value = this.getAttribute(name);
      if (value === null || (name === 'face' && (named === face || source !== null))) continue;
      this.#reportReply(performer.command(`${name} ${value}`));
    }
    this.#running = running;
    this.#paint(running, performance.now());
    this.#updateLoop();
    return running;
  }

  async #follow(attribute: string, value: string | null): Promise<void> {
    if (attribute !== 'src')
      this.#reportReply(await this.command(`${attribute} ${value ?? COMMAND_DEFAULTS[attribute] ?? ''}`));
    else if (value !== null) await this.load(value);
    else await this.#follow('face', this.getAttribute('face'));
  }

  async #load({ performer, voice }: Running, face: SwarmSource, morph: boolean): Promise<void> {
    const turn = ++this.#faceTurn;
    await withBytes(face, performer.engine.maxFaceBytes, (bytes) => {
      if (turn !== this.#faceTurn) return;
      performer.load(new Uint8Array(bytes), morph);
      if (!morph) voice.restarted();
    });
  }

  /** Several attributes set in one go make one restart. */
  #updateSceneSoon(): void {
    this.#sceneProblem = undefined;
    if (this.#sceneStale) return;
    this.#sceneStale = true;
    queueMicrotask(() => {
      this.#sceneStale = false;
      this.#updateScene();
    });
  }

  #updateScene(): void {
    const running = this.#running;
    if (!running) return;
    try {
      const scene = readScene(this);
      if (JSON.stringify(scene) === JSON.stringify(running.performer.scene)) return;
      running.performer.restart(scene);
      running.voice.restarted();
      this.#paint(running, performance.now());
    } catch (error) {
      this.#reportSceneProblem(error);
    }
  }

  #reportSceneProblem(error: unknown): void {
    if (messageOf(error) !== this.#sceneProblem) this.#report(error);
    this.#sceneProblem = messageOf(error);
  }

  #updateGaze(): void {
    this.#gaze?.abort();
    if (!this.isConnected || !this.hasAttribute('follow')) return;
    this.#gaze = new AbortController();
    followPointer(this, (line) => this.#running?.performer.command(line), this.#gaze.signal);
  }

  #updateLoop(): void {
    cancelAnimationFrame(this.#frameRequest);
    const running = this.#running;
    if (!running || !this.#onScreen || this.hasAttribute('paused')) return;
    let lastMs: number | undefined;
    const tick = (nowMs: number): void => {
      this.#frameRequest = requestAnimationFrame(tick);
      const elapsedMs = nowMs - (lastMs ??= nowMs);
      if (elapsedMs < SHORTEST_STEP_MS) return;
      lastMs = nowMs;
      this.#frame(running, Math.min(elapsedMs, LONGEST_STEP_MS));
    };
    this.#frameRequest = requestAnimationFrame(tick);
  }

  #frame(running: Running, elapsedMs: number): void {
    const beganMs = performance.now();
    running.performer.advance(elapsedMs);
    running.voice.feed();
    this.#paint(running, beganMs);
  }

  #paint({ performer: { engine } }: Running, beganMs: number): void {
    const { image, changed, ...cost } = engine.draw();
    const { width, height } = image;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    if (changed) this.#context?.putImageData(image, 0, 0, ...changed);
    this.#emit('swarmframe', { width, height, workMs: performance.now() - beganMs, ...cost });
    if (engine.phase !== this.#phase) this.#emit('swarmphase', (this.#phase = engine.phase));
  }

  #emit<K extends 'swarmframe' | 'swarmphase' | 'swarmerror'>(
    type: K,
    detail: SwarmFaceEventMap[K]['detail'],
  ): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, cancelable: type === 'swarmerror' }));
  }

  #reportReply(reply: string): void {
    if (reply.startsWith('error: ')) this.#report(reply.slice('error: '.length));
  }

  #report = (error: unknown): void => {
    if (this.#emit('swarmerror', messageOf(error))) console.error(`<swarm-face>: ${messageOf(error)}`);
  };
}

if (!customElements.get('swarm-face')) customElements.define('swarm-face', SwarmFace);
