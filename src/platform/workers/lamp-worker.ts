// The page's thread for the LightingWorker.

import { expose } from 'comlink';
import { LightingWorker } from '../../engine/resources/lighting-worker.ts';

/** The page, the GPU's process and the compositor can each keep a core busy. */
const BUSY_CORES = 3;

expose(new LightingWorker(navigator.hardwareConcurrency <= BUSY_CORES));
