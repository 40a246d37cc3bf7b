/** Sound for the lips: a file, a stream of PCM or a live stream. Only one at a time. */
import type { Performer } from '../performer';
import { withBytes } from '../source';
import type { SwarmSound, SwarmSource } from '../types';
import { decodeFile, HIGHEST_HZ } from './decode';
import { followStream, type LiveSound } from './live';
import { contextAt, loudspeaker, silence } from './output';
import { Utterance } from './utterance';

const MAX_SOUND_BYTES = 32 * 1024 * 1024;
/** A context that the browser has not let start by now is waiting for a click. */
const START_LIMIT_MS = 1000;

export class Voice {
  #performer: Performer;
  #changed: (sound: SwarmSound) => void;
  #speech: Utterance | LiveSound | undefined;
  /** The speech's context, unless it is silent. */
  #context: AudioContext | undefined;
  #isOverdue = false;
  #startTimer = 0;
  #announced: SwarmSound = 'none';
  #lost = true;
  /** Counts requests, so that one still loading gives way to a later one or to a hush. */
  #turn = 0;

  constructor(performer: Performer, changed: (sound: SwarmSound) => void) {
    this.#performer = performer;
    this.#changed = changed;
  }

  get sound(): SwarmSound {
    if (!this.#speech || (this.#speech instanceof Utterance && !this.#speech.isPlaying)) return 'none';
    if (this.#isOverdue && this.#context && this.#context.state !== 'running') return 'blocked';
    return this.#speech instanceof Utterance ? 'playing' : 'live';
  }

  /** Resolves once the sound is on its way. A file that cannot be played leaves the present speech running. */
  async say(source: SwarmSource, isSilent: boolean): Promise<{ ended: Promise<unknown> | undefined }> {
    const turn = ++this.#turn;
    const sound = await withBytes(source, MAX_SOUND_BYTES, decodeFile);
    if (turn === this.#turn) this.#add(this.#begin(sound, isSilent), sound);
    return { ended: turn === this.#turn ? this.heard() : undefined };
  }

  /** Plays after what was appended before, unless that was in another format. */
  append(sound: AudioBuffer, isSilent: boolean): void {
    const speech = this.#speech;
    const followsOn = speech instanceof Utterance && speech.takes(sound) && isSilent === !this.#context;
    this.#turn++;
    this.#add(followsOn ? speech : this.#begin(sound, isSilent), sound);
  }

  /** As Utterance.heard; undefined if nothing is playing. */
  heard(): Promise<boolean> | undefined {
    return this.#speech instanceof Utterance && this.#speech.isPlaying ? this.#speech.heard() : undefined;
  }

  async follow(stream: MediaStream): Promise<void> {
    const turn = ++this.#turn;
    const context = contextAt(HIGHEST_HZ);
    const live = await followStream(this.#performer.engine, context, stream);
    if (turn === this.#turn) this.#replace(live, context);
    else live.stop();
    this.#announce();
  }

  unfollow(): void {
    if (!(this.#speech instanceof Utterance && this.#speech.isPlaying)) this.stop();
  }

  /** A hush ends what is played, but a live stream is followed until it is stopped. */
  hushed(): void {
    this.#turn++;
    if (this.#speech instanceof Utterance) this.stop();
  }

  stop(): void {
    this.#turn++;
    this.#replace(undefined, undefined);
    this.#announce();
  }

  restarted(): void {
    this.#lost = true;
  }

  feed(): void {
    this.#speech?.feed(this.#lost);
    this.#lost = false;
  }

  #begin(sound: AudioBuffer, isSilent: boolean): Utterance {
    const context = isSilent ? undefined : contextAt(sound.sampleRate);
    const output = context ? loudspeaker(context) : silence(this.#performer);
    const utterance = new Utterance(this.#performer.engine, output, sound);
    this.#replace(utterance, context);
    return utterance;
  }

  #add(utterance: Utterance, sound: AudioBuffer): void {
    utterance.add(sound);
    void utterance.heard().then(this.#announce);
    this.#announce();
  }

  /** Only an interruption hushes the face, since that also drops a reply that is waiting for its sound. */
  #replace(speech: Utterance | LiveSound | undefined, context: AudioContext | undefined): void {
    if (this.sound !== 'none') this.#performer.command('hush');
    this.#speech?.stop();
    this.#context?.removeEventListener('statechange', this.#announce);
    context?.addEventListener('statechange', this.#announce);
    this.#speech = speech;
    this.#context = context;
    this.#lost = true;
    this.#isOverdue = false;
    window.clearTimeout(this.#startTimer);
    this.#startTimer = window.setTimeout(() => {
      this.#isOverdue = true;
      this.#announce();
    }, START_LIMIT_MS);
  }

  #announce = (): void => {
    if (this.sound !== this.#announced) this.#changed((this.#announced = this.sound));
  };
}
