/** Runs what a page asks of a face that has started: commands, replies and faces that must first be downloaded. */
import { messageOf } from './errors';
import type { Performer } from './performer';
import type { Voice } from './sound/voice';
import { withBytes } from './source';
import type { SwarmSource } from './types';
import { wordsOf } from './words';

/** A reply is offered in pieces that are sure to fit once the core has shown enough of it. */
const REPLY_PIECES = /.{1,100}/gsu;

interface Host {
  readonly isSilent: () => boolean;
  /** Gives the argument of a `say` that the core has just read, once. */
  readonly takeSay: () => string | undefined;
  readonly report: (problem: unknown) => void;
}

export class Director {
  readonly performer: Performer;
  readonly voice: Voice;
  #host: Host;
  /** Counts requests for a face, so that a slow download cannot replace a later choice. */
  #faceTurn = 0;
  #hushes = 0;
  #afterStep: (() => void)[] = [];

  constructor(performer: Performer, voice: Voice, host: Host) {
    this.performer = performer;
    this.voice = voice;
    this.#host = host;
  }

  /** Returns the events of that time. */
  advance(ms: number): string[] {
    const events = this.performer.advance(ms);
    this.voice.feed();
    for (const resume of this.#afterStep.splice(0)) resume();
    return events;
  }

  async command(line: string): Promise<string> {
    if (this.#waitsForSound(line)) return 'ok';
    const answer = this.#run(line);
    const address = this.#host.takeSay();
    if (address === undefined) return answer;
    return this.voice.say(address, this.#host.isSilent()).then(
      () => answer,
      (error: unknown) => `error: ${messageOf(error)}`,
    );
  }

  /** Runs an attribute's command at once, and says whether it was right. */
  obey(line: string): boolean {
    return this.#isRight(this.#run(line));
  }

  /** The same for an attribute's text. */
  setText(kind: 'show' | 'caption', text: string): boolean {
    try {
      this.performer.setText(kind, text);
      return true;
    } catch (error) {
      this.#host.report(`${kind}: ${messageOf(error)}`);
      return false;
    }
  }

  async load(face: SwarmSource, morph: boolean): Promise<void> {
    const turn = ++this.#faceTurn;
    await withBytes(face, this.performer.engine.maxFaceBytes, (bytes) => {
      if (turn !== this.#faceTurn) return;
      this.performer.load(new Uint8Array(bytes), morph);
      if (!morph) this.voice.restarted();
    });
  }

  async reply(text: string | AsyncIterable<string>): Promise<void> {
    const hushes = this.#hushes;
    let unfinished = ''; // a stream may be cut between the two halves of an emoji
    for await (const chunk of typeof text === 'string' ? [text] : text) {
      const whole = (unfinished + chunk).replace(/[\ud800-\udbff]?$/, (half) => ((unfinished = half), ''));
      for (const piece of whole.match(REPLY_PIECES) ?? []) {
        while (hushes === this.#hushes && !this.performer.reply(piece))
          await new Promise<void>((resume) => this.#afterStep.push(resume));
      }
      if (hushes !== this.#hushes) return;
    }
    this.performer.engine.endReply();
  }

  #run(line: string): string {
    const answer = this.performer.command(line);
    const verb = answer === 'ok' ? wordsOf(line)[0] : undefined;
    if (verb === 'face') this.#faceTurn++;
    if (verb === 'hush') {
      this.#hushes++;
      this.voice.hushed();
    }
    return answer;
  }

  /** Reports the error in an answer that nobody waits for. */
  #isRight(answer: string): boolean {
    const cause = /^error: (.*)/.exec(answer)?.[1];
    if (cause !== undefined) this.#host.report(cause);
    return cause === undefined;
  }

  /** The core is fed only a few seconds ahead, so a `queue` behind sound that is playing waits here instead. */
  #waitsForSound(line: string): boolean {
    const queued = /^\s*queue\s+([^#\s].*)/is.exec(line)?.[1];
    const heard = queued === undefined ? undefined : this.voice.heard();
    void heard?.then(async (wasHeard) => wasHeard && this.#isRight(await this.command(queued ?? '')));
    return heard !== undefined;
  }
}
