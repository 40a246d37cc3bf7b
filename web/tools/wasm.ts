/** Compiles the project's C to WebAssembly. */
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = process.env.SWARM_BUILD_DIR ?? join(ROOT, 'build');

/** The baker's floats must round as the native build's do, hence no contraction. */
const C_FLAGS = [
  ...['--target=wasm32-wasi', '-std=gnu11', '-mbulk-memory', '-msimd128', '-ffp-contract=off'],
  ...['-Wall', '-Wextra', '-Wconversion', `-I${join(ROOT, 'src')}`, `-I${ROOT}`],
];

/** With the stack first in memory, an overflow traps instead of overwriting data. */
const LINK_FLAGS = ['-nostartfiles', '-Wl,--no-entry,--strip-all,--stack-first,-z,stack-size=262144'];

/** Every C file in or below a folder of the repository. */
export function sourcesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : path.endsWith('.c') ? [path] : [];
  });
}

/** Links `inputs` with the core. What is not reached from an export is left out. */
export async function compile(output: string, inputs: string[], optimise = '-Os'): Promise<void> {
  const command = [...C_FLAGS, optimise, ...LINK_FLAGS, ...inputs, ...sourcesIn('src/swarmface'), '-o', output];
  const { stderr } = await promisify(execFile)(process.env.CLANG ?? 'clang', command, { cwd: ROOT });
  process.stderr.write(stderr);
}
