/** Gathers the finder, its runtime and its models in the folder named, from which Node.js alone can run it. */
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const COPIES = [
  '@litertjs/core/wasm/litert_wasm_compat_internal.js',
  '@litertjs/core/wasm/litert_wasm_compat_internal.wasm',
  '@mediapipe/selfie_segmentation/selfie_segmentation.tflite',
];
const PACK = '@mediapipe/face_mesh/face_mesh_solution_packed_assets';
const PACKED_MODELS = ['face_detection_short_range.tflite', 'face_landmark.tflite'];
const NOTICE = `The .tflite models (MediaPipe) and the LiteRT runtime, here and within finder.js, are copyright Google LLC.
They are licensed under the Apache License, Version 2.0: https://www.apache.org/licenses/LICENSE-2.0
`;

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const installed = (path: string): string => here(`../node_modules/${path}`);

/** The mesh's models come end to end in one file, and the script that loads it lists where each lies. */
function unpack(model: string): Buffer {
  const list = readFileSync(installed(`${PACK}_loader.js`), 'utf8');
  const place = new RegExp(`/${model}", "start": (\\d+), "end": (\\d+)`).exec(list);
  if (!place) throw new Error(`${PACK} holds no ${model}`);
  return readFileSync(installed(`${PACK}.data`)).subarray(Number(place[1]), Number(place[2]));
}

const folder = process.argv[2] ?? 'finder';
mkdirSync(folder, { recursive: true });
for (const path of COPIES) copyFileSync(installed(path), join(folder, basename(path)));
for (const model of PACKED_MODELS) writeFileSync(join(folder, model), unpack(model));
writeFileSync(join(folder, 'NOTICE'), NOTICE);
// Without this, a package.json in any folder above would decide how Node.js reads the scripts.
writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
await build({ entryPoints: [here('finder.ts')], outdir: folder, bundle: true, platform: 'node', target: 'node18' });
