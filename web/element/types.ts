/** The public types of <swarm-face>. The build ships this file as swarm-face.d.ts. */

export type SwarmPhase = 'holding' | 'flying' | 'forming' | 'fading' | 'asleep';

/** `blocked`: there is sound to play, and the browser waits for a click or a key press. */
export type SwarmSound = 'none' | 'playing' | 'live' | 'blocked';

export type SwarmList = 'emotions' | 'states' | 'palettes' | 'faces' | 'icons';

/** A file's address, or its contents. */
export type SwarmSource = string | Blob | ArrayBuffer | Uint8Array<ArrayBuffer>;

/** Samples from -1 to 1 as floats; or 16-bit ones, as numbers, as little-endian bytes, or as those bytes in base64. */
export type SwarmPcm = Float32Array | Int16Array | Uint8Array | ArrayBuffer | string;

export interface SwarmPcmFormat {
  /** Hz, from 8,000 to 48,000. The default is 24,000. */
  rate?: number;
  /** Two are interleaved. The default is 1. */
  channels?: 1 | 2;
}

/** The face as last drawn. Directions are from -100 to 100, with right and down positive; amounts from 0 to 100. */
export interface SwarmSnapshot {
  readonly phase: SwarmPhase;
  readonly emotion: string;
  readonly emotionAmount: number;
  readonly state: string;
  /** none, text, clock, timer, level or icon. */
  readonly sign: string;
  readonly speaking: boolean;
  readonly gazeX: number;
  readonly gazeY: number;
  readonly turn: number;
  readonly nod: number;
  readonly tilt: number;
  readonly mouthOpen: number;
  /** How often each event has happened, by its name. */
  readonly counts: Readonly<Partial<Record<string, number>>>;
}

export interface SwarmFrame {
  readonly width: number;
  readonly height: number;
  /** Time spent stepping, drawing and handing the pixels to the canvas. */
  readonly workMs: number;
  /** What swarm_memory_needed asks for, in a program that has only this face. */
  readonly memoryBytes: number;
  /** What a board would have sent to its panel, and in how many pieces; 0 unless `panel` is set. */
  readonly sentBytes: number;
  readonly windows: number;
}

export interface SwarmFaceEvents {
  swarmframe: CustomEvent<SwarmFrame>;
  swarmphase: CustomEvent<SwarmPhase>;
  /** The name of one of the core's events, such as "speech-ended" or "timer-ended". */
  swarmevent: CustomEvent<string>;
  swarmsound: CustomEvent<SwarmSound>;
  /** An attribute or a queued command could not be followed. The face carries on as it was. */
  swarmerror: CustomEvent<string>;
}

export interface SwarmFaceEventMap extends HTMLElementEventMap, SwarmFaceEvents {}

/** Each is an attribute too. Null takes it away. */
export interface SwarmFaceProperties {
  /** A built-in face. */
  face: string | null;
  /** The address of a .face file. */
  src: string | null;
  /** As the command, such as "happy 80". */
  emotion: string | null;
  state: string | null;
  palette: string | null;
  brightness: number | null;
  tint: number | null;
  /** Text for the particles to write. */
  show: string | null;
  layout: 'both' | 'alone' | null;
  caption: string | null;
  /** A CSS colour, or "clear". */
  background: string | null;
  round: boolean;
  /** The eyes and head follow the pointer. */
  follow: boolean;
  /** A pressed pointer is a finger on the face. */
  touch: boolean;
  /** Sound moves the lips and is not played. */
  silent: boolean;
  /** Time moves only by `step`. */
  paused: boolean;
  /** Pixels to draw, such as "320x240". */
  size: string | null;
  panel: 'none' | 'rgb565' | 'mono' | null;
  drawing: 'soft' | 'classic' | null;
  particles: number | null;
  seed: number | null;
}

export interface SwarmFaceElement extends HTMLElement, SwarmFaceProperties {
  readonly canvas: HTMLCanvasElement;
  readonly phase: SwarmPhase;
  readonly sound: SwarmSound;
  /** Null until the face has started. */
  readonly snapshot: SwarmSnapshot | null;
  /** Runs one line of the command language, and answers "ok", "ok TEXT" or "error: CAUSE". */
  command(line: string): Promise<string>;
  names(kind: SwarmList): Promise<string[]>;
  /** Shows a .face file: the particles fly into it, unless `morph` is false. */
  load(face: SwarmSource, options?: { morph?: boolean }): Promise<void>;
  /** Plays a sound file with the lips in step. Resolves when it ends or is hushed. */
  say(sound: SwarmSource): Promise<void>;
  /** Plays a chunk of speech straight after the chunks before it, with the lips in step. `hush` interrupts. */
  feed(pcm: SwarmPcm, format?: SwarmPcmFormat): Promise<void>;
  /** Moves the lips to live sound, which is not played. Null stops. */
  lipSync(stream: MediaStream | null): Promise<void>;
  /** Acts a language model's reply, whole or as it streams in. Resolves once it has all been taken, or is hushed. */
  reply(text: string | AsyncIterable<string>): Promise<void>;
  /** Advances a paused face and draws it. */
  step(ms: number): Promise<void>;

  addEventListener<K extends keyof SwarmFaceEventMap>(
    type: K,
    listener: (this: SwarmFaceElement, event: SwarmFaceEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<K extends keyof SwarmFaceEventMap>(
    type: K,
    listener: (this: SwarmFaceElement, event: SwarmFaceEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'swarm-face': SwarmFaceElement;
  }
}
