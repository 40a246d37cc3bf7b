/** Finds faces as MediaPipe Face Mesh does: a detector proposes squares, and the mesh is fitted in each. */
import { inPicture, loadModel, type Model, type Picture, type Square } from './models';

const DETECTOR_SIZE = 128;
/** The detector's guesses come from grids of these many cells a side, with these many guesses in a cell. */
const DETECTOR_GRIDS = [
  [16, 2],
  [8, 6],
] as const;
const GUESS_VALUES = 16;
/** The detector misses small faces, so it also looks at the picture in squares this much smaller. */
const ZOOMS = [1, 2, 4];
const MOST_PROPOSALS = 24;

const MESH_SIZE = 192;
const MESH_MARGIN = 1.5;
const OUTER_EYE_CORNERS = [33, 263] as const;
/** Logits. A mesh fits many a cartoon, but less surely than a person. */
const LIKELY_FACE = 0;
const SURE_MESH = 8;

type Vertex = [x: number, y: number, z: number];
export type Mesh = Vertex[];

interface Proposal extends Square {
  score: number;
}

/** Squares that overlap by half, less those that are mostly beyond the picture. */
function* searchSquares({ width, height }: Picture, whole: Square): Generator<Square> {
  for (const zoom of ZOOMS) {
    if (zoom > 1 && whole.side / zoom < DETECTOR_SIZE) return;
    for (let row = 1; row < 2 * zoom; row++) {
      for (let column = 1; column < 2 * zoom; column++) {
        const [x, y] = inPicture(whole, column / (2 * zoom), row / (2 * zoom));
        if (x >= 0 && y >= 0 && x <= width && y <= height) yield { ...whole, x, y, side: whole.side / zoom };
      }
    }
  }
}

async function propose(detector: Model, picture: Picture, square: Square): Promise<Proposal[]> {
  const output = await detector(picture, square);
  const [scores, guesses] = [output('classificators'), output('regressors')];
  const proposals: Proposal[] = [];
  let guess = 0;
  for (const [cells, perCell] of DETECTOR_GRIDS) {
    for (let i = 0; i < cells * cells * perCell; i++, guess++) {
      const score = scores[guess] ?? -Infinity;
      if (score < LIKELY_FACE) continue;
      const value = (index: number): number => (guesses[guess * GUESS_VALUES + index] ?? 0) / DETECTOR_SIZE;
      const cell = Math.floor(i / perCell);
      const [across, down] = [((cell % cells) + 0.5) / cells, (Math.floor(cell / cells) + 0.5) / cells];
      const [x, y] = inPicture(square, across + value(0), down + value(1));
      const angle = square.angle + Math.atan2(value(7) - value(5), value(6) - value(4));
      proposals.push({ x, y, side: value(2) * square.side * MESH_MARGIN, angle, score });
    }
  }
  return proposals;
}

function squareRound(mesh: Mesh): Square {
  const [xs, ys] = [mesh.map(([x]) => x), mesh.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const span = (values: number[]): number => (values[OUTER_EYE_CORNERS[1]] ?? 0) - (values[OUTER_EYE_CORNERS[0]] ?? 0);
  const side = Math.max(right - left, bottom - top) * MESH_MARGIN;
  return { x: (left + right) / 2, y: (top + bottom) / 2, side, angle: Math.atan2(span(ys), span(xs)) };
}

async function fitMesh(mesher: Model, picture: Picture, square: Square): Promise<Mesh | null> {
  const output = await mesher(picture, square);
  if ((output('conv2d_31')[0] ?? -Infinity) < SURE_MESH) return null;
  const values = output('conv2d_21');
  const share = (index: number): number => (values[index] ?? 0) / MESH_SIZE;
  return Array.from({ length: values.length / 3 }, (_, i) => [
    ...inPicture(square, share(3 * i), share(3 * i + 1)),
    share(3 * i + 2) * square.side,
  ]);
}

const overlap = (a: Square, b: Square): boolean => Math.hypot(a.x - b.x, a.y - b.y) < Math.max(a.side, b.side) / 3;

/** The mesh of each face, in pixels, from left to right. */
export async function findFaces(picture: Picture, whole: Square): Promise<Mesh[]> {
  const detector = await loadModel('face_detection_short_range.tflite', DETECTOR_SIZE, -1);
  const mesher = await loadModel('face_landmark.tflite', MESH_SIZE, 0);
  let proposals: Proposal[] = [];
  for (const square of searchSquares(picture, whole)) proposals.push(...(await propose(detector, picture, square)));
  proposals.sort((a, b) => b.score - a.score);

  const faces: Mesh[] = [];
  for (let tried = 0; tried < MOST_PROPOSALS && proposals[0]; tried++) {
    const best = proposals[0];
    const rough = await fitMesh(mesher, picture, best);
    const mesh = rough && (await fitMesh(mesher, picture, squareRound(rough)));
    if (mesh && !faces.some((face) => overlap(squareRound(face), squareRound(mesh)))) faces.push(mesh);
    proposals = proposals.slice(1).filter((other) => !overlap(other, best));
  }
  return faces.sort((a, b) => squareRound(a).x - squareRound(b).x);
}
