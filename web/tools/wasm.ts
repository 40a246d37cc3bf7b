/** Compiles the project's C to WebAssembly. */
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

/** Every C file in or below a folder of the repository. */
export const sourcesIn = (folder: string): string[] => filesIn(folder).filter((path) => path.endsWith('.c'));

/** Whether `output` is newer than the core, these flags, and everything in the folders of its inputs. */
function isFresh(output: string, inputs: string[]): boolean {
  const changedMs = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const folders = new Set(['src', 'web/tools', ...inputs.map(dirname)]);
  return [...folders].flatMap(filesIn).every((path) => changedMs(join(ROOT, path)) < changedMs(output));
}

/** Links `inputs` with the core. What is not reached from an export is left out. */
export async function compile(output: string, inputs: string[], optimise = '-Os'): Promise<void> {
  if (isFresh(output, inputs)) return;
  mkdirSync(dirname(output), { recursive: true });
  const command = [...C_FLAGS, optimise, ...LINK_FLAGS, ...inputs, ...sourcesIn('src/swarmface'), '-o', output];
  const { stderr } = await promisify(execFile)(process.env.CLANG ?? 'clang', command, { cwd: ROOT });
  process.stderr.write(stderr);
}
