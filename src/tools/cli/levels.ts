// The level that a name on the command line stands for: a built-in one, or else a file.

import { existsSync } from 'node:fs';
import { isBuiltIn, LEVEL_NAMES, loadBuiltIn } from '../../game/levels/builtin.ts';
import type { Level } from '../../engine/level/format.ts';
import { LIMITS } from '../../engine/level/limits.ts';
import { readBytes, withFile } from './files.ts';

/** The level's file, if it has one. */
export const fileOf = (name: string): string | undefined => (isBuiltIn(name) ? undefined : name);

export async function readLevelText(path: string): Promise<string> {
  if (!existsSync(path)) {
    throw new Error(`${path}: no such file, and the built-in levels are ${LEVEL_NAMES.join(', ')}`);
  }
  return new TextDecoder().decode(await readBytes(path, LIMITS.bytes));
}

/** A level file, with its images read in. Throws a LevelError. */
export async function parseWithImages(path: string, text: string): Promise<Level> {
  const [{ readLevel }, { Source }] = await Promise.all([
    import('../../game/levels/schema.ts'),
    import('../../engine/level/source.ts'),
  ]);
  const source = new Source(text);
  const level = readLevel(source);
  return level.materials ? (await import('./images.ts')).loadImages(level, path, source) : level;
}

export async function openLevel(name: string): Promise<Level> {
  if (isBuiltIn(name)) return loadBuiltIn(name);
  const text = await readLevelText(name);
  return withFile(name, () => parseWithImages(name, text));
}
