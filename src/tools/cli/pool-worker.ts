// Node's thread for one ResourceWorker.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { ResourceWorker } from '../../engine/resources/resource-worker.ts';

expose(new ResourceWorker(), nodeEndpoint(parentPort!));
