/** A MediaStream, such as a microphone or a call, that moves the lips and is not played. */
import type { Engine } from '../engine';

/** With more than this waiting, no frames are being drawn; and late lips are worse than still ones. */
const MOST_WAITING_S = 0.25;
/** The core mixes them, so that two in opposite phase do not cancel. */
const CHANNELS = 2;
/** The samples that a worklet is given at a time. */
const BLOCK_SAMPLES = 128;

const TAP = `registerProcessor('tap', class extends AudioWorkletProcessor {
  process([channels]) { if (channels.length > 0) this.port.postMessage(channels); return true; }
});`;

export interface LiveSound {
  /** Called at every step; `lost` says that the core has forgotten the format. */
  feed(lost: boolean): void;
  stop(): void;
}

const tapped = new WeakMap<AudioContext, Promise<void>>();

export async function followStream(engine: Engine, context: AudioContext, stream: MediaStream): Promise<LiveSound> {
  if (!tapped.has(context))
    tapped.set(context, context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(TAP)}`));
  await tapped.get(context);
  const source = context.createMediaStreamSource(stream);
  const tap = new AudioWorkletNode(context, 'tap', {
    numberOfOutputs: 0,
    channelCount: CHANNELS,
    channelCountMode: 'explicit',
  });
  const waiting: Float32Array[][] = [];
  tap.port.onmessage = ({ data }: MessageEvent<Float32Array[]>) => {
    if (waiting.push(data) * BLOCK_SAMPLES > MOST_WAITING_S * context.sampleRate) waiting.length = 0;
  };
  source.connect(tap);
  return {
    feed(lost) {
      if (lost) engine.beginSpeech(context.sampleRate, CHANNELS, 0);
      for (const channels of waiting.splice(0)) engine.feed(channels);
    },
    stop() {
      source.disconnect();
      tap.port.close();
    },
  };
}
