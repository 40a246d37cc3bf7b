/** A face that carries on as it was when the core has to start again, as it does for a new size or particle count. */
import { CUSTOM_FACE, type Engine, type Scene } from './engine';
import { type Entry, Journal } from './journal';
import type { SwarmSnapshot } from './types';
import { wordsOf } from './words';

/** Run unseen after a restart, so that the mood is already there, and a sleeping face stays dark. */
const SETTLE_STEPS = 12;
const SETTLE_STEP_MS = 250;

export class Performer {
  readonly engine: Engine;
  #journal = new Journal();
  #face: string;
  #scene: Scene;
  #clockMs = 0;
  #counts: Record<string, number> = {};
  #speaking = false;
  /** Which of `look` and `turn` the program holds away from rest. */
  #held = new Set<string>();

  constructor(engine: Engine, face: string, scene: Scene, scattered: boolean) {
    this.engine = engine;
    this.#face = face;
    this.#scene = scene;
    engine.start(face, scene, scattered);
    engine.step(0);
  }

  get face(): string {
    return this.#face;
  }

  get scene(): Scene {
    return this.#scene;
  }

  get clockMs(): number {
    return this.#clockMs;
  }

  get snapshot(): SwarmSnapshot {
    return { ...this.engine.snapshot, counts: { ...this.#counts } };
  }

  /** Returns the events of that time. */
  advance(ms: number): string[] {
    this.#clockMs += ms;
    this.engine.step(this.#clockMs);
    return this.engine.takeEvents().filter((name) => {
      if (name === 'speech-started' && this.#speaking) return false; // the same speech, after a restart
      if (name.startsWith('speech-')) this.#speaking = name === 'speech-started';
      this.#counts[name] = (this.#counts[name] ?? 0) + 1;
      return true;
    });
  }

  command(line: string): string {
    const answer = this.engine.command(line);
    if (answer === 'ok') this.#note(line.replace(/^\s*queue\s/i, ''));
    return answer;
  }

  /** The pointer's `look` or `turn`, which gives way to one that the program holds. */
  aim(verb: 'look' | 'turn', x: number, y: number): void {
    if (!this.#held.has(verb)) this.engine.command(`${verb} ${Math.round(x)} ${Math.round(y)}`);
  }

  setText(kind: 'show' | 'caption', text: string): void {
    const act = (): void => this.engine.setText(kind, text);
    act();
    this.#journal.note(kind, this.#clockMs, act);
  }

  /** Returns false if there is no room for the piece yet. */
  reply(piece: string): boolean {
    const act = (): boolean => this.engine.reply(piece);
    if (!act()) return false;
    this.#journal.note('reply', this.#clockMs, act);
    return true;
  }

  load(face: Uint8Array, morph: boolean): void {
    this.engine.load(face, morph);
    this.#face = CUSTOM_FACE;
    if (morph) this.engine.measure(CUSTOM_FACE, this.#scene);
    else this.restart(this.#scene);
  }

  /** A face that is forming starts to again, unless it `isStill`, and so would never finish. */
  restart(scene: Scene, isStill = false): void {
    const { phase: before } = this.engine.snapshot;
    const phase = isStill && before === 'forming' ? 'holding' : before;
    const isLoose = phase === 'flying' || phase === 'forming';
    const isAsleep = phase === 'fading' || phase === 'asleep';
    if (!this.engine.isReplying) this.#journal.forgetReply();
    this.engine.start(this.#face, scene, isLoose);
    this.#scene = scene;
    const isUntouched = this.#clockMs === 0 && this.#journal.isEmpty && !isAsleep;
    const steps = phase === 'forming' || isUntouched ? 0 : SETTLE_STEPS;
    const settledMs = this.#clockMs - steps * SETTLE_STEP_MS;
    const resume = (): string => this.engine.command(isAsleep ? 'sleep' : phase === 'flying' ? 'scatter' : '');
    this.#replay([
      ...this.#journal.entries(settledMs),
      { atMs: settledMs, acts: [resume] },
      ...Array.from({ length: steps }, (_, i) => ({ atMs: this.#clockMs - i * SETTLE_STEP_MS, acts: [] })),
    ]);
  }

  #note(line: string): void {
    const [verb = '', name = '', other = ''] = wordsOf(line);
    this.#journal.note(verb, this.#clockMs, () => this.engine.command(line));
    if (verb === 'face') this.engine.measure((this.#face = name), this.#scene);
    if (verb === 'look' || verb === 'turn') this.#held[Number(name) || Number(other) ? 'add' : 'delete'](verb);
  }

  /** The core's clock may start anywhere, even below zero. */
  #replay(entries: Entry[]): void {
    let nowMs: number | undefined;
    for (const { atMs, acts } of [...entries, { atMs: this.#clockMs, acts: [] }].sort((a, b) => a.atMs - b.atMs)) {
      if (atMs !== nowMs) this.engine.step((nowMs = atMs));
      for (const act of acts) act();
    }
    this.engine.takeEvents(); // they were told the first time
  }
}
