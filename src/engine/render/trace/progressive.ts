// Path-traces a picture in passes, each of which adds samples to every pixel, on any number of workers.

import type { Remote } from 'comlink';
import type { FloatPicture, Picture } from '../../image/picture.ts';
import { clamp } from '../../math/vector.ts';
import { vec } from '../cpu/common.ts';
import { ditherAt, toneMap } from '../cpu/tone.ts';
import type { Stage } from '../renderer.ts';
import type { TraceScene } from './scene.ts';
import type { Tracer } from './tracer.ts';

export const DEFAULT_SAMPLES = 64;
export const MAX_SAMPLES = 1_000_000;

/** The passes double in samples up to this many. */
const LONGEST_PASS = 32;
/** Paths to a job: about a tenth of a second. */
const JOB_PATHS = 8192;

export interface TraceOptions {
  /** Paths through each pixel. */
  samples?: number;
  /** The same seed gives the same bytes, on any number of workers. */
  seed?: number;
  /** Called with the share of the work done. */
  onProgress?: (share: number) => void;
  /** Called after each pass with the picture so far, which the next pass changes. */
  onPass?: (picture: FloatPicture, samples: number) => void;
  signal?: AbortSignal;
}

/** Starts a worker that exposes a Tracer. */
export type StartTracer = (onError: (cause: unknown) => void) => {
  remote: Tracer | Remote<Tracer>;
  end(): void;
};

/** Throws unless the path tracer can draw this. */
export function checkTraceable(samples: number = DEFAULT_SAMPLES, stage: Stage = 'final'): void {
  if (!Number.isInteger(samples) || samples < 1 || samples > MAX_SAMPLES)
    throw new Error(`samples must be a whole number from 1 to ${MAX_SAMPLES}, not ${samples}`);
  if (stage !== 'final')
    throw new Error(
      `the path tracer has no eight-bit stage ${stage}: it gives final, and radiance and depth as floats`,
    );
}

/** Radiance in red, green and blue, and distance in alpha. The workers end when the work does. */
export async function pathTrace(
  scene: TraceScene,
  start: StartTracer,
  cores: number,
  options: TraceOptions = {},
): Promise<FloatPicture> {
  const { samples = DEFAULT_SAMPLES, signal } = options;
  checkTraceable(samples);
  // A worker that has failed answers no call.
  let fail!: (reason: unknown) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const abort = (): void => fail(signal?.reason);
  signal?.throwIfAborted();
  signal?.addEventListener('abort', abort);
  const length = clamp(Math.floor((scene.width * scene.height * samples) / JOB_PATHS), 1, cores);
  const threads = Array.from({ length }, () =>
    start((cause) => fail(new Error('The path tracer could not be started.', { cause }))),
  );
  try {
    const tracers = threads.map(({ remote }) => remote);
    return await Promise.race([runPasses(scene, tracers, samples, options), failure]);
  } finally {
    signal?.removeEventListener('abort', abort);
    for (const thread of threads) thread.end();
  }
}

async function runPasses(
  scene: TraceScene,
  tracers: readonly (Tracer | Remote<Tracer>)[],
  samples: number,
  { seed = 1, onProgress, onPass }: TraceOptions,
): Promise<FloatPicture> {
  const { width, height } = scene;
  const all = width * height;
  const picture = { width, height, data: new Float32Array(4 * all) };
  await Promise.all(tracers.map(async (tracer) => tracer.open(scene)));
  for (let first = 0, paths = 0; first < samples;) {
    const end = Math.min(samples, first + clamp(first, 1, LONGEST_PASS));
    let next = 0;
    const work = async (tracer: (typeof tracers)[number]): Promise<void> => {
      while (next < all) {
        const pixel = next;
        const pixels = Math.min(Math.ceil(JOB_PATHS / (end - first)), all - pixel);
        next += pixels;
        const found = await tracer.run({ pixel, pixels, first, end, seed });
        for (let i = 0, at = 4 * pixel; i < found.length; i++, at++)
          picture.data[at] += ((found[i] - picture.data[at]) * (end - first)) / end;
        paths += pixels * (end - first);
        onProgress?.(paths / (all * samples));
      }
    };
    await Promise.all(tracers.map(work));
    onPass?.(picture, end);
    first = end;
  }
  return picture;
}

/** Through the frame's exposure and the shaders' tone curve. */
export function toneMapped({ width, height, data: radiance }: FloatPicture, scene: TraceScene): Picture {
  const data = new Uint8ClampedArray(radiance.length).fill(255);
  const colour = vec();
  for (let at = 0; at < data.length; at += 4) {
    for (let c = 0; c < 3; c++) colour[c] = radiance[at + c];
    toneMap(colour, scene.local ?? scene);
    const dither = ditherAt({ x: (at / 4) % width, y: height - 1 - Math.floor(at / 4 / width) });
    for (let c = 0; c < 3; c++) data[at + c] = 255 * colour[c] + dither;
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}
