/** Builds <swarm-face>, for the site and for the package alike. */
import { build, type BuildOptions } from 'esbuild';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, compile, ROOT } from './wasm';

export const WEB = join(ROOT, 'web');
export const BUNDLING: BuildOptions = { absWorkingDir: WEB, bundle: true, minify: true, target: 'es2022' };

const CORE_WASM = join(BUILD, 'wasm', 'core.wasm');

/** Writes the script, the module and their types into `folder`. Each of the first two holds the whole core. */
export async function buildElement(folder: string): Promise<void> {
  await compile(CORE_WASM, ['web/wasm/core.c', 'web/wasm/lend.c', 'web/wasm/screen.c']);
  for (const [format, name] of [
    ['iife', 'swarm-face.js'],
    ['esm', 'swarm-face.mjs'],
  ] as const) {
    await build({
      ...BUNDLING,
      entryPoints: ['element/swarm-face.ts'],
      alias: { 'core-wasm': CORE_WASM },
      loader: { '.wasm': 'binary' },
      format,
      outfile: join(folder, name),
    });
  }
  copyFileSync(join(WEB, 'element/types.ts'), join(folder, 'swarm-face.d.ts'));
}
