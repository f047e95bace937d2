// Reading and writing the user's files. Every failure is one line that starts with the file's name, and a
// write either replaces a file whole or leaves it as it was.

import { randomUUID } from 'node:crypto';
import { access, constants, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize } from '../image/saved-picture.ts';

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

/** Fails now, not after the work, if the file's folder is missing. */
export async function checkFolderOf(path: string): Promise<void> {
  await withFile(dirname(path), () => stat(dirname(path)));
}

export function writeWhole(path: string, bytes: Uint8Array | string): Promise<void> {
  return withFile(path, async () => {
    const existing = await stat(path).catch(() => null);
    if (existing && !existing.isFile()) throw new Error('this is not a plain file');
    // Renaming would replace even a file that is marked read-only.
    if (existing) await access(path, constants.W_OK);
    // A link stays a link: the file behind it is replaced.
    const target = existing ? await realpath(path) : path;
    const draft = join(dirname(target), `.rotunda-${randomUUID()}.part`);
    const file = await open(draft, 'wx', existing?.mode);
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
