// The engine's resource pipeline in Node: its pool is of worker threads, and its cache is on disk.

import { readFile } from 'node:fs/promises';
import type { ResourceCache } from '../../engine/resources/cache.ts';
import { MaterialCache } from '../../engine/resources/material-cache.ts';
import { materialFile } from '../../engine/resources/material-files.ts';
import type { ResourceHost } from '../../engine/resources/resource-loader.ts';
import { ResourceWorker } from '../../engine/resources/resource-worker.ts';
import { recall, remember } from './cache.ts';
import { codeStamp, digest, RUNS_FROM_SOURCE } from './code-stamp.ts';
import { createPool } from './pool.ts';

let stamp: string | undefined;
const keyOf = (...inputs: (string | Uint8Array)[]): string =>
  digest((stamp ??= codeStamp(import.meta.url)), ...inputs);

export function memoize<T>(inputs: readonly (string | Uint8Array)[], make: () => T): T {
  const key = keyOf(...inputs);
  const known = recall<T>(key);
  if (known) return known;
  const value = make();
  if (value) void remember(key, value);
  return value;
}

const cache: ResourceCache = {
  read: async (file) => new Blob([await readFile(file)]),
  get: async (kind, key) => recall(`${kind}-${keyOf(key)}`),
  async set(kind, key, value) {
    await remember(`${kind}-${keyOf(key)}`, value);
  },
};

/** The materials' files come from a build, so the sources may have none, or older ones. */
const materialFiles = RUNS_FROM_SOURCE ? undefined : materialFile;

export const createHost = (): ResourceHost => ({ pool: createPool(new ResourceWorker({ memoize })), cache });

/** One for all worlds, so that those with the same materials share them. */
export const materialCache = new MaterialCache(createHost().pool, cache, materialFiles);
