/** Where sound goes, and the clock that it is heard by. Times are in seconds of that clock. */

export interface Output {
  /** False while the browser waits for a click before it plays anything. */
  readonly isRunning: boolean;
  /** The time of what is being heard now. */
  readonly heardS: number;
  /** The earliest time for which sound can still be given. */
  readonly openS: number;
  play(sound: AudioBuffer, atS: number, ended: () => void): void;
  stop(): void;
}

const contexts = new Map<number, AudioContext>();

function resumeAll(): void {
  for (const context of contexts.values()) if (context.state !== 'running') void context.resume();
}

/** One context for each rate: pieces that were each resampled alone would click where they join. */
export function contextAt(sampleRate: number): AudioContext {
  const context = contexts.get(sampleRate) ?? new AudioContext({ sampleRate });
  contexts.set(sampleRate, context);
  for (const type of ['pointerup', 'click', 'keydown']) window.addEventListener(type, resumeAll, true);
  resumeAll();
  return context;
}

export function loudspeaker(context: AudioContext): Output {
  const playing = new Set<AudioBufferSourceNode>();
  return {
    get isRunning() {
      return context.state === 'running';
    },
    get heardS() {
      return context.currentTime - (context.outputLatency || 0);
    },
    get openS() {
      return context.currentTime + context.baseLatency;
    },
    play(buffer, atS, ended) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.onended = () => {
        if (playing.delete(source)) ended();
      };
      source.connect(context.destination);
      source.start(atS);
      playing.add(source);
    },
    stop() {
      for (const source of playing) source.stop();
      playing.clear();
    },
  };
}

/** Plays nothing, and so needs no click. It keeps time by the face's own clock. */
export function silence(face: { readonly clockMs: number }): Output {
  return {
    isRunning: true,
    get heardS() {
      return face.clockMs / 1000;
    },
    get openS() {
      return face.clockMs / 1000;
    },
    play: () => undefined,
    stop: () => undefined,
  };
}
