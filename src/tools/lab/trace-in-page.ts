// The path tracer on every core of a page.

import type { FloatPicture } from '../../engine/image/picture.ts';
import { pathTrace, type TraceOptions } from '../../engine/render/trace/progressive.ts';
import type { TraceScene } from '../../engine/render/trace/scene.ts';
import type { Tracer } from '../../engine/render/trace/tracer.ts';
import { startThread } from '../../platform/workers/thread.ts';
import traceWorker from './trace-worker.ts?worker&url';

export const traceInPage = (scene: TraceScene, options: TraceOptions): Promise<FloatPicture> =>
  pathTrace(
    scene,
    (onError) => startThread<Tracer>(traceWorker, onError),
    navigator.hardwareConcurrency,
    options,
  );
