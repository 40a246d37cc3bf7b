/** The C core as WebAssembly: the other side of wasm/core.c. It knows no DOM. */
import coreBytes from 'core-wasm';
import { glyphFor } from './glyphs';
import { readNames, readText, throwCause } from './memory';
import type { SwarmList, SwarmPhase, SwarmSnapshot } from './types';

/** The values of swarm_format, swarm_style, swarm_phase, swarm_list and SWARM_CLEAR. */
export const PANELS = { none: 3, rgb565: 1, mono: 5 };
export const STYLES = { soft: 0, classic: 1 };
const PHASES: readonly SwarmPhase[] = ['holding', 'flying', 'forming', 'fading', 'asleep'];
const LISTS: readonly SwarmList[] = ['emotions', 'states', 'palettes', 'faces', 'icons'];
export const CLEAR = 0x1000000;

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
  /** 0xRRGGBB or CLEAR. */
  background: number;
  round: boolean;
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
  plan: (face: number, ...scene: number[]) => number;
  boardBytes: () => number;
  start: (scattered: number) => number;
  step: (nowMs: number) => void;
  draw: () => number;
  snapshot: () => number;
  nextEvent: () => number;
  listName: (list: number, index: number) => number;
  line: () => number;
  lineBytes: () => number;
  command: () => number;
  show: () => number;
  caption: () => number;
  reply: () => number;
  endReply: () => void;
  isReplying: () => number;
  spareFace: () => number;
  spareFaceBytes: () => number;
  load: (bytes: number, morph: number) => number;
  beginSpeech: (rateHz: number, channels: number, delayMs: number) => number;
  pcm: () => number;
  pcmValues: () => number;
  feed: (samples: number) => number;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** The other side of wasm/lend.c. */
function lendGlyph({ buffer }: WebAssembly.Memory, text: number, bytes: number, sizePx: number, picture: number): void {
  const letters = new TextDecoder('utf-8', { ignoreBOM: true }).decode(new Uint8Array(buffer, text, bytes));
  const { sizes, coverage } = glyphFor(letters, sizePx);
  new Int32Array(buffer, picture).set(sizes);
  new Uint8Array(buffer, picture + sizes.length * 4).set(coverage);
}

function msSinceMidnight(): number {
  const now = new Date();
  return ((now.getHours() * 60 + now.getMinutes()) * 60 + now.getSeconds()) * 1000 + now.getMilliseconds();
}

export class Engine {
  readonly builtInFaces: readonly string[];
  #core: Exports;
  #width = 0;
  #height = 0;
  #memoryBytes = 0;

  /** `onSay` is called, during `command`, with the argument of a `say`. */
  static async create(onSay: (address: string) => void): Promise<Engine> {
    compiled ??= WebAssembly.compile(coreBytes);
    const host = {
      say: (address: number) => onSay(readText(core.memory, address) ?? ''),
      glyph: (...values: [number, number, number, number]) => lendGlyph(core.memory, ...values),
      time: msSinceMidnight,
    };
    const core = (await WebAssembly.instantiate(await compiled, { host })).exports as unknown as Exports;
    return new Engine(core);
  }

  private constructor(core: Exports) {
    this.#core = core;
    this.builtInFaces = readNames(core.memory, core.faceName);
  }

  /** Throws for a scene that the core refuses. */
  plan(face: string, { width, height, panel, style, particles, seed, background, round }: Scene): void {
    const index = [...this.builtInFaces, CUSTOM_FACE].indexOf(face);
    this.#check(this.#core.plan(index, width, height, panel, style, particles, seed, background, Number(round)));
  }

  /** On failure, the running scene is left as it was. */
  start(face: string, scene: Scene, scattered: boolean): void {
    this.plan(face, scene);
    this.#check(this.#core.start(Number(scattered)));
    this.#width = scene.width;
    this.#height = scene.height;
    this.measure(face, scene);
  }

  /** Works out the memory that `draw` reports: a board's, for that face alone. */
  measure(face: string, scene: Scene): void {
    this.plan(face, scene);
    this.#memoryBytes = this.#core.boardBytes();
  }

  step(nowMs: number): void {
    this.#core.step(Math.round(nowMs));
  }

