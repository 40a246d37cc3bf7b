/** A serial port as lines of text. */

const BAUD = 115_200;
/** Longer than any reply, so anything past it is noise. */
const LONGEST_LINE = 1024;

export class LinePort {
  #port: SerialPort;
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #listening: Promise<void>;
  #closing = false;
  #onLine: ((line: string) => void) | undefined;

  static async open(port: SerialPort): Promise<LinePort> {
    await port.open({ baudRate: BAUD }).catch((cause: unknown) => {
      throw new Error('The port could not be opened. Close any serial monitor that is using it.', { cause });
    });
    return new LinePort(port);
  }

  private constructor(port: SerialPort) {
    this.#port = port;
    this.#listening = this.#listen();
  }

  /** Sends `text`, and answers with the first line that `wanted` accepts, or null after `patienceMs`. */
  async ask(text: string, wanted: (line: string) => boolean, patienceMs: number): Promise<string | null> {
    let timer: number | undefined;
    const answer = new Promise<string | null>((resolve) => {
      timer = window.setTimeout(resolve, patienceMs, null);
      this.#onLine = (line) => {
        if (wanted(line)) resolve(line);
      };
    });
    try {
      await Promise.race([this.#write(text), answer]);
      return await answer;
    } finally {
      window.clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    this.#closing = true;
    await Promise.allSettled([this.#reader?.cancel(), this.#listening]);
    await Promise.allSettled([this.#port.close()]);
  }

  async #write(text: string): Promise<void> {
    const writer = this.#port.writable?.getWriter();
    if (!writer) throw new Error('The board was disconnected.');
    const written = writer.write(new TextEncoder().encode(text));
    writer.releaseLock();
    await written.catch((cause: unknown) => {
      throw new Error('The board was disconnected.', { cause });
    });
  }

  /** After a framing or overrun error the port offers a new stream; after a fatal one, none. */
  async #listen(): Promise<void> {
    while (!this.#closing && this.#port.readable) {
      const reader = (this.#reader = this.#port.readable.getReader());
      const ended = await this.#readLines(reader).then(
        () => true,
        () => false,
      );
      reader.releaseLock();
      if (ended) return;
    }
  }

  async #readLines(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
    const decoder = new TextDecoder();
    let unfinished = '';
    for (let chunk; !(chunk = await reader.read()).done;) {
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split(/[\r\n]/);
      unfinished = lines.pop()?.slice(-LONGEST_LINE) ?? '';
      for (const line of lines) this.#onLine?.(line);
    }
  }
}
