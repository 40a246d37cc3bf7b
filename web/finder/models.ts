/** Google's LiteRT under Node.js, and the pictures that its models are shown. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAndCompile, loadLiteRt, Tensor } from '@litertjs/core';

export interface Picture {
  rgba: Uint8Array;
  width: number;
  height: number;
}

/** A square of a picture: its centre and its side in px, turned clockwise by `angle` radians. */
export interface Square {
  x: number;
  y: number;
  side: number;
  angle: number;
}

/** Gives each of the model's outputs, by its name. */
export type Model = (picture: Picture, square: Square) => Promise<(output: string) => Float32Array>;

/** LiteRT expects a browser's worker, so Node.js is given the two names that it uses there. */
export async function startRuntime(): Promise<void> {
  const importScripts = (path: string): void => {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- LiteRT waits for no promise here
    Object.assign(globalThis, { ModuleFactory: require(path) as unknown });
  };
  Object.assign(globalThis, { self: globalThis, importScripts });
  await loadLiteRt(join(__dirname, 'litert_wasm_compat_internal.js'));
}

/** `across` and `down` run from 0 to 1 over the square. */
export function inPicture({ x, y, side, angle }: Square, across: number, down: number): [number, number] {
  const [cos, sin] = [side * Math.cos(angle), side * Math.sin(angle)];
  return [x + (across - 0.5) * cos - (down - 0.5) * sin, y + (across - 0.5) * sin + (down - 0.5) * cos];
}

/** The square as `size` rows of RGB, from `black` to 1. Each pixel is the mean of those that it covers. */
function cutOut({ rgba, width, height }: Picture, square: Square, size: number, black: number): Float32Array {
  const taps = Math.min(Math.max(Math.ceil(square.side / size), 2), 5);
  const fine = size * taps;
  const [left, top] = inPicture(square, 0.5 / fine, 0.5 / fine);
  const [cos, sin] = [(square.side * Math.cos(square.angle)) / fine, (square.side * Math.sin(square.angle)) / fine];
  const gain = (1 - black) / (255 * 255 * taps * taps);
  const rgb = new Float32Array(3 * size * size).fill(black);
  for (let row = 0; row < fine; row++) {
    for (let column = 0; column < fine; column++) {
      const x = Math.floor(left + column * cos - row * sin);
      const y = Math.floor(top + column * sin + row * cos);
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const from = 4 * (y * width + x);
      const to = 3 * (Math.floor(row / taps) * size + Math.floor(column / taps));
      for (let channel = 0; channel < 3; channel++) {
        rgb[to + channel] = (rgb[to + channel] ?? 0) + gain * (rgba[from + channel] ?? 0) * (rgba[from + 3] ?? 0);
      }
    }
  }
  return rgb;
}

/** The model takes `size` by `size` pixels, in which black has the value `black` and white is 1. */
export async function loadModel(file: string, size: number, black: number): Promise<Model> {
  const model = await loadAndCompile(new Uint8Array(readFileSync(join(__dirname, file))), { accelerator: 'wasm' });
  const names = model.getOutputDetails().map(({ name }) => name);
  return async (picture, square) => {
    const input = new Tensor(cutOut(picture, square, size, black), [1, size, size, 3]);
    const tensors = await model.run([input]);
    const outputs = tensors.map((tensor) => Float32Array.from(tensor.toTypedArray()));
    for (const tensor of [input, ...tensors]) tensor.delete();
    return (output) => {
      const values = outputs[names.indexOf(output)];
      if (!values) throw new Error(`${file} has no output ${output}, only ${names.join(', ')}`);
      return values;
    };
  };
}
