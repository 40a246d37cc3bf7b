/** The steps from a picture to a face. Each is plain data that never changes, so it can be undone and kept. */
import { messageOf } from '../../element/errors';
import { baker } from './baker';
import type { Head, Point, Rigging } from './baker-core';
import { findMask, findMesh, findMeshAt } from './mesh';
import type { Picture } from './picture';

/** `unknown`: no human face was found, so it is a drawing unless a closer look finds one. */
export type Kind = 'photograph' | 'drawing' | 'unknown';

export type Work = { file: File } & (
  | { step: 'opened' /* a .face */ }
  | { step: 'shape' }
  | { step: 'finding'; kind: Kind }
  | { step: 'marking'; kind: Kind; reason?: string; fault?: string }
  | { step: 'placing'; kind: Kind; marks: Point[] }
  | ({ step: 'rigged'; mesh: Float32Array | null; lastMoved?: string; fault?: string } & Rigging)
);

export type Step<Name> = Extract<Work, { step: Name }>;

/** The finder misses a face whose eyes are less than this share of the picture apart. */
const SMALL_FACE = 0.08;

export function rigged(file: File, head: Head, mesh: Float32Array | null = null): Step<'rigged'> {
  return { file, step: 'rigged', head, landmarks: head.landmarks, features: head.features, mesh };
}

async function rigPhotograph(file: File, picture: Picture, head: Head, mesh: Float32Array | null): Promise<Work> {
  try {
    return rigged(file, await baker(picture, 'withMask', head, await findMask(picture.canvas, head.closeUp)), mesh);
  } catch (error) {
    return {
      ...rigged(file, head, mesh),
      fault: `The hair could not be traced, so it is guessed: ${messageOf(error)}.`,
    };
  }
}

export async function findFace({ file, kind }: Step<'finding'>, picture: Picture): Promise<Work> {
  try {
    const mesh = await findMesh(picture.canvas);
    if (mesh) return await rigPhotograph(file, picture, await baker(picture, 'headFromMesh', mesh), mesh);
    const reason = kind === 'unknown' ? 'No face was found, so it will be used as a drawing.' : 'No face was found.';
    return { file, step: 'marking', kind, reason };
  } catch (error) {
    return {
      file,
      step: 'marking',
      kind: 'photograph',
      reason: `The face could not be found for you: ${messageOf(error)}.`,
    };
  }
}

export async function placePoints({ file, kind, marks }: Step<'placing'>, picture: Picture): Promise<Work> {
  const [eye = { x: 0, y: 0 }, otherEye = eye] = marks;
  const { canvas } = picture;
  const isSmall =
    Math.hypot(eye.x - otherEye.x, eye.y - otherEye.y) < SMALL_FACE * Math.max(canvas.width, canvas.height);
  const mayBeHuman = kind === 'photograph' || (kind === 'unknown' && isSmall);
  const mesh = mayBeHuman ? await findMeshAt(canvas, marks).catch(() => null) : null; // three points do without it
  try {
    const head = await (mesh
      ? baker(picture, 'headFromMesh', mesh)
      : baker(picture, 'headFromPoints', marks, kind !== 'photograph'));
    return head.isDrawing ? rigged(file, head) : await rigPhotograph(file, picture, head, mesh);
  } catch (error) {
    return { file, step: 'marking', kind, fault: messageOf(error) };
  }
}

export function kindOf(work: Work): Kind | undefined {
  if (work.step === 'rigged') return work.head.isDrawing ? 'drawing' : 'photograph';
  return 'kind' in work ? work.kind : undefined;
}

/** The same picture as another kind, from the eyes and the mouth if they are already placed. */
export function asKind(work: Work, kind: Kind): Work {
  const { file } = work;
  if (work.step !== 'rigged') return { file, step: kind === 'drawing' ? 'marking' : 'finding', kind };
  const marks = ['pupil-left', 'pupil-right', 'mouth-centre'].flatMap((wanted) =>
    work.landmarks.filter(({ name }) => name === wanted),
  );
  return { file, step: 'placing', kind, marks };
}
