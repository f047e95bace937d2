// Keeps compiled levels, materials and quick bakes on disk, so that only the first render waits for them. An
// entry is named for what it was made from, the code included, so it is never out of date. Without a writable
// cache everything still works, more slowly.

import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { RUNS_FROM_SOURCE } from './pool.ts';

/** The oldest entries go when there are more bytes than this. */
const LIMIT = 400e6;

const folder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rotunda');

export const digest = (...parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha1'))
    .digest('hex')
    .slice(0, 16);

/** Stands for the code in one of the source folders. In a bundle, the helper's file has its hash in its name. */
export function codeStamp(source: string): string {
  const here = fileURLToPath(import.meta.url);
  if (!RUNS_FROM_SOURCE)
    return digest(...readdirSync(join(here, '..')).filter((name) => name.startsWith('pool-worker')));
  const root = join(here, '../..', source);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  return digest(...files.sort().map((name) => readFileSync(join(root, name))));
}

export function recall<T>(key: string): T | undefined {
  try {
    return deserialize(readFileSync(join(folder(), key))) as T;
  } catch {
    return undefined;
  }
}

async function trim(): Promise<void> {
  const paths = (await readdir(folder())).map((name) => join(folder(), name));
  const entries = await Promise.all(paths.map(async (path) => ({ path, facts: await stat(path) })));
  let total = 0;
  for (const { path, facts } of entries.sort((a, b) => b.facts.mtimeMs - a.facts.mtimeMs)) {
    total += facts.size;
    if (total > LIMIT) await rm(path, { force: true });
  }
}

export async function remember<T>(key: string, value: T): Promise<T> {
  const draft = join(folder(), `${key}.${randomUUID()}`);
  try {
    await mkdir(folder(), { recursive: true });
    await writeFile(draft, serialize(value));
    await rename(draft, join(folder(), key));
    await trim();
  } catch {
    // It will be made again next time.
  }
  return value;
}
