/** The public types of <swarm-face>. The build ships this file as swarm-face.d.ts. */

export type SwarmPhase = 'holding' | 'flying' | 'forming' | 'fading' | 'asleep';

/** A file's address, or its contents. */
export type SwarmSource = string | Blob | ArrayBuffer | Uint8Array<ArrayBuffer>;

export interface SwarmFrame {
  readonly width: number;
  readonly height: number;
  /** Time spent stepping, drawing and handing the pixels to the canvas. */
  readonly workMs: number;
  /** What swarm_memory_needed asks for. */
  readonly memoryBytes: number;
  /** What a board would have sent to its panel, and in how many pieces; 0 unless `panel` is set. */
  readonly sentBytes: number;
  readonly windows: number;
}

export interface SwarmFaceEventMap extends HTMLElementEventMap {
  swarmframe: CustomEvent<SwarmFrame>;
  swarmphase: CustomEvent<SwarmPhase>;
  /** An attribute could not be followed. The face carries on as it was. */
  swarmerror: CustomEvent<string>;
}

export interface SwarmFaceElement extends HTMLElement {
  readonly canvas: HTMLCanvasElement;
  readonly phase: SwarmPhase;
  /** Runs one line of the command language, and answers "ok", "ok TEXT" or "error: CAUSE". */
  command(line: string): Promise<string>;
  /** Shows a .face file: the particles fly into it, unless `morph` is false. */
  load(face: SwarmSource, options?: { morph?: boolean }): Promise<void>;
  /** Plays a sound file with the lips in step. Resolves when it ends or is hushed. */
  say(sound: SwarmSource): Promise<void>;
  /** Moves the lips to live sound, which is not played. Null stops. */
  lipSync(stream: MediaStream | null): Promise<void>;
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
}

declare global {
  interface HTMLElementTagNameMap {
    'swarm-face': SwarmFaceElement;
  }
}
