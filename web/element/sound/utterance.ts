/** Pieces of sound that play one after another with no gap, and move the lips in step. Positions are in samples. */
import type { Engine } from '../engine';
import type { Output } from './output';

/** Sound starts this long after it is given, which absorbs the jitter of a network and the core's look-ahead. */
const LEAD_S = 0.12;
/** The core is first fed this long before the sound is heard. By then it has finished any speech before. */
const EARLY_S = 0.04;
/** The core holds a little more than this. */
const FEED_AHEAD_S = 4;
const MOST_WAITING_MINUTES = 30;

interface Piece {
  from: number;
  channels: Float32Array[];
  length: number;
}

export class Utterance {
  readonly output: Output;
  #engine: Engine;
  #rate: number;
  #channels: number;
  /** Those not yet heard. */
  #pieces: Piece[] = [];
  #length = 0;
  /** The output's time, in samples, of position 0. It moves on whenever the sound runs dry. */
  #start = -Infinity;
  /** Where the sound last started, or started again. */
  #resumedAt = 0;
  /** How far the core has been fed; undefined while it is out of step. */
  #fed: number | undefined;
  #waiting: { position: number; settle: (wasHeard: boolean) => void }[] = [];

  constructor(engine: Engine, output: Output, { sampleRate, numberOfChannels }: AudioBuffer) {
    this.#engine = engine;
    this.output = output;
    this.#rate = sampleRate;
    this.#channels = numberOfChannels;
  }

  get isPlaying(): boolean {
    return this.#pieces.length > 0;
  }

  takes({ sampleRate, numberOfChannels }: AudioBuffer): boolean {
    return sampleRate === this.#rate && numberOfChannels === this.#channels;
  }

  add(sound: AudioBuffer): void {
    const from = this.#length;
    if (from - (this.#pieces[0]?.from ?? from) > MOST_WAITING_MINUTES * 60 * this.#rate)
      throw new RangeError(`more than ${MOST_WAITING_MINUTES} minutes of sound are waiting`);
    if (this.#start + from < this.output.openS * this.#rate) {
      this.#start = Math.ceil((this.output.openS + LEAD_S) * this.#rate) - from;
      this.#resumedAt = from;
      this.#fed = undefined;
    }
    // Firefox takes a buffer's samples away when it plays them, and a copy outlives that.
    const channels = Array.from({ length: this.#channels }, (_, channel) => sound.getChannelData(channel).slice());
    this.#pieces.push({ from, channels, length: sound.length });
    this.#length += sound.length;
    this.output.play(sound, (this.#start + from) / this.#rate, () => this.#reach(from + sound.length));
  }

  /** Resolves with true once the sound given so far has been heard, or with false if it is stopped first. */
  heard(): Promise<boolean> {
    return new Promise((settle) => this.#waiting.push({ position: this.#length, settle }));
  }

  /** Called at every step; `lost` says that the core has forgotten what it was fed. */
  feed(lost: boolean): void {
    const heard = this.output.heardS * this.#rate - this.#start;
    this.#reach(heard);
    if (lost || (this.#fed ?? heard) < heard) this.#fed = undefined;
    if (!this.isPlaying || !this.output.isRunning) return;
    if (this.#fed === undefined) {
      if (heard < this.#resumedAt - EARLY_S * this.#rate) return;
      this.#fed = Math.max(this.#resumedAt, this.#pieces[0]?.from ?? 0, Math.ceil(heard));
      this.#engine.beginSpeech(this.#rate, this.#channels, ((this.#fed - heard) / this.#rate) * 1000);
    }
    const limit = Math.round(heard + FEED_AHEAD_S * this.#rate);
    for (const { from, channels } of this.#pieces) {
      const first: number = this.#fed - from;
      if (first < 0 || this.#fed >= limit) break;
      this.#fed += this.#engine.feed(channels.map((samples) => samples.subarray(first, limit - from)));
    }
  }

  stop(): void {
    this.output.stop();
    this.#pieces = [];
    for (const { settle } of this.#waiting.splice(0)) settle(false);
  }

  #reach(position: number): void {
    while (this.#pieces[0] && this.#pieces[0].from + this.#pieces[0].length <= position) this.#pieces.shift();
    while (this.#waiting[0] && this.#waiting[0].position <= position) this.#waiting.shift()?.settle(true);
  }
}
