// Where Node gets a level's images: from the level's folder, and from nowhere else, whatever links it holds.

import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { checkPhotoBytes } from '../../engine/image/photo-limits.ts';
import { shrinkImage } from '../../engine/image/shrink.ts';
import { nearest } from '../../engine/level/explain.ts';
import type { Level } from '../../engine/level/format.ts';
import { embedImages } from '../../engine/level/images.ts';
import type { Source } from '../../engine/level/source.ts';
import { recall, remember } from './cache.ts';
import { codeStamp, digest } from './code-stamp.ts';

const folded = (name: string): string => name.normalize().toLowerCase();

/** A level that was made on Windows or a Mac may spell a name in another case, or with its accents apart. */
async function entryIn(folder: string, name: string): Promise<string> {
  const names = await readdir(folder);
  const alike = names.includes(name) ? [name] : names.filter((other) => folded(other) === folded(name));
  if (alike.length === 1) return join(folder, alike[0]);
  const meant = nearest(name, names);
  throw new Error(`there is no such file in the level's folder${meant ? `, but there is "${meant}"` : ''}`);
}

async function readInside(folder: string, steps: string[]): Promise<Blob> {
  const root = await realpath(folder);
  let path = root;
  for (const step of steps) {
    path = await realpath(await entryIn(path, step));
    const way = relative(root, path);
    if (way.split(sep)[0] === '..' || isAbsolute(way))
      throw new Error("it is a link that leaves the level's folder. Put a copy there instead");
  }
  const entry = await stat(path);
  // A device or a pipe might never end.
  if (!entry.isFile()) throw new Error(entry.isDirectory() ? 'it is a folder' : 'it is not a plain file');
  checkPhotoBytes(entry.size);
  return new Blob([await readFile(path)]);
}

/** A photograph takes seconds to decode, so the result is kept. */
async function shrink(image: Blob): Promise<string> {
  const bytes = new Uint8Array(await image.arrayBuffer());
  const key = `image-${digest(codeStamp(import.meta.url), bytes)}`;
  return recall<string>(key) ?? remember(key, shrinkImage(bytes));
}

/** The level with its images read in from the folder of `levelFile`, which need not exist. Throws a LevelError. */
export function loadImages<L extends Level>(level: L, levelFile: string | URL, source?: Source): Promise<L> {
  const isUrl = levelFile instanceof URL || levelFile.startsWith('file:');
  const folder = isUrl ? fileURLToPath(new URL('.', levelFile)) : dirname(levelFile);
  const read = (steps: string[]): Promise<Blob> =>
    readInside(folder, steps).catch((cause: NodeJS.ErrnoException) => {
      throw new Error(getSystemErrorMap().get(cause.errno ?? 0)?.[1] ?? cause.message, { cause });
    });
  return embedImages(level, { read, shrink }, source);
}
