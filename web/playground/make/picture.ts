/** A picture file, decoded by the browser and shrunk to the size that is baked. */
import { naming } from '../../element/errors';

export const UNREADABLE_VIDEO = 'a video that this browser cannot read. Save a picture from it, or use swarmface bake.';
const MAX_FILE_MB = 200;
const MAX_MEGAPIXELS = 120;
const WORKING_SIDE = 1600;
const FRAME_WAIT_MS = 3000;
const REDRAW_MS = 50;

export interface Picture {
  canvas: HTMLCanvasElement;
  pixels: ImageData;
  /** Pixels of the file for each pixel here. */
  scale: number;
  /** The same for a rig that is saved. A vector has no pixels of its own, so its rig keeps these. */
  rigScale: number;
}

/** An image element learns the size from the header, and decodes only when drawn. */
async function readHeader(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src: address }));
  } catch {
    throw new Error('not a picture that this browser can read. For HEIC or TIFF, save a JPEG or use swarmface bake.');
  } finally {
    URL.revokeObjectURL(address);
  }
  return image;
}

function paint(source: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory left for it');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}

async function decode(file: File): Promise<Picture> {
  const image = await readHeader(file);
  const { naturalWidth, naturalHeight } = image;
  const isVector = file.type === 'image/svg+xml';
  if (!isVector && naturalWidth * naturalHeight > MAX_MEGAPIXELS * 1e6) {
    throw new Error(`larger than the limit of ${MAX_MEGAPIXELS} megapixels`);
  }
  const fit = Math.max(naturalWidth, naturalHeight) / WORKING_SIDE;
  // An icon is often drawn at 24 px, but is sharp at any size.
  const scale = isVector ? fit : Math.max(1, fit);
  const shrink = (side: number): number => Math.max(1, Math.round(side / scale));
  const context = paint(image, shrink(naturalWidth), shrink(naturalHeight));
  const { canvas } = context;
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  return { canvas, pixels, scale, rigScale: isVector ? 1 : scale };
}

/** A file on disk may be changed or moved, and the work must outlive that. */
export function copyOf(file: File): Promise<File> {
  return naming(file.name, async () => {
    if (file.size > MAX_FILE_MB * 1e6) throw new Error(`larger than the limit of ${MAX_FILE_MB} MB`);
    return new File([await file.arrayBuffer()], file.name, { type: file.type });
  });
}

let last: { file: File; picture: Picture } | undefined;

export async function readPicture(file: File): Promise<Picture> {
  if (last?.file !== file) last = { file, picture: await naming(file.name, () => decode(file)) };
  return last.picture;
}

/** A busy browser may say that it has seeked before it has the frame, and then draws nothing. */
async function paintFrame(video: HTMLVideoElement): Promise<HTMLCanvasElement> {
  const { videoWidth: width, videoHeight: height } = video;
  for (let waitedMs = 0; ; waitedMs += REDRAW_MS) {
    const context = paint(video, width, height);
    if (context.getImageData(0, 0, width, height).data.some(Boolean) || waitedMs >= FRAME_WAIT_MS)
      return context.canvas;
    await new Promise((resolve) => setTimeout(resolve, REDRAW_MS));
  }
}

/** The middle frame of a video, as a picture file of the same name. */
export async function stillOf(file: File): Promise<File> {
  const video = Object.assign(document.createElement('video'), { muted: true, src: URL.createObjectURL(file) });
  const reach = (event: string): Promise<unknown> =>
    new Promise((resolve, onerror) => Object.assign(video, { onerror }).addEventListener(event, resolve));
  try {
    await reach('loadeddata');
    video.currentTime = Number.isFinite(video.duration) ? video.duration / 2 : 0;
    await reach('seeked');
    const canvas = await paintFrame(video);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (png) return new File([png], file.name, { type: png.type });
  } catch {
    // The browser's cause is only an event.
  } finally {
    URL.revokeObjectURL(video.src);
  }
  throw new Error(`${file.name}: ${UNREADABLE_VIDEO}`);
}
