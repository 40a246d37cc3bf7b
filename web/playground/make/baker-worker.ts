import { messageOf } from '../../element/errors';
import { type BakerCore, loadBakerCore } from './baker-core';

export interface Request {
  method: keyof BakerCore;
  values: unknown[];
}

export type Answer = { result: unknown } | { failure: string };

const loading = loadBakerCore();

/** Requests are answered in the order they came. */
self.onmessage = ({ data: { method, values }, ports: [port] }: MessageEvent<Request>): void => {
  void loading
    .then((core): Answer => ({ result: (core[method] as (...values: unknown[]) => unknown)(...values) }))
    .catch((error: unknown): Answer => ({ failure: messageOf(error) }))
    .then((answer) => port?.postMessage(answer));
};
