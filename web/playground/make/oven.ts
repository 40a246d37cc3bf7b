/** Bakes work into the face on the stage. */
import { showCustomFace } from '../play';
import { baker } from './baker';
import type { Baked } from './baker-core';
import type { Finished } from './exports';
import { readPicture } from './picture';
import type { Step } from './work';

const REST_MS = 250;

type Bakeable = Step<'opened' | 'shape' | 'rigged'>;

let queue: Promise<unknown> = Promise.resolve();

async function bakeNow(work: Bakeable, draft: boolean): Promise<Baked> {
  if (work.step === 'opened') return { face: new Uint8Array(await work.file.arrayBuffer()), rig: null };
  const picture = await readPicture(work.file);
  const rigging =
    work.step === 'rigged' ? { head: work.head, landmarks: work.landmarks, features: work.features } : null;
  return baker(picture, 'bake', rigging, picture.rigScale, draft);
}

/** One at a time, so that work which is out of date by its turn costs nothing. */
function inTurn(work: Bakeable, draft: boolean, signal: AbortSignal): Promise<Baked> {
  const baked = queue.then(() => {
    signal.throwIfAborted();
    return bakeNow(work, draft);
  });
  queue = baked.catch(() => undefined);
  return baked;
}

export async function bake(work: Bakeable, morph: boolean, signal: AbortSignal): Promise<Finished> {
  const baked = await inTurn(work, false, signal);
  signal.throwIfAborted();
  await showCustomFace(baked.face, morph);
  signal.throwIfAborted();
  return { fileName: work.file.name, ...baked };
}

/** A draft follows a drag, even one that has moved on, while `isStillEdited`; a full bake follows once it rests. */
export async function bakeLive(work: Bakeable, isStillEdited: () => boolean, signal: AbortSignal): Promise<Finished> {
  const { face } = await inTurn(work, true, signal);
  if (isStillEdited()) await showCustomFace(face, false);
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  return bake(work, false, signal);
}
