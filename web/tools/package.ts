/** Fills dist/, which is what `npm pack` packs. */
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildElement, WEB } from './element';
import { ROOT } from './wasm';

const DIST = join(WEB, 'dist');

rmSync(DIST, { recursive: true, force: true });
await buildElement(DIST);
copyFileSync(join(ROOT, 'LICENSE'), join(DIST, 'LICENSE'));
const reactTypes = readFileSync(join(WEB, 'element/react.d.ts'), 'utf8');
writeFileSync(join(DIST, 'react.d.ts'), reactTypes.replaceAll("'./types'", "'./swarm-face.js'"));
