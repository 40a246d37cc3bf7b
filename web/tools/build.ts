/** Builds the playground and the element into build/web/. With --serve, then serves them on localhost. */
import { build } from 'esbuild';
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../element/errors';
import { buildElement, BUNDLING, WEB } from './element';
import { serve } from './serve';
import { BUILD, compile, ROOT, sourcesIn } from './wasm';

const SITE = join(BUILD, 'web');
const BAKER_WASM = join(BUILD, 'wasm', 'baker.wasm');

const COPIES = {
  'index.html': join(WEB, 'playground/index.html'),
  'inter-licence.txt': join(WEB, 'node_modules/@fontsource-variable/inter/LICENSE'),
  'baker.wasm': BAKER_WASM,
};

/** The benchmark's counts of instructions, for the Board tab. */
function readFigures(): Record<string, number> {
  const rows = readFileSync(join(ROOT, 'bench/figures.tsv'), 'utf8').matchAll(
    /^(\S*rv32\.hold\.instructions|c3\.hold\.cycles)\t(\S+)/gm,
  );
  return Object.fromEntries([...rows].map(([, name = '', value]) => [name, Number(value)]));
}

async function buildSite(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(SITE, { recursive: true });
  await Promise.all([buildElement(SITE), compile(BAKER_WASM, ['web/wasm/baker.c', ...sourcesIn('bake')], '-O3')]);
  await build({
    ...BUNDLING,
    entryPoints: {
      'baker-worker': 'playground/make/baker-worker.ts',
      playground: 'playground/main.ts',
      style: 'playground/styles/playground.css',
    },
    define: { BENCH_FIGURES: JSON.stringify(readFigures()) },
    loader: { '.woff2': 'file', '.svg': 'file' },
    assetNames: '[name]',
    format: 'iife',
    outdir: SITE,
  });
  for (const [name, source] of Object.entries(COPIES)) copyFileSync(source, join(SITE, name));
  for (const name of ['face_mesh', 'selfie_segmentation'])
    cpSync(join(WEB, 'node_modules/@mediapipe', name), join(SITE, 'mediapipe'), { recursive: true });
}

try {
  // A port that is taken is better heard of before the wait for the build.
  const address = process.argv.includes('--serve') ? await serve(SITE, process.env.PORT) : undefined;
  console.log(`Building ${SITE}`);
  await buildSite();
  if (address !== undefined) console.log(`The playground is at ${address} (Ctrl+C stops it)`);
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
