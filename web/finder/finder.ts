/**
 * The helper program of `swarmface bake`; cli/bake_finder.c is the other side. It reads RGBA pixels on standard input.
 *
 * VIEW is WIDTH,HEIGHT,LEFT,TOP,SIDE: the picture's size, and the square of it to look in.
 *
 *     finder.js faces VIEW     writes the 468 points of each face as 32-bit floats: x, y and z, in pixels
 *     finder.js person VIEW    writes 256x256 bytes, 255 where the square shows a person
 */
import { buffer } from 'node:stream/consumers';
import { findFaces } from './faces';
import { loadModel, startRuntime, type Picture, type Square } from './models';

const MASK_SIZE = 256;

async function findPerson(picture: Picture, square: Square): Promise<Uint8Array> {
  const model = await loadModel('selfie_segmentation.tflite', MASK_SIZE, 0);
  const output = await model(picture, square);
  return Uint8Array.from(output('activation_10'), (share) => Math.round(255 * share));
}

async function answer([task, view = '']: string[]): Promise<Uint8Array> {
  const [width = 0, height = 0, left = 0, top = 0, side = 0] = view.split(',').map(Number);
  const picture = { rgba: await buffer(process.stdin), width, height };
  const square = { x: left + side / 2, y: top + side / 2, side, angle: 0 };
  await startRuntime();
  if (task === 'person') return findPerson(picture, square);
  return new Uint8Array(Float32Array.from((await findFaces(picture, square)).flat(2)).buffer);
}

answer(process.argv.slice(2)).then(
  (bytes) => process.stdout.write(bytes),
  (error: unknown) => {
    console.error(String(error));
    process.exitCode = 1;
  },
);
