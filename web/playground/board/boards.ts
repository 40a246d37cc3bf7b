/** The boards that the playground can stand in for, and the model of their memory and their bus. */

interface Chip {
  name: string;
  /** Espressif's figure for a program that does nothing else: Wi-Fi takes about half of it. */
  heapBytes: number;
  clockHz: number;
}

interface Bus {
  name: string;
  bytesPerS: number;
}

export interface Board {
  name: string;
  width: number;
  height: number;
  panel: 'rgb565' | 'mono';
  chip: Chip;
  bus: Bus;
  round?: true;
}

const ESP32 = { name: 'ESP32', heapBytes: 298_968, clockHz: 240e6 };
const S3 = { name: 'ESP32-S3', heapBytes: 390_684, clockHz: 240e6 };

const SPI = { name: 'the changed spans on a 40 MHz SPI bus', bytesPerS: 40e6 / 8 };
const QSPI = { name: 'the changed spans on a 40 MHz QSPI bus', bytesPerS: 40e6 / 2 };
const I2C = { name: 'whole frames on a 400 kHz I²C bus', bytesPerS: 400e3 / 9 };

export const BOARDS: readonly Board[] = [
  { name: 'M5Stack Core, Core2', width: 320, height: 240, panel: 'rgb565', chip: ESP32, bus: SPI },
  { name: 'Cheap Yellow Display', width: 320, height: 240, panel: 'rgb565', chip: ESP32, bus: SPI },
  { name: 'ESP32-S3-BOX-3, CoreS3', width: 320, height: 240, panel: 'rgb565', chip: S3, bus: SPI },
  { name: 'T-Display', width: 240, height: 135, panel: 'rgb565', chip: ESP32, bus: SPI },
  { name: 'M5Dial', width: 240, height: 240, panel: 'rgb565', chip: S3, bus: SPI, round: true },
  { name: 'Round AMOLED, 1.75″', width: 466, height: 466, panel: 'rgb565', chip: S3, bus: QSPI, round: true },
  { name: 'SSD1306 OLED', width: 128, height: 64, panel: 'mono', chip: ESP32, bus: I2C },
];

const BAND_ROWS = 10;
const WINDOW_S = 100e-6;
/** The port's two stacks and its driver. */
export const PORT_BYTES = 9 * 1024;

/** The port holds two DMA bands; an OLED's library holds the whole frame. */
export function bufferBytes({ width, height, panel }: Board): number {
  return panel === 'mono' ? (width * height) / 8 : 2 * BAND_ROWS * width * 2;
}

/** The time on the bus of a frame whose changed spans are `sentBytes` in `windows` pieces. */
export function busSeconds(board: Board, sentBytes: number, windows: number): number {
  if (board.panel === 'mono') return bufferBytes(board) / board.bus.bytesPerS;
  return sentBytes / board.bus.bytesPerS + windows * WINDOW_S;
}
