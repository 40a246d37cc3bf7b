/** Builds the playground and the element into build/web/. With --serve, then serves them on localhost. */
import { build, type BuildOptions, context } from 'esbuild';
import { copyFileSync, cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, compile, ROOT, sourcesIn } from './wasm';

const WEB = join(ROOT, 'web');
const SITE = join(BUILD, 'web');
const CORE_WASM = join(BUILD, 'wasm', 'core.wasm');

const BUNDLE: BuildOptions = {
  absWorkingDir: WEB,
  entryPoints: {
    'swarm-face': 'element/swarm-face.ts',
    'baker-worker': 'playground/make/baker-worker.ts',
    playground: 'playground/main.ts',
    style: 'playground/styles/playground.css',
  },
  alias: { 'core-wasm': CORE_WASM },
  loader: { '.wasm': 'binary', '.woff2': 'file', '.svg': 'file' },
  assetNames: '[name]',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  outdir: SITE,
};

const COPIES = {
  'index.html': 'playground/index.html',
  'swarm-face.d.ts': 'element/types.ts',
  'inter-licence.txt': 'node_modules/@fontsource-variable/inter/LICENSE',
};

async function buildSite(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  for (const folder of [SITE, join(BUILD, 'wasm')]) mkdirSync(folder, { recursive: true });
  await Promise.all([
    compile(CORE_WASM, ['web/wasm/core.c', 'web/wasm/screen.c']),
    compile(join(SITE, 'baker.wasm'), ['web/wasm/baker.c', ...sourcesIn('bake')], '-O3'),
  ]);
  await build(BUNDLE);
  for (const [name, source] of Object.entries(COPIES)) copyFileSync(join(WEB, source), join(SITE, name));
  cpSync(join(WEB, 'node_modules/@mediapipe/face_mesh'), join(SITE, 'mediapipe'), { recursive: true });
}

/** With no PORT, takes the first free one from 8000. */
async function serve(): Promise<void> {
  const wanted = process.env.PORT === undefined ? {} : { port: Number(process.env.PORT) };
  const { port } = await (await context({})).serve({ host: '127.0.0.1', servedir: SITE, ...wanted });
  console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
}

console.log(`Building ${SITE}`);
await buildSite();
if (process.argv.includes('--serve')) await serve();
