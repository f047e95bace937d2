// Node's thread for one Helper.

import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Helper } from '../../engine/resources/helper.ts';

expose(new Helper(), nodeEndpoint(parentPort!));
