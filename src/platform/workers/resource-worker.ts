// A page's thread for one ResourceWorker.

import { expose } from 'comlink';
import { ResourceWorker } from '../../engine/resources/resource-worker.ts';

/** The page, the GPU's process and the compositor can each keep a core busy. */
const BUSY_CORES = 3;
/**
 * Lighting is composed in slices, so that a shadow map waits for one at most. With no core to spare they are short, and
 * so hold up no frame for long either.
 */
const [SLICE_MS, PAUSE_MS] = navigator.hardwareConcurrency <= BUSY_CORES ? [2, 5] : [16, 0];

let sliceStart = 0;

function pause(): Promise<void> | undefined {
  if (performance.now() - sliceStart < SLICE_MS) return;
  return new Promise((resolve) => setTimeout(resolve, PAUSE_MS)).then(() => {
    sliceStart = performance.now();
  });
}

expose(new ResourceWorker({ pause }));
