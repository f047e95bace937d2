// Keeps compiled levels, materials and quick bakes on disk, so that only the first render waits for them. An
// entry is named for what it was made from, the code included, so it is never out of date, and one that is
// damaged is made again. Without a writable cache everything still works, more slowly.

import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';

/** The oldest entries go when there are more bytes than this. */
const LIMIT = 400e6;

const folder = (): string => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'rotunda');

/** An entry ends with the checksum of the rest. */
function checksumOf(body: Uint8Array): Buffer {
  return Buffer.from(Uint32Array.of(crc32(body)).buffer);
}

/** Undefined if the entry is missing or damaged. */
export function recall<T>(key: string): T | undefined {
  try {
    const entry = readFileSync(join(folder(), key));
    const body = entry.subarray(0, -4);
    return checksumOf(body).equals(entry.subarray(-4)) ? (deserialize(body) as T) : undefined;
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
    const body = serialize(value);
    await writeFile(draft, [body, checksumOf(body)]);
    await rename(draft, join(folder(), key));
    await trim();
  } catch {
    // It will be made again next time.
  }
  return value;
}
