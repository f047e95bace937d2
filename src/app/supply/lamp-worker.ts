// The page's thread for the Lamp.

import { expose } from 'comlink';
import { Lamp } from './lamp.ts';

/** The page, the GPU's process and the compositor can each keep a core busy. */
const BUSY_CORES = 3;

expose(new Lamp(navigator.hardwareConcurrency <= BUSY_CORES));
