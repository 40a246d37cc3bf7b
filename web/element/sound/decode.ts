/** From a sound file, or a chunk of PCM, to samples. */
import type { SwarmPcm, SwarmPcmFormat } from '../types';

/** The rates that the core takes. */
const LOWEST_HZ = 8000;
export const HIGHEST_HZ = 48_000;

/** Gives one channel or two. */
export async function decodeFile(bytes: ArrayBuffer): Promise<AudioBuffer> {
  const buffer = await new OfflineAudioContext(1, 1, HIGHEST_HZ).decodeAudioData(bytes).catch(() => {
    throw new Error('it holds no sound that this browser can play');
  });
  if (buffer.numberOfChannels <= 2) return buffer;
  const mixer = new OfflineAudioContext(2, buffer.length, HIGHEST_HZ);
  const source = new AudioBufferSourceNode(mixer, { buffer });
  source.connect(mixer.destination);
  source.start();
  return mixer.startRendering();
}

function bytesOf(pcm: SwarmPcm): Uint8Array {
  if (pcm instanceof ArrayBuffer) return new Uint8Array(pcm);
  if (ArrayBuffer.isView(pcm)) return new Uint8Array(pcm.buffer, pcm.byteOffset, pcm.byteLength);
  if (typeof pcm !== 'string') throw new TypeError('PCM must be a typed array, an ArrayBuffer or base64 text');
  return Uint8Array.from(atob(pcm), (letter) => letter.charCodeAt(0));
}

/** Reads a stream of PCM, whose chunks may be cut anywhere, even inside a sample. */
export class PcmReader {
  #leftOver: Uint8Array = new Uint8Array();

  /** Copies the chunk. Gives null if it holds no whole sample. */
  read(pcm: SwarmPcm, { rate = 24_000, channels = 1 }: SwarmPcmFormat): AudioBuffer | null {
    if (!Number.isInteger(rate) || rate < LOWEST_HZ || rate > HIGHEST_HZ || ![1, 2].includes(channels))
      throw new RangeError(`PCM must be ${LOWEST_HZ} to ${HIGHEST_HZ} Hz, with 1 or 2 channels`);
    const isFloat = pcm instanceof Float32Array;
    const chunk = bytesOf(pcm);
    const bytes = new Uint8Array(this.#leftOver.length + chunk.length);
    bytes.set(this.#leftOver);
    bytes.set(chunk, this.#leftOver.length);
    const frameBytes = channels * (isFloat ? 4 : 2);
    const length = Math.floor(bytes.length / frameBytes);
    this.#leftOver = bytes.slice(length * frameBytes);
    if (length === 0) return null;
    const values = new (isFloat ? Float32Array : Int16Array)(bytes.buffer, 0, length * channels);
    const sound = new AudioBuffer({ length, numberOfChannels: channels, sampleRate: rate });
    for (let channel = 0; channel < channels; channel++) {
      const samples = sound.getChannelData(channel);
      for (let i = 0; i < length; i++) samples[i] = (values[i * channels + channel] ?? 0) / (isFloat ? 1 : 32768);
    }
    return sound;
  }

  /** The next chunk starts another stream. */
  reset(): void {
    this.#leftOver = new Uint8Array();
  }
}
