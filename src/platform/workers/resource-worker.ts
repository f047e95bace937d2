// A page's thread for one ResourceWorker.

import { expose } from 'comlink';
import { ResourceWorker } from '../../engine/resources/resource-worker.ts';

/** The page, the GPU's process and the compositor can each keep a core busy. */
const BUSY_CORES = 3;
/** With no core to spare, lighting is composed in slices, so that it holds up no frame for long. */
const SLICE_MS = 2;
const PAUSE_MS = 5;

let sliceStart = 0;

function pause(): Promise<void> | undefined {
  if (performance.now() - sliceStart < SLICE_MS) return;
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS)).then(() => {
    sliceStart = performance.now();
  });
}

expose(new ResourceWorker(navigator.hardwareConcurrency <= BUSY_CORES ? { pause } : {}));
