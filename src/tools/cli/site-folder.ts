// Writes a published site into a folder that may hold an earlier one, and files of the user's own. It replaces or
// deletes a file only if the folder's record has that file's present hash. The record is written first and again
// last, and each file is replaced whole, so a run that stops anywhere leaves a site that works and can be finished.

import { lstatSync, statSync } from 'node:fs';
import { mkdir, readFile, realpath, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  hashesOf,
  hashOf,
  readRecord,
  RECORD_PATH,
  writeRecord,
  type Hashes,
} from '../../game/publish/record.ts';
import type { SiteFiles } from '../../game/publish/site.ts';
import { checkWritable, checkWritableFolder, withFile, writeWhole } from './files.ts';

const WAY_OUT = 'Move it away, or publish to another folder. Nothing was written.';

const refusal = (path: string, why: string): Error => new Error(`${path}: ${why}. ${WAY_OUT}`);

/** Whether it exists. A link is refused, since a write through it would land outside the site. */
async function isThere(path: string, kind: 'file' | 'folder'): Promise<boolean> {
  const entry = await withFile(path, () => lstatSync(path, { throwIfNoEntry: false }));
  if (entry?.isSymbolicLink()) throw refusal(path, 'this is a link, which rotunda publish did not make');
  if (entry && !(kind === 'file' ? entry.isFile() : entry.isDirectory()))
    throw refusal(path, `the site needs a ${kind} of this name`);
  return !!entry;
}

const contentsOf = async (path: string): Promise<Uint8Array | null> =>
  (await isThere(path, 'file')) ? withFile(path, () => readFile(path)) : null;

/** The earlier site's files that are still there. Throws if one has changed, or another is at one of `paths`. */
async function survey(folder: string, paths: Iterable<string>): Promise<Hashes> {
  const recordFile = join(folder, RECORD_PATH);
  const record = await contentsOf(recordFile);
  const recorded: Hashes | null = record ? readRecord(record) : new Map();
  if (!recorded) throw refusal(recordFile, 'this is not a list that rotunda publish wrote, or it is damaged');
  await isThere(join(folder, 'assets'), 'folder');
  const found: Hashes = new Map();
  for (const path of new Set([...paths, ...recorded.keys()])) {
    const file = join(folder, path);
    const bytes = await contentsOf(file);
    if (!bytes) continue;
    if (!recorded.has(path)) throw refusal(file, 'rotunda publish did not write this file');
    const hash = hashOf(bytes);
    if (!recorded.get(path)!.includes(hash))
      throw refusal(file, 'this file has been changed since it was published');
    found.set(path, [hash]);
  }
  return found;
}

/** Fails now, not after the bake, for whatever can be seen without the site. It writes nothing that stays. */
export async function checkSiteFolder(
  folder: string,
  paths: readonly string[],
  levelFile?: string,
): Promise<void> {
  const entry = await withFile(folder, () => statSync(folder, { throwIfNoEntry: false }));
  if (!entry) return checkWritableFolder(nearestFolder(folder));
  if (!entry.isDirectory()) throw new Error(`${folder}: this is a file, and a site needs a folder`);
  if (levelFile && (await realpath(folder)) === (await realpath(dirname(levelFile))))
    throw new Error(
      `${folder}: this is the folder of ${levelFile}, and all that is in it would be uploaded. Name a new one, as in -o ${join(folder, 'site')}`,
    );
  const found = await survey(folder, paths);
  await checkWritable([RECORD_PATH, ...found.keys()].map((path) => join(folder, path)));
}

function nearestFolder(path: string): string {
  const parent = dirname(path);
  return parent === path || statSync(parent, { throwIfNoEntry: false }) ? parent : nearestFolder(parent);
}

export async function writeSite(folder: string, files: SiteFiles): Promise<void> {
  const found = await survey(folder, files.keys());
  const wanted = hashesOf(files);
  const either = new Map(found);
  for (const [path, hashes] of wanted)
    either.set(path, [...new Set([...(found.get(path) ?? []), ...hashes])]);

  await withFile(folder, () => mkdir(join(folder, 'assets'), { recursive: true }));
  await writeWhole(join(folder, RECORD_PATH), writeRecord(either));
  for (const [path, bytes] of files)
    if (found.get(path)?.[0] !== wanted.get(path)![0]) await writeWhole(join(folder, path), bytes);
  for (const path of found.keys()) {
    const file = join(folder, path);
    if (!files.has(path)) await withFile(file, () => rm(file));
  }
  await writeWhole(join(folder, RECORD_PATH), writeRecord(wanted));
}
