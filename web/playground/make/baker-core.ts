/** The C baker as WebAssembly: the other side of wasm/baker.c. It runs in a worker, so the face never stutters. */
import { readNames, readText, throwCause } from '../../element/memory';

export interface Point {
  x: number;
  y: number;
}

export interface Landmark extends Point {
  name: string;
}

/** The names of a drawing's styles of eyes and mouth. */
export interface Features {
  eyes: string;
  mouth: string;
}

/** All that a bake needs but the picture, as a rig file; and what the page shows of it. */
export interface Head {
  rig: string;
  isDrawing: boolean;
  landmarks: Landmark[];
  features: Features;
  styles: Record<keyof Features, string[]>;
  /** Left, top and side of the square of the picture whose person mask the baker wants. */
  closeUp: [number, number, number];
}

/** A head, and what the user has changed since. */
export interface Rigging {
  head: Head;
  landmarks: Landmark[];
  features: Features;
}

export interface Baked {
  face: Uint8Array<ArrayBuffer>;
  rig: string | null;
}

interface Exports {
  memory: WebAssembly.Memory;
  allocate: (bytes: number) => number;
  release: (address: number) => void;
  setPicture: (rgba: number, width: number, height: number) => void;
  headFromMesh: (mesh: number) => number;
  headFromPoints: (points: number) => number;
  drawingFromPoints: (points: number) => number;
  readRig: (text: number, bytes: number, scale: number) => number;
  closeUp: () => number;
  setMask: (mask: number) => number;
  style: () => number;
  eyeStyle: () => number;
  mouthStyle: () => number;
  eyeStyleName: (index: number) => number;
  mouthStyleName: (index: number) => number;
  setFeatureStyles: (eyes: number, mouth: number) => void;
  isPlaced: (index: number) => number;
  landmarks: () => number;
  landmarkName: (index: number) => number;
  bake: (rigged: number, draft: number) => number;
  face: () => number;
  faceBytes: () => number;
  header: (fileName: number, face: number, bytes: number) => number;
  rig: (scale: number) => number;
}

/** BAKE_DRAWING */
const DRAWING = 2;

/** The C library's snprintf brings in file calls that the baker never makes. */
const NO_FILES = new Proxy({}, { get: () => () => 8 });

export async function loadBakerCore() {
  const response = await fetch('baker.wasm');
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
    wasi_snapshot_preview1: NO_FILES,
  });
  const c = instance.exports as unknown as Exports;
  const names = readNames(c.memory, c.landmarkName);
  const styles = { eyes: readNames(c.memory, c.eyeStyleName), mouth: readNames(c.memory, c.mouthStyleName) };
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

  function give(data: ArrayBufferView, take: (address: number) => number): void {
    throwCause(c.memory, lending(data, take));
  }

  function readRig(rig: Uint8Array, scale: number): void {
    give(rig, (at) => c.readRig(at, rig.length, scale));
  }

  const restore = ({ rig }: Head): void => readRig(new TextEncoder().encode(rig), 1);

  function takeHead(): Head {
    const landmarks = names.map((name, index) => ({
      name,
      x: points()[index * 2] ?? 0,
      y: points()[index * 2 + 1] ?? 0,
    }));
    const closeUp = c.closeUp();
    const [left = 0, top = 0, side = 0] = new Float32Array(c.memory.buffer, closeUp, 3);
    return {
      rig: readText(c.memory, c.rig(1)) ?? '',
      isDrawing: c.style() === DRAWING,
      landmarks: landmarks.filter((_, index) => c.isPlaced(index)),
      features: { eyes: styles.eyes[c.eyeStyle()] ?? '', mouth: styles.mouth[c.mouthStyle()] ?? '' },
      styles,
      closeUp: [left, top, side],
    };
  }

  // No call leans on the head of the one before, so they may come in any order.
  return {
    setPicture({ data, width, height }: ImageData): void {
      c.setPicture(copyIn(data), width, height);
    },
    headFromMesh(mesh: Float32Array): Head {
      give(mesh, c.headFromMesh);
      return takeHead();
    },
    headFromPoints(eyesAndMouth: readonly Point[], isDrawing: boolean): Head {
      const values = new Float32Array(eyesAndMouth.flatMap(({ x, y }) => [x, y]));
      give(values, isDrawing ? c.drawingFromPoints : c.headFromPoints);
      return takeHead();
    },
    /** `scale` is for a rig that does not say the size of its picture. */
    headFromRig(rig: Uint8Array, scale: number): Head {
      readRig(rig, scale);
      return takeHead();
    },
    withMask(head: Head, mask: Uint8Array): Head {
      restore(head);
      give(mask, c.setMask);
      return takeHead();
    },
    /** With no rigging, bakes a plain shape. `scale` takes the rig to the pixels of the original file. */
    bake(rigging: Rigging | null, scale: number, draft: boolean): Baked {
      if (rigging) {
        const { head, landmarks, features } = rigging;
        restore(head);
        for (const { name, x, y } of landmarks) points().set([x, y], names.indexOf(name) * 2);
        c.setFeatureStyles(styles.eyes.indexOf(features.eyes), styles.mouth.indexOf(features.mouth));
      }
      throwCause(c.memory, c.bake(Number(rigging !== null), Number(draft)));
      const face = new Uint8Array(c.memory.buffer, c.face(), c.faceBytes()).slice();
      return { face, rig: rigging && readText(c.memory, c.rig(scale)) };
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