  draw(): Drawing {
    const address = this.#core.draw();
    const { buffer } = this.#core.memory;
    const [rgba = 0, left = 0, top = 0, right = 0, bottom = 0, sentBytes = 0, windows = 0] = new Uint32Array(
      buffer,
      address,
      7,
    );
    const pixels = new Uint8ClampedArray(buffer, rgba, this.#width * this.#height * 4);
    const changed: Drawing['changed'] = right > left ? [left, top, right - left, bottom - top] : null;
    return { image: new ImageData(pixels, this.#width), changed, memoryBytes: this.#memoryBytes, sentBytes, windows };
  }

  get snapshot(): Omit<SwarmSnapshot, 'counts'> {
    const words = new Int32Array(this.#core.memory.buffer, this.#core.snapshot()).values();
    const number = (): number => words.next().value ?? 0;
    const text = (): string => readText(this.#core.memory, number()) ?? '';
    return {
      phase: PHASES[number()] ?? 'holding',
      emotion: text(),
      state: text(),
      sign: text(),
      emotionAmount: number(),
      speaking: number() !== 0,
      gazeX: number(),
      gazeY: number(),
      turn: number(),
      nod: number(),
      tilt: number(),
      mouthOpen: number(),
    };
  }

  /** The names of the events that have happened since the last call, such as "speech-ended". */
  takeEvents(): string[] {
    return readNames(this.#core.memory, this.#core.nextEvent).map((line) => line.replace('event ', ''));
  }

  names(kind: SwarmList): string[] {
    if (!LISTS.includes(kind)) throw new RangeError(`the lists are ${LISTS.join(', ')}, not "${kind}"`);
    return readNames(this.#core.memory, (index) => this.#core.listName(LISTS.indexOf(kind), index));
  }

  command(line: string): string {
    this.#write(line);
    return readText(this.#core.memory, this.#core.command()) ?? '';
  }

  /** Unlike a command, it takes line breaks, and a caption longer than a line. */
  setText(kind: 'show' | 'caption', text: string): void {
    this.#write(text);
    this.#check(this.#core[kind]());
  }

  /** Returns false if there is no room for the piece yet. */
  reply(piece: string): boolean {
    this.#write(piece);
    return this.#core.reply() !== 0;
  }

  endReply(): void {
    this.#core.endReply();
  }

  get isReplying(): boolean {
    return this.#core.isReplying() !== 0;
  }

  get maxFaceBytes(): number {
    return this.#core.spareFaceBytes();
  }

  /** Makes `face` the custom face. Unless it is to morph, `start` must follow at once. */
  load(face: Uint8Array, morph: boolean): void {
    new Uint8Array(this.#core.memory.buffer, this.#core.spareFace(), this.maxFaceBytes).set(face);
    this.#check(this.#core.load(face.length, Number(morph)));
  }

  /** The next sample fed is heard `delayMs` from now. */
  beginSpeech(rateHz: number, channels: number, delayMs: number): void {
    this.#check(this.#core.beginSpeech(rateHz, channels, Math.round(delayMs)));
  }

  /** Takes each channel's samples, from -1 to 1, and returns how many of a channel there was room for. */
  feed(channels: readonly Float32Array[]): number {
    const pcm = new Int16Array(this.#core.memory.buffer, this.#core.pcm(), this.#core.pcmValues());
    const length = channels[0]?.length ?? 0;
    let fed = 0;
    while (fed < length) {
      const count = Math.min(length - fed, pcm.length / channels.length);
      channels.forEach((samples, channel) => {
        for (let i = 0; i < count; i++)
          pcm[i * channels.length + channel] = Math.max(-1, Math.min(1, samples[fed + i] ?? 0)) * 32767;
      });
      const taken = this.#core.feed(count);
      fed += taken;
      if (taken < count) break;
    }
    return fed;
  }

  #write(text: string): void {
    const buffer = new Uint8Array(this.#core.memory.buffer, this.#core.line(), this.#core.lineBytes());
    buffer[new TextEncoder().encodeInto(text, buffer.subarray(0, -1)).written] = 0;
  }

  #check(cause: number): void {
    throwCause(this.#core.memory, cause);
  }
}
