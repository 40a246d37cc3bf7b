/** The Your face tab: from a picture to a face on the stage. */
import { messageOf, naming } from '../../element/errors';
import { attempt, filePicker, onClick, part, showProblem } from '../dom';
import { showCustomFace } from '../play';
import { baker } from './baker';
import type { Landmark, Point } from './baker-core';
import { editLandmarks, markPoints, showPicture } from './editor';
import { offer, startExports } from './exports';
import { findMesh, findMeshAt } from './mesh';
import { type Picture, readPicture } from './picture';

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

async function bake(job: Job, landmarks: Landmark[] | null, morph: boolean): Promise<void> {
  const baked = await naming(job.fileName, () => baker('bake', landmarks, job.picture.scale));
  if (job !== current) return;
  await showCustomFace(baked.face, morph);
  if (job === current) offer({ fileName: job.fileName, ...baked });
}

/** While a point is dragged, one bake runs at a time, and the last is of where the point came to rest. */
function liveBaker(job: Job, landmarks: Landmark[]): () => void {
  let baking = false;
  let stale = false;
  const rebake = (): void => {
    stale = baking;
    if (baking || job !== current) return;
    baking = true;
    part('exports').inert = true; // a download now would be of the points as they were
    attempt(() =>
      bake(job, landmarks, false).finally(() => {
        baking = part('exports').inert = false;
        if (stale) rebake();
      }),
    );
  };
  return rebake;
}

async function rig(job: Job, landmarks: Landmark[], mesh: Float32Array | null): Promise<void> {
  if (job !== current) return;
  editLandmarks(landmarks, mesh, liveBaker(job, landmarks));
  guide('Baking…');
  await bake(job, landmarks, true).finally(() => {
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
  await baker('setPicture', job.picture.pixels);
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
  const job = turn === filesOpened && begin(file.name, picture);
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
    return bake(job, null, true);
  });
  startExports();
}
