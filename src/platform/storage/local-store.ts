// The browser's storage, and reading what any version may have left in it.

/** Gives `localStorage`. In a sandboxed frame, even that throws. */
export type LocalStore = () => Storage;

export const browserStore: LocalStore = () => localStorage;

export type Stored = Record<string, unknown>;

/** The object stored under a key, if it is whole and of this version. */
export function readVersioned(storage: Storage, key: string, version: number): Stored | null {
  try {
    const stored = JSON.parse(storage.getItem(key)!) as Stored;
    return stored.version === version ? stored : null;
  } catch {
    return null;
  }
}
