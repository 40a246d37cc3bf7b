import { naming } from './errors';
import type { SwarmSource } from './types';

async function download(address: string): Promise<Blob> {
  if (new URL(address, document.baseURI).protocol === 'file:')
    throw new Error('a page opened from disk may not read files; serve it over HTTP');
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`);
  return response.blob();
}

/** Hands a file's bytes to `use`. Any failure names the file, where it has a name. */
export function withBytes<T>(
  source: SwarmSource,
  limitBytes: number,
  use: (bytes: ArrayBuffer) => T | Promise<T>,
): Promise<T> {
  const work = async (): Promise<T> => {
    const blob = typeof source === 'string' ? await download(source) : new Blob([source]);
    if (blob.size > limitBytes)
      throw new Error(`larger than the limit of ${(limitBytes / 1024).toLocaleString('en')} KiB`);
    return use(await blob.arrayBuffer());
  };
  if (source instanceof File) return naming(source.name, work);
  return typeof source === 'string' ? naming(source, work) : work();
}
