/** Every step of the work, for undo and redo. It is kept in this browser, so that a reload loses nothing. */
import type { Work } from './work';

const MOST_STEPS = 200;
const STORE = 'work';
const STEPS_KEY = 'steps';

/** Files are stored once each, apart from the steps, which change at every drag. */
interface Kept {
  steps: (Omit<Work, 'file'> & { file: string })[];
  index: number;
}

const done = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('storage failed'));
  });

async function inStore<T>(use: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  const opening = indexedDB.open('swarmface', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await done(opening);
  const transaction = database.transaction(STORE, 'readwrite');
  database.close(); // once the transaction ends
  const stored = new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return (await Promise.all([use(transaction.objectStore(STORE)), stored]))[0];
}

export class History {
  #steps: Work[] = [];
  #index = -1;
  #keys = new WeakMap<File, string>();
  #saving: Promise<unknown> = Promise.resolve();
  #isSaveWaiting = false;

  get current(): Work | undefined {
    return this.#steps[this.#index];
  }

  canMove(by: number): boolean {
    return this.#steps[this.#index + by] !== undefined;
  }

  /** -1 undoes and 1 redoes. */
  move(by: number): void {
    this.#index += by;
  }

  push(work: Work): void {
    this.#steps = [...this.#steps.slice(0, this.#index + 1), work].slice(-MOST_STEPS);
    this.#index = this.#steps.length - 1;
  }

  replace(work: Work): void {
    this.#steps[this.#index] = work;
  }

  clear(): void {
    this.#steps = [];
    this.#index = -1;
  }

  /** Saves that pile up behind one that is under way become one. */
  save(): Promise<unknown> {
    if (this.#isSaveWaiting) return this.#saving;
    this.#isSaveWaiting = true;
    const write = (): Promise<void> => {
      this.#isSaveWaiting = false;
      return inStore((store) => this.#write(store));
    };
    return (this.#saving = this.#saving.then(write, write));
  }

  /** Brings back what was kept, unless new work has already begun. Says whether it did. */
  restore(): Promise<boolean> {
    return inStore(async (store) => {
      const { steps = [], index = -1 } = ((await done(store.get(STEPS_KEY))) ?? {}) as Partial<Kept>;
      const files = new Map<string, File>();
      for (const key of new Set(steps.map(({ file }) => file))) files.set(key, (await done(store.get(key))) as File);
      if (this.current || steps.length === 0) return false;
      for (const [key, file] of files) this.#keys.set(file, key);
      this.#steps = steps.map((step) => ({ ...step, file: files.get(step.file) }) as Work);
      this.#index = index;
      return true;
    });
  }

  async #write(store: IDBObjectStore): Promise<void> {
    const stored = await done(store.getAllKeys());
    const files = new Map(this.#steps.map(({ file }) => [this.#keyOf(file), file]));
    for (const key of stored) if (!files.has(key as string)) store.delete(key);
    for (const [key, file] of files) if (!stored.includes(key)) store.put(file, key);
    const steps = this.#steps.map((step) => ({ ...step, file: this.#keyOf(step.file) }));
    if (steps.length > 0) store.put({ steps, index: this.#index } satisfies Kept, STEPS_KEY);
  }

  #keyOf(file: File): string {
    const key = this.#keys.get(file) ?? `file ${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
    this.#keys.set(file, key);
    return key;
  }
}
