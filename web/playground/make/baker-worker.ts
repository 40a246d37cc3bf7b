import { messageOf } from '../../element/errors';
import { type BakerCore, loadBakerCore } from './baker-core';

export interface Request {
  method: keyof BakerCore;
  values: unknown[];
}

/** After `broken`, the worker is of no more use. */
export type Answer = { result: unknown } | { failure: string } | { broken: true };

const loading = loadBakerCore().catch(() => undefined);

function answer(core: BakerCore | undefined, { method, values }: Request): Answer {
  try {
    return core ? { result: (core[method] as (...values: unknown[]) => unknown)(...values) } : { broken: true };
  } catch (error) {
    return error instanceof WebAssembly.RuntimeError ? { broken: true } : { failure: messageOf(error) };
  }
}

/** Requests are answered in the order they came. */
self.onmessage = ({ data, ports: [port] }: MessageEvent<Request>): void => {
  void loading.then((core) => port?.postMessage(answer(core, data)));
};
