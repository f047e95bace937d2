// Runs the command line from a checkout. Bundled code starts several times faster than TypeScript that is
// compiled as it loads, so this keeps a build for the present state of the sources, and runs that.

import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { join, resolve } from 'node:path';

const CACHE = resolve('node_modules/.cache/rotunda');
/** Of the entries at the top of the checkout, those that a build reads. */
const SOURCES = /^(src|shaders|public|index\.html|package.*\.json|vite\.config\.ts)$/;
/** Other builds may still be in use, by a `play` or a long sequence, until they are this old. */
const KEEP_MS = 6 * 60 * 60 * 1000;

const words = process.argv.slice(2);
const needsSite = words.includes('play');
const needsPage = words.some((word) => /^(parity|inspect)$|^(--backend=)?gpu$/.test(word));

function stampOf(path: string): string {
  const entry = statSync(path);
  if (!entry.isDirectory()) return `${path} ${entry.mtimeMs}`;
  return readdirSync(path)
    .map((name) => stampOf(join(path, name)))
    .join();
}

function fingerprint(): string {
  const stamps = readdirSync('.')
    .filter((name) => SOURCES.test(name))
    .map(stampOf);
  return createHash('sha1')
    .update([needsSite, needsPage, ...stamps].join())
    .digest('hex');
}

function vite(outDir: string, ...options: string[]): void {
  const build = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--logLevel=error',
    '--outDir',
    outDir,
    ...options,
  ];
  const env = { ...process.env, NODE_ENV: 'production' };
  // Standard output belongs to the command.
  const { status } = spawnSync(process.execPath, build, { env, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(2);
}

function buildInto(folder: string): void {
  mkdirSync(CACHE, { recursive: true });
  for (const old of readdirSync(CACHE).map((name) => join(CACHE, name))) {
    const age = Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > KEEP_MS) rmSync(old, { recursive: true, force: true });
  }
  // Built aside and then renamed, so that two commands at once never see half a build.
  const draft = mkdtempSync(`${folder}-`);
  vite(join(draft, 'code'), `--mode=${needsPage ? 'package' : 'cli'}`);
  if (needsSite) vite(join(draft, 'site'));
  if (!existsSync(folder)) renameSync(draft, folder);
}

const build = join(CACHE, fingerprint());
if (!existsSync(build)) buildInto(build);
// npm runs scripts from the project's root, but paths on the command line start from where the user is.
const options = { cwd: process.env.INIT_CWD, stdio: 'inherit' } as const;
const command = spawn(process.execPath, [join(build, 'code/cli.js'), ...words], options);
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => command.kill(signal));
command.on('exit', (status, signal) => (process.exitCode = status ?? 128 + constants.signals[signal!]));
