/** The screens that the playground can stand in for, and the model of their cost. */

export interface Board {
  name: string;
  width: number;
  height: number;
  panel: 'rgb565' | 'mono';
  round?: true;
}

export const BOARDS: readonly Board[] = [
  { name: 'M5Stack Core, Core2, CoreS3', width: 320, height: 240, panel: 'rgb565' },
  { name: 'Cheap Yellow Display', width: 320, height: 240, panel: 'rgb565' },
  { name: 'ESP32-S3-BOX-3', width: 320, height: 240, panel: 'rgb565' },
  { name: 'T-Display', width: 240, height: 135, panel: 'rgb565' },
  { name: 'M5Dial', width: 240, height: 240, panel: 'rgb565', round: true },
  { name: 'SSD1306 OLED', width: 128, height: 64, panel: 'mono' },
];

const BAND_ROWS = 10;
const SPI_HZ = 40e6;
const WINDOW_S = 100e-6;
const I2C_HZ = 400e3;
const I2C_CLOCKS_A_BYTE = 9;

/** The port holds two DMA bands; an OLED's library holds the whole frame. */
export function bufferBytes({ width, height, panel }: Board): number {
  return panel === 'mono' ? (width * height) / 8 : 2 * BAND_ROWS * width * 2;
}

/** What goes over the bus for a frame whose changed spans are `sentBytes` in `windows` pieces. */
export function busCost(board: Board, sentBytes: number, windows: number): { bytes: number; seconds: number } {
  if (board.panel === 'rgb565') return { bytes: sentBytes, seconds: (sentBytes * 8) / SPI_HZ + windows * WINDOW_S };
  return { bytes: bufferBytes(board), seconds: (bufferBytes(board) * I2C_CLOCKS_A_BYTE) / I2C_HZ };
}

export function describeModel({ panel }: Board): string {
  const bus = panel === 'mono' ? 'whole frames on a 400 kHz I²C bus' : 'the changed spans on a 40 MHz SPI bus';
  return `The board's own pixels. RAM counts the face and its buffers. The rate is modelled from ${bus}; the processor's time is not counted.`;
}
