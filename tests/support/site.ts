// Runs once before the browser tests: gets a browser if there is none, builds the site into a fresh folder and
// serves it on a free loopback port, which tests get from inject('site'). Set ROTUNDA_SITE to the address of a
// running site to use that instead.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { findChrome } from '../../src/tools/cli/chrome.ts';
import { installChrome } from './chrome.ts';

export default async function serveSite(project) {
  if (!findChrome()) process.env.CHROME_PATH = installChrome();
  // The browsers end with their workers, too abruptly to remove their profiles.
  const folder = (process.env.TMPDIR = mkdtempSync(join(tmpdir(), 'rotunda-')));
  const server = process.env.ROTUNDA_SITE ? null : await buildAndServe(join(folder, 'site'));
  project.provide('site', process.env.ROTUNDA_SITE ?? server.resolvedUrls.local[0]);

  return async () => {
    await server?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  };
}

function buildAndServe(outDir) {
  // In its own process, since Vitest's NODE_ENV would make this a development build.
  execFileSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', outDir, '--emptyOutDir', '--logLevel=warn'],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'inherit',
    },
  );
  return preview({
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
    logLevel: 'warn',
  });
}
