// Pairs the frames in two folders, and in the folders within them, by name.

import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { withFile } from './files.ts';

const ENDING = /\.(png|ktx2)$/i;

export interface FilePair {
  name: string;
  /** A path in each folder, or null where the frame is missing. */
  paths: (string | null)[];
}

/** Hidden files are passed over: macOS leaves one beside each file that it copies. */
async function framesIn(folder: string): Promise<string[]> {
  const names = await withFile(folder, () => readdir(folder, { recursive: true }));
  return names
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => ENDING.test(name) && !/(^|\/)\./.test(name));
}

/** A name that is in one folder only pairs with the same name in the other format, if that too is in one folder only. */
export async function pairFolders(first: string, second: string): Promise<FilePair[]> {
  const [left, right] = [new Set(await framesIn(first)), new Set(await framesIn(second))];
  if (left.size + right.size === 0)
    throw new Error(`neither ${first} nor ${second} holds a .png or .ktx2 file`);
  const stemOf = (name: string): string => name.replace(ENDING, '');
  const spare = new Map([...right].filter((name) => !left.has(name)).map((name) => [stemOf(name), name]));
  const pairs = [...left].map((name) => {
    const match = right.has(name) ? name : spare.get(stemOf(name));
    return { name, paths: [join(first, name), match && right.delete(match) ? join(second, match) : null] };
  });
  const alone = [...right].map((name) => ({ name, paths: [null, join(second, name)] }));
  return [...pairs, ...alone].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}
