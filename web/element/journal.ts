/** What a face has been told that still holds, so that it can be told again when the core restarts. */

export interface Entry {
  atMs: number;
  acts: (() => unknown)[];
}

interface Noted extends Entry {
  verb: string;
}

/** Each verb whose effect lasts, and the subject whose earlier entry it replaces. */
const SUBJECTS = new Map([
  ...'emotion state palette look turn eyes mouth idle viseme brightness tint dance events layout caption'
    .split(' ')
    .map((verb) => [verb, verb] as const),
  ...'show clock timer icon hide'.split(' ').map((verb) => [verb, 'sign'] as const),
]);
/** Verbs whose effect runs on by itself, and so must be told again exactly as long ago. */
const TIMED = ['clock', 'timer', 'reply'];
/** A piece that comes later than this after the last starts another reply. */
const REPLY_GAP_MS = 5000;

export class Journal {
  #entries = new Map<string, Noted>();
  #lastPieceMs = -Infinity;

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  /** `act` has just been done for that verb. */
  note(verb: string, atMs: number, act: () => unknown): void {
    if (verb === 'hush') for (const subject of ['viseme', 'reply']) this.#entries.delete(subject);
    if (verb === 'caption') this.#entries.delete('reply'); // they share one strip
    if (verb === 'reply') {
      this.#entries.delete('caption');
      const reply = atMs - this.#lastPieceMs < REPLY_GAP_MS ? this.#entries.get(verb) : undefined;
      if (reply) reply.acts.push(act);
      else this.#put(verb, { verb, atMs, acts: [act] });
      this.#lastPieceMs = atMs;
    }
    const subject = SUBJECTS.get(verb);
    if (subject !== undefined) this.#put(subject, { verb, atMs, acts: [act] });
  }

  /** For a reply that has been acted to its end. */
  forgetReply(): void {
    this.#entries.delete('reply');
  }

  /** In the order given. Those that are not timed are put no later than `settledMs`, to have eased in by now. */
  entries(settledMs: number): Entry[] {
    return [...this.#entries.values()].map(({ verb, atMs, acts }) => ({
      atMs: TIMED.includes(verb) ? atMs : Math.min(atMs, settledMs),
      acts,
    }));
  }

  #put(subject: string, entry: Noted): void {
    this.#entries.delete(subject);
    this.#entries.set(subject, entry);
  }
}
