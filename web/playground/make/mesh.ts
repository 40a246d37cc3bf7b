/** Finds a face with MediaPipe, whose 10 MB of code and models are loaded on first use, from this same site. */
import type { FaceMesh, Results } from '@mediapipe/face_mesh';
import type { Point } from './baker-core';

/** A closer look is at a square this many times the distance between the eyes, drawn at CLOSE_UP_SIDE px. */
const CLOSE_UP_REACH = 5;
const CLOSE_UP_SIDE = 512;
const MESH_PUPILS = [468, 473];
const FOLDER = 'mediapipe/';

let loading: Promise<FaceMesh> | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function load(): Promise<FaceMesh> {
  // Checked here, because MediaPipe would answer with an alert box.
  if (!document.createElement('canvas').getContext('webgl2')) throw new Error('this browser has no WebGL');
  await new Promise((resolve, reject) => {
    const onerror = (): void => {
      reject(new Error('its files could not be loaded'));
    };
    const script = Object.assign(document.createElement('script'), { onload: resolve, onerror });
    script.src = `${FOLDER}face_mesh.js`;
    document.head.append(script);
  });
  const { FaceMesh: Finder } = window as unknown as { FaceMesh: typeof FaceMesh };
  const finder = new Finder({ locateFile: (file) => FOLDER + file });
  finder.setOptions({ maxNumFaces: 1, refineLandmarks: true });
  await finder.initialize();
  return finder;
}

async function search(picture: HTMLCanvasElement): Promise<Float32Array | null> {
  const finder = await (loading ??= load());
  let found: Results['multiFaceLandmarks'] = [];
  finder.onResults((results) => {
    found = results.multiFaceLandmarks;
  });
  finder.reset(); // or it would track the face of the last picture, as in a video
  await finder.send({ image: picture });
  const { width, height } = picture;
  return found[0] ? new Float32Array(found[0].flatMap(({ x, y, z }) => [x * width, y * height, z * width])) : null;
}

/** x, y and z of 478 points, in pixels; null if there is no face. */
export function findMesh(picture: HTMLCanvasElement): Promise<Float32Array | null> {
  const result = queue.then(() => search(picture));
  queue = result.catch(() => undefined);
  return result;
}

/** The same for the face that the user pointed out, which may be too small to find unaided or one of several. */
export async function findMeshAt(
  picture: HTMLCanvasElement,
  [eye, otherEye]: readonly Point[],
): Promise<Float32Array | null> {
  if (!eye || !otherEye) return null;
  const side = Math.hypot(eye.x - otherEye.x, eye.y - otherEye.y) * CLOSE_UP_REACH;
  const corner = [(eye.x + otherEye.x - side) / 2, (eye.y + otherEye.y - side) / 2] as const;
  const closeUp = Object.assign(document.createElement('canvas'), { width: CLOSE_UP_SIDE, height: CLOSE_UP_SIDE });
  closeUp.getContext('2d')?.drawImage(picture, ...corner, side, side, 0, 0, CLOSE_UP_SIDE, CLOSE_UP_SIDE);
  const mesh = (await findMesh(closeUp))?.map((value, i) => (value * side) / CLOSE_UP_SIDE + (corner[i % 3] ?? 0));
  const marked = (index: number): boolean => {
    const [x = NaN, y = NaN] = mesh?.subarray(index * 3) ?? [];
    return [eye, otherEye].some((point) => Math.hypot(point.x - x, point.y - y) < side / CLOSE_UP_REACH / 3);
  };
  return mesh && MESH_PUPILS.every(marked) ? mesh : null;
}
