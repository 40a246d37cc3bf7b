/** The C baker as WebAssembly: the other side of wasm/baker.c. It runs in a worker, so the face never stutters. */
import { readNames, readText, throwCause } from '../../element/memory';

export interface Point {
  x: number;
  y: number;
}

export interface Landmark extends Point {
  name: string;
}

interface Exports {
  memory: WebAssembly.Memory;
  allocate: (bytes: number) => number;
  release: (address: number) => void;
  setPicture: (rgba: number, width: number, height: number) => void;
  headFromMesh: (mesh: number) => number;
  headFromPoints: (points: number) => number;
  landmarks: () => number;
  landmarkName: (index: number) => number;
  bake: (portrait: number, draft: number) => number;
  face: () => number;
  faceBytes: () => number;
  header: (fileName: number, face: number, bytes: number) => number;
  rig: (scale: number) => number;
}

/** The C library's snprintf brings in file calls that the baker never makes. */
const NO_FILES = new Proxy({}, { get: () => () => 8 });

export async function loadBakerCore() {
  const response = await fetch('baker.wasm');
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
    wasi_snapshot_preview1: NO_FILES,
  });
  const c = instance.exports as unknown as Exports;
  const names = readNames(c.memory, c.landmarkName);
  const points = (): Float32Array => new Float32Array(c.memory.buffer, c.landmarks(), names.length * 2);

  function copyIn({ buffer, byteOffset, byteLength }: ArrayBufferView): number {
    const address = c.allocate(byteLength);
    if (address === 0) throw new Error('out of memory');
    new Uint8Array(c.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  }

  function lending<T>(data: ArrayBufferView, use: (address: number) => T): T {
    const address = copyIn(data);
    try {
      return use(address);
    } finally {
      c.release(address);
    }
  }

  function placeHead(place: (address: number) => number, values: Float32Array): Landmark[] {
    throwCause(c.memory, lending(values, place));
    return names.map((name, index) => ({ name, x: points()[index * 2] ?? 0, y: points()[index * 2 + 1] ?? 0 }));
  }

  const flatten = (list: readonly Point[]): Float32Array => new Float32Array(list.flatMap(({ x, y }) => [x, y]));

  return {
    setPicture({ data, width, height }: ImageData): void {
      c.setPicture(copyIn(data), width, height);
    },
    headFromMesh: (mesh: Float32Array): Landmark[] => placeHead(c.headFromMesh, mesh),
    headFromPoints: (eyesAndMouth: readonly Point[]): Landmark[] => placeHead(c.headFromPoints, flatten(eyesAndMouth)),
    /** With no landmarks, bakes a plain shape. `scale` takes the rig to the pixels of the original file. */
    bake(
      landmarks: readonly Point[] | null,
      scale: number,
      draft: boolean,
    ): { face: Uint8Array<ArrayBuffer>; rig: string | null } {
      if (landmarks) points().set(flatten(landmarks));
      throwCause(c.memory, c.bake(Number(landmarks !== null), Number(draft)));
      const face = new Uint8Array(c.memory.buffer, c.face(), c.faceBytes()).slice();
      return { face, rig: landmarks && readText(c.memory, c.rig(scale)) };
    },
    header(fileName: string, face: Uint8Array): string {
      const name = new TextEncoder().encode(`${fileName}\0`);
      const text = readText(
        c.memory,
        lending(name, (at) => lending(face, (bytes) => c.header(at, bytes, face.length))),
      );
      if (text === null) throw new Error('this face is too large for a C header');
      return text;
    },
  };
}

export type BakerCore = Awaited<ReturnType<typeof loadBakerCore>>;
