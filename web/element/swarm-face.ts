/** The <swarm-face> element: its attributes, its canvas and its events. */
import {
  adoptEarlyProperties,
  ATTRIBUTES,
  COMMAND_DEFAULTS,
  defineProperties,
  isOn,
  SCENE_ATTRIBUTES,
  TEXT_ATTRIBUTES,
  textOf,
} from './attributes';
import { Director } from './director';
import { CUSTOM_FACE, Engine, type Scene } from './engine';
import { messageOf } from './errors';
import { FrameLoop, LONGEST_STEP_MS } from './frame-loop';
import { Performer } from './performer';
import { feelPointer, followPointer } from './pointer';
import { SceneReader } from './scene';
import { PcmReader } from './sound/decode';
import { Voice } from './sound/voice';
import { withBytes } from './source';
import type * as Types from './types';

const DEFAULT_FACE = 'nova';
/** The canvas is stretched while its box is being resized, and redrawn at the new size after this long. */
const RESIZE_QUIET_MS = 150;

const STYLE = `
:host { display: block; position: relative; overflow: hidden; contain: inline-size; contain-intrinsic-width: 320px;
  aspect-ratio: 4 / 3 }
:host(:not([background])) { background: #000 }
:host([hidden]) { display: none }
:host([touch]:not([touch='false'])) { touch-action: none }
canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain }
:host([panel]) canvas { image-rendering: pixelated }`;

/** On a server there is no DOM: the module can be imported there, and defines nothing. */
const hasDom = typeof customElements !== 'undefined';
const Base = hasDom ? HTMLElement : (Object as unknown as typeof HTMLElement);

class SwarmFace extends Base implements Omit<Types.SwarmFaceElement, keyof Types.SwarmFaceProperties> {
  static observedAttributes = ATTRIBUTES;

  readonly canvas = document.createElement('canvas');
  #context = this.canvas.getContext('2d');
  #sheet = new CSSStyleSheet();
  #scenes = new SceneReader(this, (problem) => this.#report(problem));
  #pcm = new PcmReader();
  #loop = new FrameLoop((ms, isSeen) => this.#advance(ms, isSeen));
  #starting: Promise<Director> | undefined;
  #director: Director | undefined;
  /** Which of `src` and `face` is shown: the one changed last, or `src` if both were there from the start. */
  #prefersSource = true;
  /** Ends the wait for the first `src`. */
  #abandonDownload: (() => void) | undefined;
  /** The attributes changed since they were last followed. */
  #stale = new Set<string>();
  #phase: Types.SwarmPhase = 'holding';
  #onScreen = false;
  #resizeTimer = 0;
  #pointer: AbortController | undefined;

