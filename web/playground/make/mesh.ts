/** What MediaPipe sees in a photograph: the face's mesh, and which pixels are the person. */
import type { Results as MeshResults } from '@mediapipe/face_mesh';
import type { Results as MaskResults } from '@mediapipe/selfie_segmentation';
import type { Head, Point } from './baker-core';
import { solution } from './mediapipe';

/** A closer look is at a square this many times the distance between the eyes, drawn at CLOSE_UP_SIDE px. */
const CLOSE_UP_REACH = 5;
const CLOSE_UP_SIDE = 512;
const MESH_PUPILS = [468, 473];
const MASK_SIDE = 256;

const seeFaces = solution<MeshResults>('face_mesh', 'FaceMesh', { maxNumFaces: 1, refineLandmarks: true });
const seePerson = solution<MaskResults>('selfie_segmentation', 'SelfieSegmentation', { modelSelection: 0 });

function cutSquare(picture: CanvasImageSource, [left, top, side]: Head['closeUp'], width: number): HTMLCanvasElement {
  const square = Object.assign(document.createElement('canvas'), { width, height: width });
  const context = square.getContext('2d');
  if (context) {
    context.imageSmoothingQuality = 'high';
    context.fillRect(0, 0, width, width);
    context.drawImage(picture, left, top, side, side, 0, 0, width, width);
  }
  return square;
}

/** For each pixel of the square, 255 where it is the person. */
export async function findMask(picture: HTMLCanvasElement, square: Head['closeUp']): Promise<Uint8Array> {
  const { segmentationMask } = await seePerson(cutSquare(picture, square, MASK_SIDE));
  const context = new OffscreenCanvas(MASK_SIDE, MASK_SIDE).getContext('2d');
  context?.drawImage(segmentationMask, 0, 0, MASK_SIDE, MASK_SIDE);
  const rgba = context?.getImageData(0, 0, MASK_SIDE, MASK_SIDE).data;
  return new Uint8Array(MASK_SIDE ** 2).map((_, i) => rgba?.[i * 4 + 3] ?? 0);
}

/** x, y and z of 478 points, in pixels; null if there is no face. */
export async function findMesh(picture: HTMLCanvasElement): Promise<Float32Array | null> {
  const [found] = (await seeFaces(picture)).multiFaceLandmarks;
  const { width, height } = picture;
  return found ? new Float32Array(found.flatMap(({ x, y, z }) => [x * width, y * height, z * width])) : null;
}

/** The same for the face that the user pointed out, which may be too small to find unaided or one of several. */
export async function findMeshAt(
  picture: HTMLCanvasElement,
  [eye, otherEye]: readonly Point[],
): Promise<Float32Array | null> {
  if (!eye || !otherEye) return null;
  const side = Math.hypot(eye.x - otherEye.x, eye.y - otherEye.y) * CLOSE_UP_REACH;
  const corner = [(eye.x + otherEye.x - side) / 2, (eye.y + otherEye.y - side) / 2] as const;
  const closeUp = cutSquare(picture, [...corner, side], CLOSE_UP_SIDE);
  const mesh = (await findMesh(closeUp))?.map((value, i) => (value * side) / CLOSE_UP_SIDE + (corner[i % 3] ?? 0));
  const marked = (index: number): boolean => {
    const [x = NaN, y = NaN] = mesh?.subarray(index * 3) ?? [];
    return [eye, otherEye].some((point) => Math.hypot(point.x - x, point.y - y) < side / CLOSE_UP_REACH / 3);
  };
  return mesh && MESH_PUPILS.every(marked) ? mesh : null;
}
