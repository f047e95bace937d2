// Node's thread for one Tracer.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Tracer } from '../../engine/render/trace/tracer.ts';

expose(new Tracer(), nodeEndpoint(parentPort!));
