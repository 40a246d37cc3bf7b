/** Sound for the lips: a file that is played in step, or a live stream. Only one at a time. */
import type { Engine } from './engine';
import { withBytes } from './source';
import type { SwarmSource } from './types';

const MAX_SOUND_BYTES = 32 * 1024 * 1024;
/** The highest rate that the core takes. */
const RATE_HZ = 48_000;
/** Sound is fed at least this long before it is heard, which covers the core's look-ahead. */
const LEAD_S = 0.12;
/** A context that the browser has not let start by now is waiting for a click. */
const START_LIMIT_MS = 2000;

const TAP = `registerProcessor('tap', class extends AudioWorkletProcessor {
  process([[samples]]) { if (samples) this.port.postMessage(samples); return true; }
});`;

let shared: AudioContext | undefined;
let tapLoaded: Promise<void> | undefined;

async function runningContext(): Promise<AudioContext> {
  shared ??= new AudioContext({ sampleRate: RATE_HZ });
  await Promise.race([shared.resume(), new Promise((resolve) => setTimeout(resolve, START_LIMIT_MS))]);
  if (shared.state !== 'running') throw new Error('the browser allows sound only after a click or a key press');
  return shared;
}

async function decode(bytes: ArrayBuffer): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, RATE_HZ).decodeAudioData(bytes).catch(() => {
    throw new Error('not a sound file that this browser can play');
  });
}

async function mixToMono(sound: AudioBuffer): Promise<Float32Array> {
  const mixer = new OfflineAudioContext(1, sound.length, RATE_HZ);
  const source = new AudioBufferSourceNode(mixer, { buffer: sound });
  source.connect(mixer.destination);
  source.start();
  return (await mixer.startRendering()).getChannelData(0);
}

interface Speech {
  readonly live: boolean;
  /** Called every frame; `lost` says that the core has forgotten what it was fed. */
  feed(lost: boolean): void;
  stop(): void;
}

function playFile(engine: Engine, context: AudioContext, sound: AudioBuffer, mono: Float32Array) {
  const source = new AudioBufferSourceNode(context, { buffer: sound });
  const startS = context.currentTime + LEAD_S;
  const ended = new Promise((resolve) => (source.onended = resolve));
  source.connect(context.destination);
  source.start(startS);
  let fed = 0;
  const speech: Speech = {
    live: false,
    feed(lost) {
      const heard = (context.currentTime - (context.outputLatency || 0) - startS) * RATE_HZ;
      // At the start, and after a restart or a spell in a hidden tab, pick up just ahead of what is heard.
      if (lost || (fed < heard && heard < mono.length)) {
        fed = Math.max(0, Math.round(heard + LEAD_S * RATE_HZ));
        engine.beginSpeech(RATE_HZ, ((fed - heard) / RATE_HZ) * 1000);
      }
      fed += engine.feed(mono.subarray(fed, Math.max(0, heard) + RATE_HZ / 2));
    },
    stop: () => {
      source.stop();
    },
  };
  return { speech, ended };
}

function followStream(engine: Engine, context: AudioContext, stream: MediaStream): Speech {
  const source = context.createMediaStreamSource(stream);
  const tap = new AudioWorkletNode(context, 'tap', {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  const waiting: Float32Array[] = [];
  let waitingSamples = 0;
  let behind = false;
  tap.port.onmessage = ({ data }: MessageEvent<Float32Array>) => {
    waitingSamples += data.length;
    behind = waitingSamples > RATE_HZ / 4; // no frames are being drawn: late lips are worse than still ones
    if (!behind) waiting.push(data);
  };
  source.connect(tap);
  return {
    live: true,
    feed(lost) {
      if (lost || behind) engine.beginSpeech(RATE_HZ, 0);
      for (const chunk of waiting.splice(0)) if (!behind) engine.feed(chunk);
      waitingSamples = 0;
      behind = false;
    },
    stop() {
      source.disconnect();
      tap.port.close();
    },
  };
}

export class Voice {
  #engine: Engine;
  #speech: Speech | undefined;
  #lost = true;
  /** Counts requests, so that one still loading gives way to a later one or to a hush. */
  #turn = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Resolves once the sound has started. A file that cannot be played leaves the present speech running. */
  async say(source: SwarmSource): Promise<{ ended: Promise<unknown> }> {
    const turn = ++this.#turn;
    const sound = await withBytes(source, MAX_SOUND_BYTES, decode);
    const [mono, context] = await Promise.all([mixToMono(sound), runningContext()]);
    if (turn !== this.#turn) return { ended: Promise.resolve() };
    const { speech, ended } = playFile(this.#engine, context, sound, mono);
    this.#replace(speech);
    return { ended };
  }

  async follow(stream: MediaStream): Promise<void> {
    const turn = ++this.#turn;
    const context = await runningContext();
    await (tapLoaded ??= context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(TAP)}`));
    if (turn === this.#turn) this.#replace(followStream(this.#engine, context, stream));
  }

  stop(): void {
    this.#turn++;
    this.#replace(undefined);
    this.#engine.command('hush');
  }

  /** A hush ends a file, but a live stream is followed until it is stopped. */
  hushed(): void {
    if (!this.#speech?.live) this.stop();
  }

  restarted(): void {
    this.#lost = true;
  }

  feed(): void {
    this.#speech?.feed(this.#lost);
    this.#lost = false;
  }

  #replace(speech: Speech | undefined): void {
    this.#speech?.stop();
    this.#speech = speech;
    this.#lost = true;
  }
}
