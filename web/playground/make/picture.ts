/** A picture file, decoded by the browser and shrunk to the size that is baked. */

const MAX_FILE_MB = 200;
const MAX_MEGAPIXELS = 120;
const WORKING_SIDE = 1600;

export interface Picture {
  canvas: HTMLCanvasElement;
  pixels: ImageData;
  /** Pixels of the file for each pixel here. */
  scale: number;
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

export async function readPicture(file: File): Promise<Picture> {
  if (file.size > MAX_FILE_MB * 1e6) throw new Error(`larger than the limit of ${MAX_FILE_MB} MB`);
  const image = await readHeader(file);
  const { naturalWidth, naturalHeight } = image;
  if (naturalWidth * naturalHeight > MAX_MEGAPIXELS * 1e6) {
    throw new Error(`larger than the limit of ${MAX_MEGAPIXELS} megapixels`);
  }
  const fit = Math.max(naturalWidth, naturalHeight) / WORKING_SIDE;
  // An icon is often drawn at 24 px, but is sharp at any size.
  const scale = file.type === 'image/svg+xml' ? fit : Math.max(1, fit);
  const [width, height] = [
    Math.max(1, Math.round(naturalWidth / scale)),
    Math.max(1, Math.round(naturalHeight / scale)),
  ];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('the browser has no memory left for it');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return { canvas, pixels: context.getImageData(0, 0, width, height), scale };
}
