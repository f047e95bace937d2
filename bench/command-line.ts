// Runs the built command line, in the builds' own folder.

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import type { Builds } from './builds.ts';
import type { Rasteriser } from './session.ts';

const PATIENCE_MS = 180_000;

export const cliOf = async (builds: Builds): Promise<string> => join(await builds.build('code'), 'cli.js');

export const cliRasteriser = (rasteriser: Rasteriser): string => rasteriser.replace('hardware', 'auto');

/** Gives the command's JSON result, and the seconds from start to exit. A mismatch (status 1) is still a result. */
export async function rotunda(
  builds: Builds,
  words: string[],
  env: Record<string, string> = {},
): Promise<{ wallSeconds: number; result: unknown }> {
  const cli = await cliOf(builds);
  const start = performance.now();
  const stdout = await new Promise<string>((resolve, reject) =>
    execFile(
      process.execPath,
      [cli, ...words, '--json'],
      { cwd: builds.folder, timeout: PATIENCE_MS, env: { ...process.env, ...env } },
      (error, out) => (error && !(error.code === 1 && out) ? reject(error) : resolve(out)),
    ),
  );
  return { wallSeconds: (performance.now() - start) / 1000, result: JSON.parse(stdout) };
}
