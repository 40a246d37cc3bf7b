/** Calls the baker in its worker, which is loaded on first use, and again after a failure. */
import type { BakerCore } from './baker-core';
import type { Answer, Request } from './baker-worker';
import type { Picture } from './picture';

interface Running {
  worker: Worker;
  /** The one that it holds. */
  picture?: Picture;
}

let running: Running | undefined;

function ask(asked: Running, request: Request): Promise<unknown> {
  const { worker } = asked;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    const fail = (): void => {
      if (running === asked) running = undefined;
      reject(new Error('the baker could not be loaded; try again'));
    };
    worker.addEventListener('error', fail);
    port1.onmessage = ({ data }: MessageEvent<Answer>) => {
      worker.removeEventListener('error', fail);
      port1.close();
      if ('broken' in data) fail();
      else if ('failure' in data) reject(new Error(data.failure));
      else resolve(data.result);
    };
    worker.postMessage(request, [port2]);
  });
}

export async function baker<K extends Exclude<keyof BakerCore, 'setPicture'>>(
  picture: Picture | null,
  method: K,
  ...values: Parameters<BakerCore[K]>
): Promise<ReturnType<BakerCore[K]>> {
  if (location.protocol === 'file:') throw new Error('Baking needs this page on a web server: run make web.');
  running ??= { worker: new Worker('baker-worker.js') };
  const isNew = picture !== null && picture !== running.picture;
  if (isNew) running.picture = picture;
  const given = isNew && ask(running, { method: 'setPicture', values: [picture.pixels] });
  const [, result] = await Promise.all([given, ask(running, { method, values })]);
  return result as ReturnType<BakerCore[K]>;
}
