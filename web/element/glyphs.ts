/** Pictures of text in the browser's own fonts, for whatever the core's font lacks. */

export interface Glyph {
  /** Width, height, left, top, advance and size in px, then the bytes of text covered: as wasm/lend.c has them. */
  sizes: number[];
  coverage: Uint8Array;
}

/** The core scales a picture up from this size. */
const LARGEST_PX = 128;
const MOST_WIDTH = 4095;
const MOST_HEIGHT = 256;
const MOST_KEPT = 1000;
/** Scripts whose letters neither join nor change order, so that each can be a picture of its own. */
const SEPARATE = /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Zyyy}]/u;

/** The core asks again for every row that it draws. */
const kept = new Map<string, Glyph>();
let context: OffscreenCanvasRenderingContext2D | null;

function firstPiece(text: string): string {
  const granularity = SEPARATE.test(text) ? 'grapheme' : 'word';
  return new Intl.Segmenter(undefined, { granularity }).segment(text).containing(0)?.segment ?? text;
}

function draw(text: string, sizePx: number): Glyph {
  context ??= new OffscreenCanvas(MOST_WIDTH, MOST_HEIGHT).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory left for text');
  Object.assign(context, { font: `500 ${sizePx}px system-ui, sans-serif`, fillStyle: '#fff' });
  const box = context.measureText(text);
  const [left, top] = [Math.floor(-box.actualBoundingBoxLeft) - 1, Math.ceil(box.actualBoundingBoxAscent) + 1];
  const width = Math.min(MOST_WIDTH, Math.max(1, Math.ceil(box.actualBoundingBoxRight) + 1 - left));
  const height = Math.min(MOST_HEIGHT, Math.max(1, Math.ceil(box.actualBoundingBoxDescent) + 1 + top));
  context.clearRect(0, 0, width, height);
  context.fillText(text, -left, top);
  const { data } = context.getImageData(0, 0, width, height);
  // Green as well as alpha, or a coloured emoji would be a plain disc.
  const coverage = new Uint8Array(width * height).map(
    (_, i) => ((data[i * 4 + 1] ?? 0) * (data[i * 4 + 3] ?? 0)) / 255,
  );
  const advance = Math.min(MOST_WIDTH, Math.round(box.width));
  return { sizes: [width, height, left, top, advance, sizePx, new TextEncoder().encode(text).length], coverage };
}

/** The picture of as much of the start of `text` as must be drawn in one piece. */
export function glyphFor(text: string, wantedPx: number): Glyph {
  const sizePx = Math.min(wantedPx, LARGEST_PX);
  const known = kept.get(`${sizePx} ${text}`);
  if (known) return known;
  const piece = firstPiece(text);
  const glyph = kept.get(`${sizePx} ${piece}`) ?? draw(piece, sizePx);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(`${sizePx} ${text}`, glyph).set(`${sizePx} ${piece}`, glyph);
  return glyph;
}
