// Where resources come from when they need not be made: files, and whatever was made before.

export type CacheKind = 'bake' | 'materials';

/** A key names all of an entry's inputs, apart from the code. A cache may keep only some kinds, and never fails. */
export interface ResourceCache {
  /** Rejects with a sentence that names the file. */
  read(file: URL): Promise<Blob>;
  get<T>(kind: CacheKind, key: string): Promise<T | undefined>;
  set(kind: CacheKind, key: string, value: unknown): Promise<void>;
}

export const nameOf = (file: URL): string => file.pathname.split('/').at(-1)!;
