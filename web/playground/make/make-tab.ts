/** The Your face tab: from a picture to a face on the stage. */
import { messageOf, naming } from '../../element/errors';
import { attempt, filePicker, onClick, part, showProblem } from '../dom';
import { showCustomFace } from '../play';
import { baker } from './baker';
import type { Landmark, Point } from './baker-core';
import { editLandmarks, markPoints, showPicture } from './editor';
import { type Finished, offer, startExports } from './exports';
import { findMesh, findMeshAt } from './mesh';
import { type Picture, readPicture } from './picture';

const REST_MS = 250;
const THREE_POINTS = ['one eye', 'the other eye', 'the middle of the mouth'];

/** One way of making a face from one picture. Work for a job that is no longer the current one is dropped. */
interface Job {
  fileName: string;
  picture: Picture;
}

let current: Job | undefined;
let filesOpened = 0;

function guide(text: string): void {
  part('guidance').textContent = text;
}

function begin(fileName: string, picture: Picture | undefined): Job | undefined {
  if (document.activeElement === part('drop-zone'))
    queueMicrotask(() => {
      part('change').focus();
    });
  part('drop-zone').hidden = true;
  part('workbench').hidden = false;
  part('editor').hidden = part('remake').hidden = !picture;
  part('file-name').textContent = fileName;
  offer(undefined);
  guide('');
  return (current = picture && { fileName, picture });
}

async function bake(job: Job, landmarks: Landmark[] | null, { draft = false, morph = false }): Promise<Finished> {
  const baked = await naming(job.fileName, () => baker('bake', landmarks, job.picture.scale, draft));
  if (job === current) await showCustomFace(baked.face, morph);
  return { fileName: job.fileName, ...baked };
}

/** Returns what to call when `landmarks` change. Drafts follow a drag, and a full bake follows once it rests. */
function liveBaker(job: Job, landmarks: Landmark[] | null): (moved: boolean) => Promise<void> {
  let changes = 0;
  let busy = false;
  const catchUp = async (moved: boolean): Promise<void> => {
    const seen = changes;
    const settled = (): boolean => seen === changes && job === current;
    try {
      if (moved) await bake(job, landmarks, { draft: true });
      if (moved && settled()) await new Promise((resolve) => setTimeout(resolve, REST_MS));
      const finished = settled() ? await bake(job, landmarks, { morph: !moved }) : undefined;
      if (settled()) offer(finished);
    } catch (error) {
      if (settled()) throw error;
    }
    if (seen !== changes && job === current) await catchUp(true);
  };
  return async (moved) => {
    changes++;
    offer(undefined);
    if (busy) return;
    busy = true;
    await catchUp(moved).finally(() => (busy = false));
  };
}

async function rig(job: Job, landmarks: Landmark[], mesh: Float32Array | null): Promise<void> {
  if (job !== current) return;
  const rebake = liveBaker(job, landmarks);
  editLandmarks(landmarks, mesh, () => attempt(() => rebake(true)));
  guide('Baking…');
  await rebake(false).finally(() => {
    if (job === current) guide('Drag any point that is out of place, or reach it with Tab and use the arrow keys.');
  });
}

async function rigFromPoints(job: Job, points: Point[]): Promise<void> {
  guide('Placing the other points…');
  const mesh = await findMeshAt(job.picture.canvas, points).catch(() => null); // three points are enough without it
  if (job !== current) return;
  const placing = mesh ? baker('headFromMesh', mesh) : baker('headFromPoints', points);
  const landmarks = await placing.catch((error: unknown) => {
    askForPoints(job, '');
    throw error;
  });
  await rig(job, landmarks, mesh);
}

function askForPoints(job: Job, reason: string): void {
  if (job !== current) return;
  const ask = (name: string): void => {
    guide(`${reason}Click ${name}, or move there with the arrow keys and press Enter.`);
    reason = '';
  };
  markPoints(THREE_POINTS, ask, (points) => attempt(() => rigFromPoints(job, points)));
}

async function findFace(job: Job): Promise<void> {
  showPicture(job.picture.canvas, true);
  guide('Looking for the face…');
  try {
    const mesh = await findMesh(job.picture.canvas);
    if (job !== current) return;
    if (mesh) rig(job, await baker('headFromMesh', mesh), mesh).catch(showProblem);
    else askForPoints(job, 'No face was found. ');
  } catch (error) {
    askForPoints(job, `The face could not be found for you: ${messageOf(error)}. `);
  }
}

/** Opens a picture or a .face. A file that cannot be read leaves the present work as it is. */
export async function openFile(file: File): Promise<void> {
  const turn = ++filesOpened;
  if (/\.face$/i.test(file.name)) {
    await showCustomFace(file, true);
    const face = new Uint8Array(await file.arrayBuffer());
    if (turn !== filesOpened) return;
    begin(file.name, undefined);
    offer({ fileName: file.name, face, rig: null });
    return;
  }
  const picture = await naming(file.name, () => readPicture(file));
  if (turn !== filesOpened) return;
  await baker('setPicture', picture.pixels);
  const job = begin(file.name, picture);
  if (job) await findFace(job);
}

function onRemake(id: string, remake: (job: Job) => Promise<void> | void): void {
  onClick(id, async () => {
    const job = current && begin(current.fileName, current.picture);
    if (job) await remake(job);
  });
}

export function startMake(): void {
  const pick = filePicker('picture-file', openFile);
  for (const id of ['drop-zone', 'change']) part(id).addEventListener('click', pick);
  onRemake('by-hand', (job) => {
    askForPoints(job, '');
  });
  onRemake('as-shape', (job) => {
    showPicture(job.picture.canvas, false);
    guide('A plain shape flows, scatters and forms, but has no eyes or mouth.');
    return liveBaker(job, null)(false);
  });
  startExports();
}
