/** A face that keeps its mood when the core has to start again, as it does for a new size or particle count. */
import { CUSTOM_FACE, type Engine, type Scene } from './engine';

/** Commands whose effect lasts until the next of their kind. */
const LASTING = new Set(['emotion', 'state', 'palette', 'look', 'turn', 'eyes', 'mouth', 'idle']);

/** Run unseen after a restart, so that the mood is already there, and a sleeping face stays dark. */
const SETTLE_STEPS = 12;
const SETTLE_STEP_MS = 250;

export class Performer {
  readonly engine: Engine;
  #lasting = new Map<string, string>();
  #face: string;
  #scene: Scene;
  #clockMs = 0;

  constructor(engine: Engine, face: string, scene: Scene, scattered: boolean) {
    this.engine = engine;
    this.#face = face;
    this.#scene = scene;
    engine.start(face, scene, scattered);
    engine.step(0);
  }

  get scene(): Scene {
    return this.#scene;
  }

  advance(ms: number): void {
    this.#clockMs += ms;
    this.engine.step(this.#clockMs);
  }

  command(line: string): string {
    const reply = this.engine.command(line);
    const [verb = '', name = ''] = line.toLowerCase().match(/\w+/g) ?? [];
    if (reply === 'ok' && LASTING.has(verb)) this.#lasting.set(verb, line);
    if (reply === 'ok' && verb === 'face') this.#face = name;
    return reply;
  }

  load(face: Uint8Array, morph: boolean): void {
    this.engine.load(face, morph);
    this.#face = CUSTOM_FACE;
    if (!morph) this.restart(this.#scene);
  }

  restart(scene: Scene): void {
    const { phase } = this.engine;
    this.engine.start(this.#face, scene, phase === 'flying' || phase === 'forming');
    this.#scene = scene;
    this.advance(0);
    for (const line of this.#lasting.values()) this.engine.command(line);
    if (phase === 'flying') this.engine.command('scatter');
    if (phase === 'fading' || phase === 'asleep') this.engine.command('sleep');
    if (phase === 'forming' || this.#clockMs === 0) return;
    for (let i = 0; i < SETTLE_STEPS; i++) this.advance(SETTLE_STEP_MS);
  }
}
