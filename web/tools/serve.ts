/** Serves a folder on this machine only. */
import { context } from 'esbuild';

/** With no `wanted` port, takes the first free one from 8000. Returns the address. */
export async function serve(servedir: string, wanted = ''): Promise<string> {
  if (wanted !== '' && !(/^\d+$/.test(wanted) && Number(wanted) < 2 ** 16))
    throw new Error(`PORT must be a number up to 65535, not "${wanted}".`);
  const server = await context({ logLevel: 'silent' });
  try {
    const { port } = await server.serve({ host: '127.0.0.1', servedir, ...(wanted && { port: Number(wanted) }) });
    return `http://127.0.0.1:${port}/`;
  } catch (error) {
    await server.dispose();
    const cause = String(error).split(': ').at(-1) ?? '';
    throw new Error(`Cannot serve on port ${wanted}: ${cause}. Give another PORT, or none to take a free one.`);
  }
}
