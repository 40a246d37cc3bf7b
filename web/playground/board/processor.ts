/** What a frame costs a board's processor, from the benchmark's figures. */
import type { Board } from './boards';

/** Rows of bench/figures.tsv, which the build puts here. */
declare const BENCH_FIGURES: Record<string, number>;

type Row = [at: number, instructions: number];

/** The benchmark's own scene: nova at 320x240, with the default count. */
const USUAL: Row = [320 * 240, BENCH_FIGURES['rv32.hold.instructions'] ?? NaN];
/** Flash misses and stalls, from the one chip whose cycles the benchmark models. */
const CYCLES_AN_INSTRUCTION = (BENCH_FIGURES['c3.hold.cycles'] ?? NaN) / USUAL[1];

/** The rows whose names match, each at the product of the numbers that `name` captures. */
function rows(name: RegExp): Row[] {
  return Object.entries(BENCH_FIGURES).flatMap(([row, instructions]): Row[] => {
    const numbers = name.exec(row)?.slice(1).map(Number);
    return numbers ? [[numbers.reduce((product, number) => product * number), instructions]] : [];
  });
}

/** On the straight line between the two nearest rows; outside them all, the nearest. */
function between(table: Row[], at: number): number {
  const sorted = table.toSorted(([a], [b]) => a - b);
  const below = sorted.findLast((row) => row[0] <= at) ?? sorted[0] ?? USUAL;
  const above = sorted.find((row) => row[0] > at) ?? below;
  return above === below ? below[1] : below[1] + ((above[1] - below[1]) * (at - below[0])) / (above[0] - below[0]);
}

/** On one core. With no count of `particles`, the face has its default. */
export function processorSeconds({ width, height, chip }: Board, face: string, particles: number | null): number {
  const onScreen = between([USUAL, ...rows(/^size\.(\d+)x(\d+)\./)], width * height);
  const forFace = (BENCH_FIGURES[`face.${face}.rv32.hold.instructions`] ?? USUAL[1]) * (onScreen / USUAL[1]);
  const forCount = between(rows(/^scale\.(\d+)\./), particles ?? 0) + Math.max(0, onScreen - USUAL[1]);
  return ((particles === null ? forFace : forCount) * CYCLES_AN_INSTRUCTION) / chip.clockHz;
}
