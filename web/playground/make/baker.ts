/** Calls the baker in its worker, which is loaded on first use. */
import type { BakerCore } from './baker-core';
import type { Answer, Request } from './baker-worker';

let worker: Worker | undefined;

export async function baker<K extends keyof BakerCore>(
  method: K,
  ...values: Parameters<BakerCore[K]>
): Promise<ReturnType<BakerCore[K]>> {
  if (location.protocol === 'file:') throw new Error('Baking needs this page on a web server: run make web.');
  const running = (worker ??= new Worker('baker-worker.js'));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      worker = undefined;
      reject(new Error('the baker could not be loaded'));
    };
    running.addEventListener('error', fail);
    port1.onmessage = ({ data }: MessageEvent<Answer>) => {
      running.removeEventListener('error', fail);
      port1.close();
      if ('failure' in data) reject(new Error(data.failure));
      else resolve(data.result as ReturnType<BakerCore[K]>);
    };
    running.postMessage({ method, values } satisfies Request, [port2]);
  });
}
