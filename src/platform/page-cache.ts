// Keeps what the page has made from one visit to the next, in IndexedDB. Where the browser refuses storage, as in a
// sandboxed frame or on a full disk, everything is simply made again.

import { createStore, del, get, set, update, type UseStore } from 'idb-keyval';
import type { CacheKind, ResourceCache } from '../engine/resources/cache.ts';
import { fetchFile } from './fetch-file.ts';
import { STORAGE_PREFIX } from './published.ts';

/** The most entries of each kind. A finished bake has up to 10 MB. */
const LIMITS: Partial<Record<CacheKind, number>> = { bake: 8 };

let opened: UseStore | undefined;
const store: UseStore = async (...request) =>
  (opened ??= createStore(`${STORAGE_PREFIX}-cache`, 'entries'))(...request);

/** Marks an entry as the last that was used, and drops those past the limit. A kind's list is stored under its name. */
async function touch(kind: CacheKind, key: string): Promise<void> {
  let dropped: string[] = [];
  await update<string[]>(
    kind,
    (keys = []) => {
      const recent = [key, ...keys.filter((other) => other !== key)];
      dropped = recent.splice(LIMITS[kind]!);
      return recent;
    },
    store,
  );
  await Promise.all(dropped.map((old) => del([kind, old], store)));
}

export const pageCache: ResourceCache = {
  read: fetchFile,
  async get<T>(kind: CacheKind, key: string) {
    if (!LIMITS[kind]) return undefined;
    const value = await get<T>([kind, key], store).catch(() => undefined);
    if (value) touch(kind, key).catch(() => {});
    return value;
  },
  async set(kind, key, value) {
    if (!LIMITS[kind]) return;
    await touch(kind, key)
      .then(() => set([kind, key], value, store))
      .catch(() => {});
  },
};