  #resizes = new ResizeObserver(() => {
    window.clearTimeout(this.#resizeTimer);
    this.#resizeTimer = window.setTimeout(() => {
      if (this.#director && this.clientWidth > 0) this.#updateScene(this.#director, false);
    }, RESIZE_QUIET_MS);
  });

  #sightings = new IntersectionObserver((entries) => {
    this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
    this.#updateLoop();
  });

  constructor() {
    super();
    this.#sheet.replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [this.#sheet];
    shadow.append(this.canvas);
    Object.assign(this.attachInternals(), { role: 'img', ariaLabel: 'A face made of particles' });
  }

  connectedCallback(): void {
    adoptEarlyProperties(this);
    this.#resizes.observe(this);
    this.#sightings.observe(this);
    this.#updatePointer();
    this.#ready().catch(this.#report);
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#onScreen = false;
    this.#updatePointer();
    this.#updateLoop();
    this.#director?.voice.stop();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#starting || (name === 'src' && value === before && this.#prefersSource)) return;
    if (name === 'src' || name === 'face') {
      if (textOf(this, name) !== null) this.#prefersSource = name === 'src';
      this.#abandonDownload?.();
    }
    if (name === 'paused') this.#updateLoop();
    if (name === 'follow' || name === 'touch') this.#updatePointer();
    if (!this.#director) return; // starting reads them all
    if (this.#stale.size === 0) queueMicrotask(() => this.#followChanges());
    this.#stale.add(name);
  }

  get phase(): Types.SwarmPhase {
    return this.#phase;
  }

  get sound(): Types.SwarmSound {
    return this.#director?.voice.sound ?? 'none';
  }

  get snapshot(): Types.SwarmSnapshot | null {
    return this.#director?.performer.snapshot ?? null;
  }

  async command(line: string): Promise<string> {
    if (/^\s*hush\b/i.test(line)) this.#pcm.reset();
    return this.#withDirector((director) => director.command(line));
  }

  names(kind: Types.SwarmList): Promise<string[]> {
    return this.#withDirector(({ performer }) => performer.engine.names(kind));
  }

  load(face: Types.SwarmSource, { morph = true } = {}): Promise<void> {
    return this.#withDirector((director) => director.load(face, morph));
  }

  async say(sound: Types.SwarmSource): Promise<void> {
    const { ended } = await this.#withDirector(({ voice }) => voice.say(sound, isOn(this, 'silent')));
    await ended;
  }

  async feed(pcm: Types.SwarmPcm, format: Types.SwarmPcmFormat = {}): Promise<void> {
    const sound = this.#pcm.read(pcm, format); // at once, since the caller may use its buffer again
    if (sound) await this.#withDirector(({ voice }) => voice.append(sound, isOn(this, 'silent')));
  }

  lipSync(stream: MediaStream | null): Promise<void> {
    return this.#withDirector(({ voice }) => (stream ? voice.follow(stream) : voice.unfollow()));
  }

  reply(text: string | AsyncIterable<string>): Promise<void> {
    return this.#withDirector((director) => director.reply(text));
  }

  async step(ms: number): Promise<void> {
    if (!(ms >= 0 && ms <= LONGEST_STEP_MS)) throw new RangeError(`cannot step by ${ms} ms`);
    await this.#withDirector(() => this.#advance(ms, true));
  }

  #ready(): Promise<Director> {
    return (this.#starting ??= this.#start());
  }

  /** Calls run in the order in which they were made, once the face has started. */
  async #withDirector<T>(use: (director: Director) => T | Promise<T>): Promise<T> {
    const director = await this.#ready();
    this.#loop.catchUp();
    return use(director);
  }

  async #start(): Promise<Director> {
    let sayAddress: string | undefined;
    const engine = await Engine.create((address) => (sayAddress = address));
    const hasSource = await this.#loadFirstSource(engine);
    const named = engine.builtInFaces.find((name) => name === textOf(this, 'face')?.toLowerCase());
    const face = hasSource ? CUSTOM_FACE : (named ?? DEFAULT_FACE);
    const scattered = !isOn(this, 'paused') && !matchMedia('(prefers-reduced-motion)').matches;
    const performer = new Performer(engine, face, this.#readScene(engine, face), scattered);
    const voice = new Voice(performer, (sound) => this.#emit('swarmsound', sound));
    const director = new Director(performer, voice, {
      isSilent: () => isOn(this, 'silent'),
      takeSay: () => [sayAddress, (sayAddress = undefined)][0],
      report: this.#report,
    });
    const given = [...COMMAND_DEFAULTS.keys(), ...TEXT_ATTRIBUTES].filter((name) => textOf(this, name) !== null);
    const acting = given.filter((name) => this.#follow(director, name));
    if (!hasSource && !named && textOf(this, 'face') !== null) director.obey(`face ${textOf(this, 'face') ?? ''}`);
    if (!scattered && acting.length > 0) performer.restart(performer.scene);
    this.#director = director;
    this.#paint(director, performance.now());
    this.#updatePointer();
    this.#updateLoop();
    return director;
  }

  /** Makes `src` the custom face, starting over whenever another face is asked for. Says whether there is one. */
  async #loadFirstSource(engine: Engine): Promise<boolean> {
    const source = this.#source;
    if (source === null) return false;
    let isWanted = true;
    const abandoned = new Promise<undefined>((resolve) => {
      this.#abandonDownload = () => {
        isWanted = false;
        resolve(undefined);
      };
    });
    const loading = withBytes(source, engine.maxFaceBytes, (bytes) => {
      if (isWanted) engine.load(new Uint8Array(bytes), false);
      return true;
    });
    const isLoaded = await Promise.race([abandoned, loading]).catch((error: unknown) => {
      this.#report(error);
      return false;
    });
    return isLoaded ?? this.#loadFirstSource(engine);
  }

  get #source(): string | null {
    return this.#prefersSource || textOf(this, 'face') === null ? textOf(this, 'src') : null;
  }

  /** Several attributes set in one go make one restart. */
  #followChanges(): void {
    const [director, changed] = [this.#director, [...this.#stale]];
    this.#stale.clear();
    if (!director) return;
    const acting = changed.filter((name) => this.#follow(director, name));
    const mustSettle = acting.length > 0 && this.#isStill(director);
    if (mustSettle || SCENE_ATTRIBUTES.some((name) => changed.includes(name))) this.#updateScene(director, mustSettle);
  }

  /** Says whether the face has been given something to act. */
  #follow(director: Director, name: string): boolean {
    const value = textOf(this, name);
    if (name === 'show' || name === 'caption') return director.setText(name, value ?? '');
    if (COMMAND_DEFAULTS.has(name)) return director.obey(`${name} ${value ?? COMMAND_DEFAULTS.get(name) ?? ''}`);
    if (name !== 'src' && name !== 'face') return false;
    if (this.#source === null) return director.obey(`face ${textOf(this, 'face') ?? DEFAULT_FACE}`);
    this.#loadSource(director, this.#source).catch(this.#report);
    return false;
  }

  async #loadSource(director: Director, source: string): Promise<void> {
    const isStill = this.#isStill(director);
    await director.load(source, !isStill);
    if (isStill) this.#paint(director, performance.now());
  }

  /** Until its first step, a paused face is a still picture of its attributes. */
  #isStill({ performer }: Director): boolean {
    return isOn(this, 'paused') && performer.clockMs === 0;
  }

  #readScene(engine: Engine, face: string): Scene {
    const read = (): Scene => this.#scenes.read((scene) => engine.plan(face, scene));
    this.#sheet.replaceSync(STYLE + this.#scenes.rules(read()));
    return read(); // the rules may have changed the element's size
  }

  #updateScene(director: Director, mustRestart: boolean): void {
    const { performer, voice } = director;
    try {
      const scene = this.#readScene(performer.engine, performer.face);
      if (!mustRestart && JSON.stringify(scene) === JSON.stringify(performer.scene)) return;
      performer.restart(scene, this.#isStill(director));
      voice.restarted();
      this.#paint(director, performance.now());
    } catch (error) {
      this.#report(error);
    }
  }

  #updatePointer(): void {
    this.#pointer?.abort();
    if (!this.isConnected || !this.#director) return;
    const { signal } = (this.#pointer = new AbortController());
    if (isOn(this, 'follow')) followPointer(this, this.#director.performer, signal);
    if (isOn(this, 'touch')) feelPointer(this.canvas, this.#director.performer, signal);
  }

  #updateLoop(): void {
    this.#loop.run(this.#director !== undefined && this.isConnected && !isOn(this, 'paused'), this.#onScreen);
  }

  #advance(ms: number, isSeen: boolean): void {
    const [director, beganMs] = [this.#director, performance.now()];
    if (!director) return;
    const events = director.advance(ms);
    if (isSeen) this.#paint(director, beganMs);
    else this.#notePhase(director);
    for (const name of events) this.#emit('swarmevent', name);
  }

  #paint(director: Director, beganMs: number): void {
    const { image, changed, ...cost } = director.performer.engine.draw();
    const { width, height } = image;
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    if (changed) this.#context?.putImageData(image, 0, 0, ...changed);
    this.#emit('swarmframe', { width, height, workMs: performance.now() - beganMs, ...cost });
    this.#notePhase(director);
  }

  #notePhase({ performer }: Director): void {
    const { phase } = performer.engine.snapshot;
    if (phase !== this.#phase) this.#emit('swarmphase', (this.#phase = phase));
  }

  #emit<K extends keyof Types.SwarmFaceEvents>(type: K, detail: Types.SwarmFaceEvents[K]['detail']): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, cancelable: type === 'swarmerror' }));
  }

  #report = (error: unknown): void => {
    if (this.#emit('swarmerror', messageOf(error))) console.error(`<swarm-face>: ${messageOf(error)}`);
  };
}

defineProperties(SwarmFace.prototype);
if (hasDom && !customElements.get('swarm-face')) customElements.define('swarm-face', SwarmFace);
