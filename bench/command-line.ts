// Runs the built command line, in the builds' own folder.

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Builds } from './builds.ts';

export const cliOf = async (builds: Builds): Promise<string> => join(await builds.build('code'), 'cli.js');

/** Gives the command's JSON result, and the seconds from start to exit. Rejects if it fails. */
export async function rotunda(
  builds: Builds,
  words: string[],
): Promise<{ wallSeconds: number; result: Record<string, number> }> {
  const cli = await cliOf(builds);
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, [cli, ...words, '--json'], {
    cwd: builds.folder,
  });
  return { wallSeconds: (performance.now() - start) / 1000, result: JSON.parse(stdout) };
}
