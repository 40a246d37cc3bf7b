/** The C core as WebAssembly: the other side of wasm/core.c. It knows no DOM. */
import coreBytes from 'core-wasm';
import { readNames, readText, throwCause } from './memory';
import type { SwarmPhase } from './types';

/** The values of swarm_format, swarm_style and swarm_phase. */
export const PANELS = { none: 3, rgb565: 1, mono: 5 };
export const STYLES = { soft: 0, classic: 1 };
const PHASES: readonly SwarmPhase[] = ['holding', 'flying', 'forming', 'fading', 'asleep'];

export const CUSTOM_FACE = 'custom';

export interface Scene {
  width: number;
  height: number;
  panel: number;
  style: number;
  /** 0 for the core's default. */
  particles: number;
  /** 0 for the core's default. */
  seed: number;
}

export interface Drawing {
  image: ImageData;
  /** x, y, width and height of what changed; null if nothing did. */
  changed: [number, number, number, number] | null;
  memoryBytes: number;
  sentBytes: number;
  windows: number;
}

interface Exports {
  memory: WebAssembly.Memory;
  faceName: (index: number) => number;
  start: (face: number, ...scene: number[]) => number;
  step: (nowMs: number) => void;
  draw: () => number;
  phase: () => number;
  line: () => number;
  lineBytes: () => number;
  command: () => number;
  spareFace: () => number;
  spareFaceBytes: () => number;
  load: (bytes: number, morph: number) => number;
  beginSpeech: (rateHz: number, delayMs: number) => number;
  pcm: () => number;
  pcmSamples: () => number;
  feed: (samples: number) => number;
}

let compiled: Promise<WebAssembly.Module> | undefined;

export class Engine {
  readonly builtInFaces: readonly string[];
  #core: Exports;
  #width = 0;
  #height = 0;

  /** `onSay` is called, during `command`, with the argument of a `say`. */
  static async create(onSay: (address: string) => void): Promise<Engine> {
    compiled ??= WebAssembly.compile(coreBytes);
    const say = (address: number): void => {
      onSay(readText(core.memory, address) ?? '');
    };
    const core = (await WebAssembly.instantiate(await compiled, { host: { say } })).exports as unknown as Exports;
    return new Engine(core);
  }

  private constructor(core: Exports) {
    this.#core = core;
    this.builtInFaces = readNames(core.memory, core.faceName);
  }

  /** Throws for a scene that the core refuses, and leaves the running one as it was. */
  start(face: string, { width, height, panel, style, particles, seed }: Scene, scattered: boolean): void {
    const index = [...this.builtInFaces, CUSTOM_FACE].indexOf(face);
    this.#check(this.#core.start(index, width, height, panel, style, particles, seed, Number(scattered)));
    this.#width = width;
    this.#height = height;
  }

  step(nowMs: number): void {
    this.#core.step(Math.round(nowMs));
  }

  draw(): Drawing {
    const address = this.#core.draw();
    const { buffer } = this.#core.memory;
    const [rgba = 0, left = 0, top = 0, right = 0, bottom = 0, sentBytes = 0, windows = 0, memoryBytes = 0] =
      new Uint32Array(buffer, address, 8);
    const pixels = new Uint8ClampedArray(buffer, rgba, this.#width * this.#height * 4);
    const changed: Drawing['changed'] = right > left ? [left, top, right - left, bottom - top] : null;
    return { image: new ImageData(pixels, this.#width), changed, memoryBytes, sentBytes, windows };
  }

  get phase(): SwarmPhase {
    return PHASES[this.#core.phase()] ?? 'holding';
  }

  command(line: string): string {
    const buffer = new Uint8Array(this.#core.memory.buffer, this.#core.line(), this.#core.lineBytes());
    buffer[new TextEncoder().encodeInto(line, buffer.subarray(0, -1)).written] = 0;
    return readText(this.#core.memory, this.#core.command()) ?? '';
  }

  get maxFaceBytes(): number {
    return this.#core.spareFaceBytes();
  }

  /** Makes `face` the custom face. Unless it is to morph, `start` must follow at once. */
  load(face: Uint8Array, morph: boolean): void {
    new Uint8Array(this.#core.memory.buffer, this.#core.spareFace(), this.maxFaceBytes).set(face);
    this.#check(this.#core.load(face.length, Number(morph)));
  }

  /** Drops queued speech. The next sample fed is heard `delayMs` from now. */
  beginSpeech(rateHz: number, delayMs: number): void {
    this.#check(this.#core.beginSpeech(rateHz, Math.round(delayMs)));
  }

  /** Takes mono samples from -1 to 1, and returns how many there was room for. */
  feed(samples: Float32Array): number {
    const pcm = new Int16Array(this.#core.memory.buffer, this.#core.pcm(), this.#core.pcmSamples());
    let fed = 0;
    while (fed < samples.length) {
      const chunk = samples.subarray(fed, fed + pcm.length);
      pcm.set(chunk.map((sample) => Math.max(-1, Math.min(1, sample)) * 32767));
      const taken = this.#core.feed(chunk.length);
      fed += taken;
      if (taken < chunk.length) break;
    }
    return fed;
  }

  #check(cause: number): void {
    throwCause(this.#core.memory, cause);
  }
}
