/** Finds a face with MediaPipe, whose 10 MB of code and models are loaded on first use, from this same site. */
import type { FaceMesh, Results } from '@mediapipe/face_mesh';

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
