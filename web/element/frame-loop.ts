/** Passes time on to a face: at every frame while it is seen, and now and then while it is not, for its timers. */

/** On a screen faster than about 100 Hz, frames are skipped. */
const SHORTEST_STEP_MS = 10;
const UNSEEN_STEP_MS = 1000;
export const LONGEST_STEP_MS = 2 ** 31 - 1;

export class FrameLoop {
  #advance: (ms: number, isSeen: boolean) => void;
  #frameRequest = 0;
  #timer: number | undefined;
  /** Time stands still until the face is first seen or used, so that nobody misses it forming. */
  #last: { ms: number; dateMs: number } | undefined;

  constructor(advance: (ms: number, isSeen: boolean) => void) {
    this.#advance = advance;
  }

  run(isRunning: boolean, isSeen: boolean): void {
    cancelAnimationFrame(this.#frameRequest);
    window.clearInterval(this.#timer);
    this.#timer = isRunning ? window.setInterval(() => this.#last && this.catchUp(), UNSEEN_STEP_MS) : undefined;
    if (!isRunning) this.#last = undefined;
    const frame = (nowMs: number): void => {
      this.#frameRequest = requestAnimationFrame(frame);
      this.#pass(nowMs, SHORTEST_STEP_MS, true);
    };
    if (isRunning && isSeen) this.#frameRequest = requestAnimationFrame(frame);
  }

  /** A command counts from the step before it, which must then not be long ago. */
  catchUp(): void {
    if (this.#timer !== undefined) this.#pass(performance.now(), UNSEEN_STEP_MS / 2, false);
  }

  #pass(ms: number, shortestMs: number, isSeen: boolean): void {
    const now = { ms, dateMs: Date.now() };
    const last = (this.#last ??= now);
    // On some systems only the date moves while the computer sleeps.
    const hasSlept = now.dateMs - last.dateMs > now.ms - last.ms + UNSEEN_STEP_MS;
    const elapsedMs = hasSlept ? now.dateMs - last.dateMs : now.ms - last.ms;
    if (elapsedMs < shortestMs) return;
    this.#last = now;
    this.#advance(Math.min(elapsedMs, LONGEST_STEP_MS), isSeen);
  }
}
