// Reading and writing the user's files. Every failure is one line that starts with the file's name, and a
// write either replaces a file whole or leaves it as it was.

import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { access, constants, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize } from '../../engine/image/saved-picture.ts';

/** Runs `work`, and puts `path` in front of whatever it throws. */
export async function withFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause });
  }
}

export function readBytes(path: string, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  return withFile(path, async () => {
    const entry = await stat(path);
    // A device or a pipe might never end.
    if (!entry.isFile())
      throw new Error(entry.isDirectory() ? 'this is a folder' : 'this is not a plain file');
    checkFileSize(entry.size, limit);
    return readFile(path);
  });
}

/** The file that a write to `path` would replace, and its mode if it exists. */
async function targetOf(path: string): Promise<{ target: string; mode?: number }> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing) return { target: path };
  if (!existing.isFile()) throw new Error('this is not a plain file');
  // Renaming would replace even a file that is marked read-only.
  await access(path, constants.W_OK);
  // A link stays a link: the file behind it is replaced.
  return { target: await realpath(path), mode: existing.mode };
}

const draftIn = (folder: string): string => join(folder, `.rotunda-${randomUUID()}.part`);

/** Only a real write tells: permissions say nothing of a full disk, or of what a server will allow. */
export async function checkWritableFolder(folder: string): Promise<void> {
  const draft = draftIn(folder);
  await withFile(folder, async () => {
    const file = await open(draft, 'wx');
    await file.writeFile('?').finally(() => file.close().then(() => rm(draft)));
  });
}

/** Fails now, not after the work, if `writeWhole` would fail for any of these. */
export async function checkWritable(paths: readonly string[]): Promise<void> {
  const folders = new Set<string>();
  for (const path of paths) folders.add(dirname((await withFile(path, () => targetOf(path))).target));
  for (const folder of folders) await checkWritableFolder(folder);
}

export function writeWhole(path: string, bytes: Uint8Array | string): Promise<void> {
  return withFile(path, async () => {
    const { target, mode } = await targetOf(path);
    const draft = draftIn(dirname(target));
    const file = await open(draft, 'wx', mode);
    try {
      await file
        .writeFile(bytes)
        .then(() => file.datasync())
        .finally(() => file.close());
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  });
}
