// Hashes of the source code, for cache keys: what the code has made is stale once the code changes.

import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** True in a checkout that is run as TypeScript, and false in a bundle. */
export const RUNS_FROM_SOURCE = import.meta.url.endsWith('.ts');
const LOCK_FILE = '../../../package-lock.json';

export const digest = (...parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha1'))
    .digest('hex')
    .slice(0, 16);

/** A quoted name of a file, as in an import or a worker's URL, in the sources or in a bundle. */
const FILE_NAME = /(?<=["'`])[\w./-]+\.(ts|js|json|ktx2)(?=["'`])/g;

const TYPE_IMPORT = /^import type .*/gm;

/** Stands for a module and for all the code and data that it reaches, and for the engine that runs them. */
export function codeStamp(module: string): string {
  const paths = new Set([fileURLToPath(module)]);
  const contents: Buffer[] = [];
  for (const path of paths) {
    const content = readFileSync(path);
    contents.push(content);
    if (!/\.[cm]?[jt]s$/.test(path)) continue;
    for (const name of content.toString('latin1').replace(TYPE_IMPORT, '').match(FILE_NAME) ?? []) {
      // In a bundle, a data file's name already has the hash of its contents.
      if (!RUNS_FROM_SOURCE && name.endsWith('.ktx2')) continue;
      const named = join(dirname(path), name);
      if (statSync(named, { throwIfNoEntry: false })?.isFile()) paths.add(named);
    }
  }
  // A bundle holds its libraries. The sources take theirs from the lock file.
  if (RUNS_FROM_SOURCE) contents.push(readFileSync(join(dirname(fileURLToPath(import.meta.url)), LOCK_FILE)));
  return digest(process.versions.v8, ...contents);
}
